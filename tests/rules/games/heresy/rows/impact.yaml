# A case for each branch of each row. test_rows.py explains the notation and the dice.

head:
  - {row: 1, faces: {toughness: 1}, victim: []}
  - {row: 1, faces: {toughness: 100}, victim: [fatigue 1]}
  - {row: 2, victim: [penalty -10 ws+bs 1r, fatigue 1]}
  - {row: 3, victim: [blind 1r, fatigue 2]}
  - {row: 4, victim: [fatigue 4]}
  - {row: 5, victim: [stunned 1r]}
  - {row: 6, victim: [stunned 4r, fatigue 2]}
  - {row: 7, victim: [stunned 7r, move_halved 7h]}
  - {row: 8, victim: [dead]}
  - {row: 9, faces: {agility: 1}, victim: [dead], metres: [4]}
  - {row: 9, faces: {agility: 100}, victim: [dead], near: [penalty -10 ws+bs 1r], metres: [4]}
  - {row: 10, faces: {agility: 1}, victim: [dead], metres: [4]}
  - {row: 10, faces: {agility: 100}, victim: [dead], near: [penalty -10 ws+bs 1r], metres: [4]}

arm:
  - {row: 1, victim: [disarmed knife]}
  - {row: 2, victim: [fatigue 1]}
  - {row: 3, victim: [disarmed knife, fatigue 1]}
  - {row: 4, victim: [stunned 1r, limb_useless there 4r, fatigue 1]}
  - {row: 5, faces: {agility: 1}, victim: [halved ws+bs 7r, fatigue 1]}
  - {row: 5, faces: {agility: 100}, victim: [halved ws+bs 7r, disarmed knife, fatigue 1]}
  - {row: 6, faces: {toughness: 1}, victim: [broken_fingers 4 there healed, fatigue 1]}
  - {row: 6, faces: {toughness: 100}, victim: [broken_fingers 4 there healed, lost_hand there, fatigue 1]}
  - {row: 7, victim: [limb_broken there healed, fatigue 2]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_arm there, stunned 7r, blood_loss, fatigue 4]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_arm there, dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, faces: {damage: 9}, victim: [dead], metres: [2]}

body:
  - {row: 1, victim: [half_actions 1r]}
  - {row: 2, victim: [fatigue 1]}
  - {row: 3, victim: [stunned 1r, fatigue 2]}
  - {row: 4, victim: [stunned 1r, fatigue 4]}
  - {row: 5, victim: [stunned 2r, fatigue 4]}
  - {row: 6, victim: [prone, stunned 2r, fatigue 4], metres: [4]}
  - {row: 7, victim: [broken_ribs 4 there healed, loose_ribs, fatigue 4]}
  - {row: 8, victim: [prone, blood_loss, fatigue 7]}
  - {row: 9, victim: [dead]}
  - {row: 10, faces: {agility: 1}, victim: [dead], metres: [7]}
  - {row: 10, faces: {agility: 100}, victim: [dead], near: [prone], metres: [7]}

leg:
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, victim: [move_halved 1r, fatigue 1]}
  - {row: 3, victim: [stunned 1r, move_halved 4r, fatigue 1]}
  - {row: 4, victim: [move_halved 4r, fatigue 4]}
  - {row: 5, victim: [reduced 20 ag 7r, fatigue 4]}
  - {row: 6, faces: {toughness: 1}, victim: [move_halved treated, fatigue 2]}
  - {row: 6, faces: {toughness: 100}, victim: [limb_useless there permanent, fatigue 2]}
  - {row: 7, victim: [prone, limb_broken there healed, fatigue 2]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_leg there, stunned 7r, blood_loss, fatigue 4]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_leg there, dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, victim: [dead], metres: [14]}
