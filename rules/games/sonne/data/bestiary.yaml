# A weapon's name is a term of the kind `weapon`. `blanks` are the numbers that the rulebook leaves to
# the GM, each with a suggestion that is ours.
mummy:
  sheet:
    gender: female
    armour: 50
    fixed: {ap: 5, evasion: 0, fencing: 75}
    weapons:
      - {name: club, skill: fencing, damage: 6, ap: 3}
  blanks:
    - {label: health, path: [fixed, max_hp], suggestion: 30}
orb:
  sheet:
    machine: true
    fixed: {max_hp: 30, ap: 6, evasion: 0}
    weapons:
      - {name: quick_laser, skill: energy_weapons, damage: 4, ap: 3, accuracy: 50, range: 5, built_in: true}
      - {name: heavy_laser, skill: energy_weapons, ap: 6, accuracy: 70, range: 15, built_in: true}
      - {name: corona, skill: energy_weapons, damage: 2d6, range: 3, built_in: true}
  blanks:
    - {label: armour, path: [armour], suggestion: 30}
    - {label: heavy_damage, path: [weapons, 1, damage], suggestion: 10}
    - {label: corona_cost, path: [weapons, 2, ap], suggestion: 3}
    - {label: corona_accuracy, path: [weapons, 2, accuracy], suggestion: 0}
