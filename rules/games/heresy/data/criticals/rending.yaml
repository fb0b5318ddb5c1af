# What each row of the rending tables does. criticals/effects.py defines the effects.

head:
  1: {effects: [{if: helmet, else: [{fatigue: 1}]}]}
  2: {effects: [{penalty: -10, to: [ws, bs], for: 1d10 turns}, {fatigue: 1}]}
  3: {effects: [{if: helmet, then: [{lose: helmet}], else: [{lose: ear}, {fatigue: 2}]}]}
  4: {effects: [{lose: eye}, {fatigue: 1d5}, {stunned: 1 round}]}
  5: {effects: [{stunned: 1d5 rounds}, {fatigue: 1d5}, {if: helmet, then: [{lose: helmet}]}]}
  6:
    effects:
      - roll: 1d10
        up_to:
          3: [{lose: eye}]
          7: [{lose: nose}, {halve: [fel], for: permanent}]
          10: [{lose: ear}, {reduce: 1d10, to: [fel], for: permanent}]
      - blood_loss
      - {fatigue: 1d5}
  7:
    effects:
      - {blind: permanent}
      - {reduce: 1d10, to: [fel], for: permanent}
      - slurred_speech
      - blood_loss
      - {fatigue: 1d5}
  8: {effects: [dies]}
  9: {effects: [dies, {head_flies: 2d10}]}
  10:
    inherits: 9
    effects:
      - dies
      - {head_flies: 2d10}
      - {area: nearby, then: [{test: agility, fail: [{penalty: -10, to: [ws, bs], for: 1 round}]}]}

arm:
  1: {effects: [drop_held]}
  2: {effects: [drop_held, {fatigue: 1}]}
  3: {effects: [{fatigue: 2}, drop_held]}
  4: {effects: [prone, {fatigue: 2}, {limb_useless: 1d10 rounds}]}
  5: {effects: [{fatigue: 1d5}, drop_held, {limb_useless: treated}, blood_loss]}
  6: {effects: [{lose_fingers: 1d5}, {fatigue: 3}, {test: toughness, fail: [{lose: hand}]}]}
  7: {effects: [{fatigue: 1d5}, limb_broken, blood_loss]}
  8:
    effects:
      - {lose: arm}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 turns}, blood_loss, {fatigue: 1d10}]}
  9: {effects: [dies]}
  10:
    inherits: 9
    effects:
      - dies
      - {if: holds_ranged_weapon, then: [{chance: 5, of: misfire, then: [{stray_shot: 2d10}]}]}

body:
  1: {effects: [{if: body_armour, else: [{fatigue: 1}]}]}
  2: {effects: [{if: body_armour, then: [{reduce_armour: 1}], else: [{stunned: 1 round}]}, {fatigue: 1}]}
  3: {effects: [{stunned: 1 round}, {fatigue: 2}]}
  4: {effects: [{slippery: 0, what: move_through}, {fatigue: 1d5}]}
  5: {effects: [{fatigue: 1d5}]}
  6: {effects: [prone, {fatigue: 1d10}]}
  # The extra damage ignores armour and Toughness.
  7: {effects: [{fatigue: 1d5}, blood_loss, {each_round: open_belly, percent: 20, damage: 2d10}]}
  8:
    effects:
      - test: toughness
        fail: [dies]
        pass: [{reduce: 1d10, to: [t], for: permanent}, {fatigue: 1d10}, blood_loss]
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {slippery: 4, what: move_through, for: end_of_combat}]}

leg:
  1: {effects: [{fatigue: 1}]}
  2: {effects: [{test: agility, fail: [prone]}, {fatigue: 1}]}
  3: {effects: [{fatigue: 1}, blood_loss]}
  4: {effects: [{move_halved: treated}, {fatigue: 2}]}
  5: {effects: [{fatigue: 1d5}, {move_halved: 1d10 hours}]}
  6: {effects: [{test: toughness, fail: [{lose: foot}], pass: [{move_halved: treated}]}, {fatigue: 1d5}]}
  7: {effects: [limb_broken, blood_loss, {fatigue: 1d10}]}
  8:
    effects:
      - {lose: leg}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 rounds}, {fatigue: 1d10}, blood_loss]}
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {slippery: 6, what: run_or_charge, for: end_of_combat}]}
