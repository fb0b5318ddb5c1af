# A case for each branch of each row. test_rows.py explains the notation and the dice.

head:
  - {row: 1, victim: [half_actions 1r, fatigue 1]}
  - {row: 2, victim: [blind 1r, deaf 1r, fatigue 2]}
  - {row: 3, victim: [fatigue 2]}
  - {row: 4, victim: [prone, stunned 1r, fatigue 2]}
  - {row: 5, victim: [stunned 7r, deaf permanent, half_actions 4h, fel 34, fatigue 4]}
  - {row: 6, victim: [dead]}
  - {row: 7, kit: [gun, grenade], victim: [dead, no grenade], near: [damage 11], metres: [4]}
  - {row: 7, kit: [gun], victim: [dead], near: [damage 8], metres: [4]}
  - {row: 7, kit: [grenade], victim: [dead, no grenade], near: [damage 3]}
  - {row: 7, victim: [dead]}
  - {row: 8, victim: [dead]}
  - {row: 9, victim: [dead]}
  - {row: 10, faces: {willpower: 1}, victim: [dead], metres: [2]}
  - {row: 10, faces: {willpower: 100}, victim: [dead], near: [flee 1r], metres: [2]}

arm:
  - {row: 1, victim: [fatigue 1]}
  - {row: 2, victim: [disarmed knife, fatigue 2]}
  - {row: 3, kit: [grenade], victim: [lost_fingers 4 there, no grenade, fatigue 3], near: [damage 3]}
  - {row: 3, victim: [lost_fingers 4 there, no knife, fatigue 3]}
  - {row: 4, victim: [stunned 1r, limb_useless there treated, fatigue 1]}
  - {row: 5, faces: {toughness: 1}, victim: [limb_useless there treated, fatigue 4]}
  - {row: 5, faces: {toughness: 100}, victim: [lost_hand there, fatigue 4]}
  - {row: 6, victim: [limb_broken there healed, blood_loss, fatigue 4]}
  - {row: 7, faces: {toughness: 1}, victim: [lost_arm there, stunned 7r, blood_loss, fatigue 7]}
  - {row: 7, faces: {toughness: 100}, victim: [lost_arm there, dead]}
  - {row: 8, victim: [dead]}
  - {row: 9, kit: [chainsword], victim: [dead], near: [damage 8], metres: [2]}
  - {row: 9, victim: [dead]}
  - {row: 10, kit: [chainsword, gun, grenade], victim: [dead, no grenade], near: [damage 19], metres: [2, 7]}
  - {row: 10, kit: [chainsword, gun], victim: [dead], near: [damage 16], metres: [2, 7]}
  - {row: 10, kit: [chainsword, grenade], victim: [dead, no grenade], near: [damage 11], metres: [2]}
  - {row: 10, kit: [chainsword], victim: [dead], near: [damage 8], metres: [2]}
  - {row: 10, kit: [gun, grenade], victim: [dead, no grenade], near: [damage 11], metres: [7]}
  - {row: 10, kit: [gun], victim: [dead], near: [damage 8], metres: [7]}
  - {row: 10, kit: [grenade], victim: [dead, no grenade], near: [damage 3]}
  - {row: 10, victim: [dead]}

body:
  - {row: 1, victim: [prone, fatigue 4], metres: [4]}
  - {row: 2, wall: yes, victim: [fatigue 11], metres: [7]}
  - {row: 2, wall: no, victim: [fatigue 7], metres: [7]}
  - {row: 3, kit: [vest], victim: [armour body 0]}
  - {row: 3, wall: yes, victim: [fatigue 18], metres: [7]}
  - {row: 3, wall: no, victim: [fatigue 14], metres: [7]}
  - {row: 4, victim: [prone, stunned 1r, slow_to_rise, fatigue 4]}
  - {row: 5, victim: [prone, stunned 1r, fatigue 7]}
  - {row: 6, victim: [stunned 1r, blood_loss, fatigue 7]}
  - {row: 7, victim: [prone, stunned 7r, blood_loss, half_actions 7h, fatigue 7]}
  - {row: 8, victim: [dead]}
  - {row: 9, kit: [gun, grenade], victim: [dead, no grenade], near: [damage 11], metres: [7]}
  - {row: 9, kit: [gun], victim: [dead], near: [damage 8], metres: [7]}
  - {row: 9, kit: [grenade], victim: [dead, no grenade], near: [damage 3]}
  - {row: 9, victim: [dead]}
  - row: 10
    kit: [gun, grenade]
    faces: {agility: 1}
    victim: [dead, no grenade]
    near: [damage 11]
    metres: [7, 7]
  - row: 10
    kit: [gun, grenade]
    faces: {agility: 100}
    victim: [dead, no grenade]
    near: [penalty -10 ws+bs 1r, damage 11]
    metres: [7, 7]
  - {row: 10, kit: [gun], faces: {agility: 1}, victim: [dead], near: [damage 8], metres: [7, 7]}
  - row: 10
    kit: [gun]
    faces: {agility: 100}
    victim: [dead]
    near: [penalty -10 ws+bs 1r, damage 8]
    metres: [7, 7]
  - {row: 10, kit: [grenade], faces: {agility: 1}, victim: [dead, no grenade], near: [damage 3], metres: [7]}
  - row: 10
    kit: [grenade]
    faces: {agility: 100}
    victim: [dead, no grenade]
    near: [damage 3, penalty -10 ws+bs 1r]
    metres: [7]
  - {row: 10, faces: {agility: 1}, victim: [dead], metres: [7]}
  - {row: 10, faces: {agility: 100}, victim: [dead], near: [penalty -10 ws+bs 1r], metres: [7]}

leg:
  - {row: 1, victim: [], metres: [1]}
  - {row: 2, victim: [prone, fatigue 1]}
  - {row: 3, victim: [stunned 1r, move_halved 4r, fatigue 1]}
  - {row: 4, victim: [prone, slow_to_rise, move_halved 7r, fatigue 4], metres: [4]}
  - {row: 5, faces: {toughness: 1}, victim: [move_halved treated, fatigue 4]}
  - {row: 5, faces: {toughness: 100}, victim: [limb_useless there permanent, fatigue 4]}
  - {row: 6, victim: [limb_broken there healed, blood_loss, fatigue 7]}
  - {row: 7, faces: {toughness: 1}, victim: [lost_leg there, stunned 7r, blood_loss, fatigue 7]}
  - {row: 7, faces: {toughness: 100}, victim: [lost_leg there, dead]}
  - {row: 8, victim: [dead]}
  - {row: 9, victim: [dead], near: [damage 5], metres: [2]}
  - {row: 10, kit: [gun, grenade], victim: [dead, no grenade], near: [damage 16], metres: [2, 7]}
  - {row: 10, kit: [gun], victim: [dead], near: [damage 13], metres: [2, 7]}
  - {row: 10, kit: [grenade], victim: [dead, no grenade], near: [damage 8], metres: [2]}
  - {row: 10, victim: [dead], near: [damage 5], metres: [2]}
