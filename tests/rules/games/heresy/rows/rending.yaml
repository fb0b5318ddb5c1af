# A case for each branch of each row. test_rows.py explains the notation and the dice.

head:
  - {row: 1, kit: [helmet], victim: []}
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, victim: [penalty -10 ws+bs 7r, fatigue 1]}
  - {row: 3, kit: [helmet], victim: [armour head 0]}
  - {row: 3, victim: [lost_ear, fatigue 2]}
  - {row: 4, victim: [lost_eye, stunned 1r, fatigue 4]}
  - {row: 5, kit: [helmet], victim: [stunned 4r, armour head 0, fatigue 4]}
  - {row: 5, victim: [stunned 4r, fatigue 4]}
  - {row: 6, faces: {roll: 3}, victim: [lost_eye, blood_loss, fatigue 4]}
  - {row: 6, faces: {roll: 7}, victim: [lost_nose, fel 20, blood_loss, fatigue 4]}
  - {row: 6, faces: {roll: 10}, victim: [lost_ear, fel 34, blood_loss, fatigue 4]}
  - {row: 7, victim: [blind permanent, fel 34, slurred_speech, blood_loss, fatigue 4]}
  - {row: 8, victim: [dead]}
  - {row: 9, victim: [dead], metres: [14]}
  - {row: 10, faces: {agility: 1}, victim: [dead], metres: [14]}
  - {row: 10, faces: {agility: 100}, victim: [dead], near: [penalty -10 ws+bs 1r], metres: [14]}

arm:
  - {row: 1, victim: [disarmed knife]}
  - {row: 2, victim: [disarmed knife, fatigue 1]}
  - {row: 3, victim: [disarmed knife, fatigue 2]}
  - {row: 4, victim: [prone, limb_useless there 7r, fatigue 2]}
  - {row: 5, victim: [disarmed knife, limb_useless there treated, blood_loss, fatigue 4]}
  - {row: 6, faces: {toughness: 1}, victim: [lost_fingers 4 there, fatigue 3]}
  - {row: 6, faces: {toughness: 100}, victim: [lost_fingers 4 there, lost_hand there, fatigue 3]}
  - {row: 7, victim: [limb_broken there healed, blood_loss, fatigue 4]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_arm there, stunned 7r, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_arm there, dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, kit: [gun], faces: {chance: 5}, victim: [dead], near: [damage 3], metres: [14]}
  - {row: 10, kit: [gun], faces: {chance: 6}, victim: [dead]}
  - {row: 10, victim: [dead]}

body:
  - {row: 1, kit: [vest], victim: []}
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, kit: [vest], victim: [armour body 2, fatigue 1]}
  - {row: 2, victim: [stunned 1r, fatigue 1]}
  - {row: 3, victim: [stunned 1r, fatigue 2]}
  - {row: 4, victim: [fatigue 4]}
  - {row: 5, victim: [fatigue 4]}
  - {row: 6, victim: [prone, fatigue 7]}
  - {row: 7, victim: [blood_loss, open_belly, fatigue 4]}
  - {row: 8, faces: {toughness: 1}, victim: [t 34, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 100}, victim: [dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, victim: [dead], metres: [4]}

leg:
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, faces: {agility: 1}, victim: [fatigue 1]}
  - {row: 2, faces: {agility: 100}, victim: [prone, fatigue 1]}
  - {row: 3, victim: [blood_loss, fatigue 1]}
  - {row: 4, victim: [move_halved treated, fatigue 2]}
  - {row: 5, victim: [move_halved 7h, fatigue 4]}
  - {row: 6, faces: {toughness: 1}, victim: [move_halved treated, fatigue 4]}
  - {row: 6, faces: {toughness: 100}, victim: [lost_foot there, fatigue 4]}
  - {row: 7, victim: [limb_broken there healed, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 1}, victim: [lost_leg there, stunned 7r, blood_loss, fatigue 7]}
  - {row: 8, faces: {toughness: 100}, victim: [lost_leg there, dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, victim: [dead], metres: [6]}
