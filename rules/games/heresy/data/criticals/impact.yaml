# What each row of the impact tables does. criticals/effects.py defines the effects.

head:
  1: {effects: [{test: toughness, fail: [{fatigue: 1}]}]}
  2: {effects: [{fatigue: 1}, {penalty: -10, to: [ws, bs], for: 1 round}]}
  3: {effects: [{blind: 1 round}, {fatigue: 2}]}
  4: {effects: [{fatigue: 1d5}]}
  5: {effects: [{stunned: 1 round}]}
  6: {effects: [{stunned: 1d5 rounds}, {fatigue: 2}]}
  7: {effects: [{stunned: 1d10 rounds}, {move_halved: 1d10 hours}]}
  8: {effects: [dies]}
  9: {effects: [dies, {area: 4, then: [{test: agility, fail: [{penalty: -10, to: [ws, bs], for: 1 turn}]}]}]}
  10:
    inherits: 9
    effects:
      - dies
      - {area: 4, then: [{test: agility, fail: [{penalty: -10, to: [ws, bs], for: 1 turn}]}]}
      - {if: melee_attack, then: [{extra_attack: in_reach}]}
      - {if: ranged_attack, then: [{extra_attack: directly_behind}]}

arm:
  1: {effects: [drop_held]}
  2: {effects: [{fatigue: 1}]}
  3: {effects: [{fatigue: 1}, drop_held]}
  4: {effects: [{stunned: 1 round}, {fatigue: 1}, {limb_useless: 1d5 rounds}]}
  5: {effects: [{halve: [ws, bs], for: 1d10 rounds}, {fatigue: 1}, {test: agility, fail: [drop_held]}]}
  6: {effects: [{break_fingers: 1d5}, {fatigue: 1}, {test: toughness, fail: [{lose: hand}]}]}
  7: {effects: [limb_broken, {fatigue: 2}]}
  8:
    effects:
      - {lose: arm}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 rounds}, {fatigue: 1d5}, blood_loss]}
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {area: 2, then: [{damage: 1d10-8, what: impact}]}]}

body:
  1: {effects: [{half_actions: 1 turn}]}
  2: {effects: [{fatigue: 1}]}
  3: {effects: [{fatigue: 2}, {stunned: 1 round}]}
  4: {effects: [{fatigue: 1d5}, {stunned: 1 round}]}
  5: {effects: [{fatigue: 1d5}, {stunned: 2 rounds}]}
  6: {effects: [{knockback: 1d5, what: stops_at_obstacle}, prone, {fatigue: 1d5}, {stunned: 2 rounds}]}
  7: {effects: [{break_ribs: 1d5}, {fatigue: 1d5}, {each_round: loose_ribs, percent: 20}]}
  8: {effects: [prone, blood_loss, {fatigue: 1d10}]}
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {knockback: 1d10}, {area: path, then: [{test: agility, fail: [prone]}]}]}

leg:
  1: {effects: [{fatigue: 1}]}
  2: {effects: [{move_halved: 1 round}, {fatigue: 1}]}
  3: {effects: [{stunned: 1 round}, {move_halved: 1d5 rounds}, {fatigue: 1}]}
  4: {effects: [{fatigue: 1d5}, {move_halved: 1d5 rounds}]}
  # Agility itself drops, not only tests against it.
  5: {effects: [{reduce: 20, to: [ag], for: 1d10 rounds}, {fatigue: 1d5}]}
  6:
    effects:
      - {test: toughness, fail: [{limb_useless: permanent}], pass: [{move_halved: treated}]}
      - {fatigue: 2}
  7: {effects: [prone, limb_broken, {fatigue: 2}]}
  8:
    effects:
      - {lose: leg}
      - {test: toughness, fail: [dies], pass: [{stunned: 1d10 rounds}, {fatigue: 1d5}, blood_loss]}
  9: {effects: [dies]}
  10: {inherits: 9, effects: [dies, {speech_drowned: 2d10, for: end_of_round}]}
