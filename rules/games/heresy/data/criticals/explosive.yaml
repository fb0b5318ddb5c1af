# What each row of the explosive tables does. criticals/effects.py defines the effects.

head:
  1: {effects: [{half_actions: 1 turn}, {fatigue: 1}]}
  # Read as deafened rather than stunned.
  2: {effects: [{blind: 1 round}, {deaf: 1 round}, {fatigue: 2}]}
  3: {effects: [{fatigue: 2}]}
  4: {effects: [prone, {stunned: 1 round}, {fatigue: 2}]}
  5:
    effects:
      - {stunned: 1d10 rounds}
      - {deaf: permanent}
      - {fatigue: 1d5}
      - {half_actions: 1d5 hours}
      - {reduce: 1d10, to: [fel], for: permanent}
  6: {effects: [dies]}
  7:
    effects:
      - dies
      - {if: carries_ammo, then: [{area: 1d5, then: [{damage: 1d10+5, what: energy}]}]}
      - {if: carries_grenades, then: [{detonate: grenades}]}
  8: {effects: [dies, {slippery: 0, what: move_through, for: end_of_combat}]}
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {area: 2, then: [{test: willpower, fail: [{flee: 1 turn}]}]}]}

arm:
  1: {effects: [{fatigue: 1}]}
  2: {effects: [drop_held, {fatigue: 2}]}
  3:
    effects:
      - {lose_fingers: 1d5}
      - {fatigue: 3}
      - destroy_held
      - {if: holds_explosive, then: [{detonate: held_explosive}]}
  4: {effects: [{fatigue: 1}, {stunned: 1 round}, {limb_useless: treated}]}
  # What is lost is read as the hand, not the whole arm.
  5: {effects: [{test: toughness, fail: [{lose: hand}], pass: [{limb_useless: treated}]}, {fatigue: 1d5}]}
  6: {effects: [{fatigue: 1d5}, limb_broken, blood_loss]}
  7:
    effects:
      - {lose: arm}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 rounds}, {fatigue: 1d10}, blood_loss]}
  8: {effects: [dies]}
  9: {effects: [dies, {if: carries_powered_weapon, then: [{area: 2, then: [{damage: 1d10+5}]}]}]}
  10:
    inherits: 9
    effects:
      - dies
      - {if: carries_powered_weapon, then: [{area: 2, then: [{damage: 1d10+5}]}]}
      - {if: carries_ammo, then: [{area: 1d10, then: [{damage: 1d10+5}]}]}
      - {if: carries_grenades, then: [{detonate: grenades}]}

body:
  1: {effects: [{knockback: 1d5, fatigue_per_metre: 1}, prone]}
  2: {effects: [{knockback: 1d10, fatigue_per_metre: 1}, {if: hits_obstacle, then: [{fatigue: 1d5}]}]}
  # Takes over only the throw of row 2, and only with no armour.
  3:
    inherits: 2
    effects:
      - if: body_armour
        then: [destroy_armour]
        else: [{knockback: 1d10, fatigue_per_metre: 2}, {if: hits_obstacle, then: [{fatigue: 1d5}]}]
  4: {effects: [prone, {fatigue: 1d5}, {stunned: 1 round}, {stand_up: full_action}]}
  5: {effects: [prone, {stunned: 1 round}, {fatigue: 1d10}]}
  6: {effects: [{stunned: 1 round}, {fatigue: 1d10}, blood_loss]}
  7: {effects: [prone, {stunned: 1d10 rounds}, {fatigue: 1d10}, blood_loss, {half_actions: 1d10 hours}]}
  8: {effects: [dies]}
  9:
    effects:
      - dies
      - {if: carries_ammo, then: [{area: 1d10, then: [{damage: 1d10+5}]}]}
      - {if: carries_grenades, then: [{detonate: grenades}]}
  10:
    inherits: 9
    effects:
      - dies
      - {if: carries_ammo, then: [{area: 1d10, then: [{damage: 1d10+5}]}]}
      - {if: carries_grenades, then: [{detonate: grenades}]}
      - {area: 1d10, then: [{test: agility, fail: [{penalty: -10, to: [ws, bs], for: 1 round}]}]}

leg:
  1: {effects: [{knockback: 1}]}
  2: {effects: [prone, {fatigue: 1}]}
  3: {effects: [{stunned: 1 round}, {move_halved: 1d5 rounds}, {fatigue: 1}]}
  4:
    effects:
      - {knockback: 1d5, fatigue_per_metre: 1}
      - prone
      - {stand_up: full_action}
      - {move_halved: 1d10 rounds}
  # No duration is given for the useless leg; it is permanent, as in impact leg 6.
  5:
    effects:
      - test: toughness
        fail: [{limb_useless: permanent}, {fatigue: 1d5}]
        pass: [{fatigue: 1d5}, {move_halved: treated}]
  6: {effects: [{fatigue: 1d10}, limb_broken, blood_loss]}
  7:
    effects:
      - {lose: leg}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 rounds}, {fatigue: 1d10}, blood_loss]}
  8: {effects: [dies]}
  9: {effects: [dies, {area: 2, then: [{damage: 1d10+2, what: impact}]}]}
  10:
    inherits: 9
    effects:
      - dies
      - {area: 2, then: [{damage: 1d10+2, what: impact}]}
      - {if: carries_ammo, then: [{area: 1d10, then: [{damage: 1d10+5}]}]}
      - {if: carries_grenades, then: [{detonate: grenades}]}
