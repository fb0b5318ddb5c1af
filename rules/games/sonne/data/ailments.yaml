conditions:
  shock: [{quantity: ap, percent: 50}]
  winded: [{quantity: ap, percent: 50}]
  weakened: [{quantity: ap, percent: 50}]
  pain_shock: [{quantity: skill_test, add: -20}]
  mummified: [{quantity: skill_test, add: -10}]
  blind: [{quantity: perception, becomes: 1}, {quantity: skill_test, add: -50}]
  unconscious: [{quantity: evasion, becomes: 0}]
  dying: [{quantity: evasion, becomes: 0}]
  exposed: [{quantity: evasion, becomes: 0}]
  stance: [{quantity: armour_class, add: 1}]
  susceptible: [{quantity: poison_resistance, percent: 50}]

# The other low attributes call for tests instead.
low_attributes:
  charisma: [{quantity: incoming_politics, add: 30}]
  luck: [{quantity: incoming_crit_chance, add: 5}, {quantity: fumble_shift, add: 1}]

# Each band starts at this many rads. Its penalties apply only with the setting `radiation_sickness`.
radiation:
  100: [{quantity: strength, add: -1}]
  200: [{quantity: strength, add: -1}, {quantity: agility, add: -1}]
  400: [{quantity: strength, add: -2}, {quantity: endurance, add: -1}, {quantity: agility, add: -2}]
  600:
    - {quantity: strength, add: -4}
    - {quantity: perception, add: -3}
    - {quantity: endurance, add: -3}
    - {quantity: charisma, add: -3}
    - {quantity: intelligence, add: -1}
    - {quantity: agility, add: -5}
  1000:
    - {quantity: strength, add: -6}
    - {quantity: perception, add: -5}
    - {quantity: endurance, add: -5}
    - {quantity: charisma, add: -5}
    - {quantity: intelligence, add: -3}
    - {quantity: agility, add: -6}
