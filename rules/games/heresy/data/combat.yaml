# `cost` is in half actions. A move with `fire` needs that mode of the weapon's rate of fire,
# and one with `needs` a talent that sets that switch.
moves:
  standard: {cost: 1}
  aimed: {cost: 2, bonus: 10}
  called: {cost: 2}
  charge: {cost: 2, bonus: 10, melee_only: true}
  all_out: {cost: 2, bonus: 20, melee_only: true}
  semi: {cost: 2, bonus: 10, fire: semi, degrees_per_hit: 2}
  full: {cost: 2, bonus: 20, fire: full, degrees_per_hit: 1}
  suppress: {cost: 2, bonus: -20, fire: full, degrees_per_hit: 2}
  swift: {cost: 2, melee_only: true, strikes: 2, needs: swift}
  lightning: {cost: 2, melee_only: true, strikes: 3, needs: lightning}
  both_hands: {cost: 2}

# The highest reversed roll that strikes each location.
locations: {10: head, 20: right_arm, 30: left_arm, 70: body, 85: right_leg, 100: left_leg}

# By the first hit of a burst: where the second to the fifth land, and then all the rest.
later_hits:
  head: [head, arm, body, arm, body]
  arm: [arm, body, head, body, arm]
  body: [body, arm, head, arm, body]
  leg: [leg, body, arm, head, body]
