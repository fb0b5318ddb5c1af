# A case for each branch of each row. test_rows.py explains the notation and the dice.

head:
  - {row: 1, victim: [penalty -10 ws+bs+s+ag+int+per+wp+fel 1r]}
  - {row: 2, victim: [blind 1r]}
  - {row: 3, victim: [stunned 1r, fatigue 1]}
  - {row: 4, victim: [lost_hair, blind 4r, fatigue 2]}
  - {row: 5, victim: [lost_hair, blind 7r, fatigue 3]}
  - {row: 6, victim: [blind 7h, fel 34, fatigue 4]}
  - {row: 7, victim: [blind permanent, fel 7, fatigue 7]}
  - {row: 8, victim: [dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, faces: {agility: 1}, victim: [dead, on_fire]}
  - {row: 10, faces: {agility: 100}, victim: [dead, on_fire], near: [on_fire]}

arm:
  - {row: 1, victim: [penalty -30 there 1r]}
  - {row: 2, victim: [limb_useless there 4r, fatigue 1]}
  - {row: 3, victim: [stunned 1r, limb_useless there 4r, fatigue 2]}
  - {row: 4, victim: [stunned 1r, limb_useless there 7r, fatigue 3]}
  - {row: 5, victim: [halved ws+bs 1r, fatigue 4]}
  - {row: 6, faces: {toughness: 1}, victim: [halved ws+bs 7r, fatigue 4]}
  - {row: 6, faces: {toughness: 100}, victim: [halved ws+bs 7r, lost_hand there, fatigue 4]}
  - {row: 7, victim: [limb_broken there healed, stunned 1r, fatigue 4]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_arm there, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_arm there, stunned 1r, blood_loss, fatigue 7]}
  - {row: 9, faces: {toughness: 1}, victim: [lost_arm there, stunned 1r, fatigue 7]}
  - {row: 9, faces: {toughness: 100}, victim: [lost_arm there, dead]}
  - {row: 10, victim: [dead]}

body:
  - {row: 1, victim: [half_actions 1r]}
  - {row: 2, victim: [fatigue 1]}
  - {row: 3, victim: [stunned 1r, fatigue 2]}
  - {row: 4, victim: [fatigue 7]}
  - {row: 5, faces: {agility: 1}, victim: [prone, fatigue 4]}
  - {row: 5, faces: {agility: 100}, victim: [prone, on_fire, fatigue 4]}
  - {row: 6, faces: {agility: 1}, victim: [prone, stunned 7r, fatigue 4]}
  - {row: 6, faces: {agility: 100}, victim: [prone, stunned 7r, on_fire, fatigue 4]}
  - {row: 7, victim: [stunned 14r, halved t healed]}
  - {row: 8, victim: [stunned 14r, halved s+t+ag healed, fel 20]}
  - {row: 9, victim: [dead]}
  - {row: 10, kit: [gun, grenade], faces: {chance: 50, dodge: 1}, victim: [dead, no grenade], near: [damage 3], metres: [4]}
  - {row: 10, kit: [gun], faces: {chance: 50, dodge: 1}, victim: [dead], metres: [4]}
  - row: 10
    kit: [gun, grenade]
    faces: {chance: 50, dodge: 100}
    victim: [dead, no grenade]
    near: [damage 11]
    metres: [4]
  - {row: 10, kit: [gun], faces: {chance: 50, dodge: 100}, victim: [dead], near: [damage 8], metres: [4]}
  - {row: 10, kit: [gun, grenade], faces: {chance: 51}, victim: [dead, no grenade], near: [damage 3]}
  - {row: 10, kit: [gun], faces: {chance: 51}, victim: [dead]}
  - {row: 10, kit: [grenade], victim: [dead, no grenade], near: [damage 3]}
  - {row: 10, victim: [dead]}

leg:
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, victim: [move_halved 1r]}
  - {row: 3, victim: [stunned 1r, move_halved 4r]}
  - {row: 4, victim: [move_halved 4r, fatigue 4]}
  - {row: 5, victim: [move_halved 14r, fatigue 1]}
  - {row: 6, faces: {toughness: 1}, victim: [move_halved treated, fatigue 2]}
  - {row: 6, faces: {toughness: 100}, victim: [lost_foot there, fatigue 2]}
  - {row: 7, faces: {toughness: 1}, victim: [limb_broken there healed, fatigue 4]}
  - {row: 7, faces: {toughness: 100}, victim: [limb_broken there healed, stunned 1r, fatigue 4]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_leg there, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_leg there, stunned 1r, blood_loss, fatigue 7]}
  - {row: 9, faces: {toughness: 1}, victim: [lost_leg there]}
  - {row: 9, faces: {toughness: 100}, victim: [lost_leg there, dead]}
  - {row: 10, victim: [dead]}
