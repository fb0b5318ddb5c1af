fast_metabolism:
  modifiers:
    - {quantity: healing_rate, add: 2}
    - {quantity: recovery, add: 2}
    - {quantity: innate_resistance, becomes: 0}
bruiser:
  modifiers:
    - {quantity: strength, add: 2}
    - {quantity: action_cost, add: 1}
small_frame:
  modifiers:
    - {quantity: agility, add: 1}
    - {quantity: carry_base, becomes: 0}
    - {quantity: carry_per_strength, becomes: 15}
cowboy:
  modifiers:
    - {quantity: attack_power, add: 20, when: [one_handed]}
    - {quantity: attack_power, add: -40, when: [two_handed]}
finesse:
  modifiers:
    - {quantity: action_cost, add: 1, when: [melee]}
    - {quantity: action_cost, add: 1, when: [shooting]}
    - {quantity: action_cost, add: 1, when: [throwing]}
    - {quantity: crit_power, add_dice: d10}
kamikaze:
  modifiers:
    - {quantity: evasion, becomes: 0}
    - {quantity: stance, becomes: 0}
    - {quantity: action_cost, add: -1, when: [melee]}
heavy_handed:
  modifiers:
    - {quantity: attack_power, add: 40, when: [melee]}
    - {quantity: crit_power, subtract_dice: d10, when: [melee]}
fast_shot:
  modifiers:
    - {quantity: action_cost, add: -1, when: [shooting]}
    - {quantity: aiming, becomes: 0, when: [shooting]}
bdsm:
  modifiers:
    - {quantity: attack_power, add: 20}
    - {quantity: crit_power, add: 2}
    - {quantity: defence_power, add: -20}
    - {quantity: incoming_crit_power, add: 2}
wild_luck:
  modifiers:
    - {quantity: crit_chance, add: 5}
    - {quantity: incoming_crit_chance, add: 5}
    - {quantity: fumble_dice, add: 1}
specialist:
  asks: [group, weaker]
  groups: [shooter, fighter, mechanic, doctor, politician, scout, hobby]
  modifiers:
    - {quantity: chosen_group, add: 10}
    - {quantity: weaker_groups, add: -5}
civilian_specialist:
  asks: [group]
  groups: [mechanic, doctor, politician, scout, hobby]
  modifiers:
    - {quantity: chosen_group, add: 20}
    - {quantity: shooter, add: -10}
    - {quantity: fighter, add: -10}
junkie:
  reminder: drug
rastaman:
  reminder: drug
  modifiers:
    - {quantity: drug_effect, percent: 50}
vampire:
  modifiers:
    - {quantity: charisma, add: 1, when: [night]}
    - {quantity: intelligence, add: 1, when: [night]}
    - {quantity: perception, add: 1, when: [night]}
    - {quantity: charisma, add: -1, when: [day]}
    - {quantity: intelligence, add: -1, when: [day]}
    - {quantity: perception, add: -1, when: [day]}
skilled:
  modifiers:
    - {quantity: perk_interval, add: 1}
    - {quantity: all_skills, add: 10}
    - {quantity: skill_points, add: 5}
gifted:
  modifiers:
    - {quantity: strength, add: 1}
    - {quantity: perception, add: 1}
    - {quantity: endurance, add: 1}
    - {quantity: charisma, add: 1}
    - {quantity: intelligence, add: 1}
    - {quantity: agility, add: 1}
    - {quantity: luck, add: 1}
    - {quantity: all_skills, add: -10}
    - {quantity: skill_points, add: -5}
    - {quantity: low_threshold, add: 1}
sex_appeal:
  asks: [gender]
  modifiers:
    - {quantity: charisma, add: 1}
    - {quantity: politician, add: 20, when: [preferred_sex]}
    - {quantity: politician, add: -20, when: [other_sex]}
radioactive:
  reminder: radiation
  modifiers:
    - {quantity: radiation_resistance, add: 50}
    - {quantity: charisma, add: -1}
    - {quantity: agility, add: -1}
four_eyes:
  asks: [group]
  groups: [doctor, mechanic]
  modifiers:
    - {quantity: chosen_group, add: 10}
    - {quantity: perception, add: -1}
    - {quantity: perception, add: -1, when: [no_glasses]}
ham_fisted:
  tags: [kung_fu]
  modifiers:
    - {quantity: attack_power, add: 20, when: [melee]}
    - {quantity: shooter, add: -20}
    - {quantity: mechanic, add: -20}
    - {quantity: doctor, add: -20}
mothers_darling:
  modifiers:
    - {quantity: attack_power, add: -30, when: [melee]}
    - {quantity: intelligence, add: 1}
berserk:
  modifiers:
    - {quantity: endurance, add: 2}
    - {quantity: kill_points, add_dice: d10, when: [melee]}
    - {quantity: kill_points, add_dice: d10, when: [throwing]}
    - {quantity: wound_points, add: 1}
    - {quantity: drug_effect, becomes: 0}
    - {quantity: food_effect, percent: 50}
chipped:
  modifiers:
    - {quantity: tags, add: 1}
    - {quantity: chip_test, add: 1}
metal_implants:
  modifiers:
    - {quantity: defence_power, add: 20}
    - {quantity: chain_endurance, add: 1}
    - {quantity: agility, add: -1}
