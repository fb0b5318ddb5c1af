# What each row of the energy tables does. criticals/effects.py defines the effects.

head:
  1: {effects: [{penalty: -10, to: [ws, bs, s, ag, int, per, wp, fel], for: 1 round}]}
  2: {effects: [{blind: 1 round}]}
  3: {effects: [{stunned: 1 round}, {fatigue: 1}]}
  4: {effects: [{lose: hair}, {fatigue: 2}, {blind: 1d5 rounds}]}
  5: {effects: [{lose: hair}, {blind: 1d10 rounds}, {fatigue: 3}]}
  6: {effects: [{blind: 1d10 hours}, {reduce: 1d10, to: [fel], for: permanent}, {fatigue: 1d5}]}
  7: {effects: [{blind: permanent}, {fatigue: 1d10}, {set: 1d10, to: [fel], above: 10}]}
  8: {effects: [dies]}
  9: {effects: [dies]}
  10:
    inherits: 9
    effects:
      - dies
      - on_fire
      - corpse_runs
      - {area: path, then: [{test: agility, fail: [on_fire]}]}

arm:
  1: {effects: [{penalty: -30, for: 1 round}]}
  2: {effects: [{limb_useless: 1d5 rounds}, {fatigue: 1}]}
  3: {effects: [{stunned: 1 round}, {fatigue: 2}, {limb_useless: 1d5 rounds}]}
  4: {effects: [{stunned: 1 round}, {fatigue: 3}, {limb_useless: 1d10 rounds}]}
  5: {effects: [{halve: [ws, bs], for: 1 round}, {fatigue: 1d5}]}
  # What is lost is read as the hand, not the whole arm.
  6: {effects: [{halve: [ws, bs], for: 1d10 rounds}, {fatigue: 1d5}, {test: toughness, fail: [{lose: hand}]}]}
  7: {effects: [limb_broken, {stunned: 1 round}, {fatigue: 1d5}]}
  8: {effects: [{lose: arm}, {test: toughness, fail: [{stunned: 1 round}]}, {fatigue: 1d10}, blood_loss]}
  9: {effects: [{lose: arm}, {test: toughness, fail: [dies], pass: [{fatigue: 1d10}, {stunned: 1 round}]}]}
  10: {effects: [dies]}

body:
  1: {effects: [{half_actions: 1 turn}]}
  2: {effects: [{fatigue: 1}]}
  3: {effects: [{fatigue: 2}, {stunned: 1 round}]}
  4: {effects: [{fatigue: 1d10}]}
  5: {effects: [prone, {test: agility, fail: [on_fire]}, {fatigue: 1d5}, {stand_up: stand_action}]}
  6: {effects: [prone, {stunned: 1d10 rounds}, {fatigue: 1d5}, {test: agility, fail: [on_fire]}]}
  # No duration is given, so the halving lasts as long as the critical damage.
  7: {effects: [{stunned: 2d10 rounds}, {halve: [t], for: healed}]}
  8: {effects: [{stunned: 2d10 rounds}, {halve: [s, t, ag], for: healed}, {halve: [fel], for: permanent}]}
  9: {effects: [dies]}
  10:
    inherits: 9
    effects:
      - dies
      - if: carries_ammo
        then:
          - chance: 50
            of: cook_off
            then: [{area: 1d5, then: [{test: dodge, fail: [{damage: 1d10+5, what: explosive}]}]}]
      - {if: carries_grenades, then: [{detonate: grenades, for: 1 round}]}

leg:
  1: {effects: [{fatigue: 1}]}
  2: {effects: [{move_halved: 1 round}]}
  3: {effects: [{stunned: 1 round}, {move_halved: 1d5 rounds}]}
  4: {effects: [{fatigue: 1d5}, {move_halved: 1d5 rounds}]}
  5: {effects: [{fatigue: 1}, {move_halved: 2d10 rounds}]}
  6: {effects: [{test: toughness, fail: [{lose: foot}], pass: [{move_halved: treated}]}, {fatigue: 2}]}
  7: {effects: [limb_broken, {test: toughness, fail: [{stunned: 1 round}]}, {fatigue: 1d5}]}
  8: {effects: [{lose: leg}, {test: toughness, fail: [{stunned: 1 round}]}, {fatigue: 1d10}, blood_loss]}
  9: {effects: [{lose: leg}, {test: toughness, fail: [dies]}]}
  10: {effects: [dies]}
