# Each list gives a value for a failure, a success, a hard success and a legendary success.

fists: 1d3

# Points that an Endurance roll absorbs, and the divisor of the setting that absorbs without a roll.
soak: [0, 1, 2, 3]
flat_soak_divisor: 20

# What the setting `bonus_damage: multiplied` makes of the rolled damage, in per cent.
multiplied_damage: [0, 100, 150, 200]

unconscious_hours: 1d6

first_aid: ["0", 1d4, 1d6, 1d10]

# A day's rest, by the setting `hard_recovery` and the kind of damage.
recovery:
  written:
    blunt: ["2", 1d4+2, 1d4+2, 1d6+2]
    lethal: ["0", 1d4, 1d4, 1d6]
  stepped:
    blunt: ["2", 1d4+2, 1d6+2, 1d10+2]
    lethal: ["0", 1d4, 1d6, 1d10]

# `needs`: the least grade, for each skill that can do it.
# `resisted_by`: what the target then rolls against the attacker's Strength.
manoeuvres:
  grapple: {needs: {brawl: hard, fencing: hard}, resisted_by: strength}
  ram: {needs: {brawl: hard, fencing: hard}, resisted_by: build}
  disarm: {needs: {fencing: hard}}
  snatch: {needs: {brawl: hard}, resisted_by: strength}
  knockout: {needs: {fencing: hard, brawl: legendary}}
