cast:
  cassia:
    weapons:
      - {name: first, class: pistol, damage: 1d10, type: impact, rate: S/3/-}
      - {name: other, class: pistol, damage: 1d10, type: impact}

cases:
  - name: with no talent the hands are at -20 and -40
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [23, 3]}}
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [22, 2], damage: [7, 8]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: Two-Weapon Wielder makes both -20
    given: {cassia: {talents: [two_weapon_ballistic]}}
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [23, 23]}}
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [22, 22], damage: [7, 8]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: but not for the other kind of weapon
    given: {cassia: {talents: [two_weapon_melee]}}
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [23, 3]}}
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [22, 2], damage: [7, 8]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: Ambidextrous makes both -10
    given: {cassia: {talents: [two_weapon_ballistic, ambidextrous]}}
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [33, 33]}}
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [32, 32], damage: [7, 8]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: Gunslinger takes off another 10
    given: {cassia: {talents: [two_weapon_ballistic, ambidextrous, gunslinger]}}
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [43, 43]}}
      - {do: [attack, both_hands], actor: cassia, target: heretic, faces: {hit: [42, 42], damage: [7, 8]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: each gun has its own mode and target
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, options: {mode: semi, second_target: Medic}, faces: {hit: [12, 2], damage: [7, 7, 5]}}
    expect: {heretic: {state: {damage: 2}}, medic: {state: {damage: 2}}}
  - name: a two-handed weapon is not one of a pair
    steps: [{do: [attack, both_hands], actor: heretic, target: cassia, refused: heresy-needs-two-weapons}]
  - name: the off hand alone is at -20
    given:
      cassia: {weapons: [{name: gun, class: pistol, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, off_hand: true}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 23}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 22, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: except for the Ambidextrous
    given:
      cassia: {talents: [ambidextrous], weapons: [{name: gun, class: pistol, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, off_hand: true}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: 4}}]
    expect: {heretic: {state: {damage: 1}}}
  - name: Swift Attack strikes twice for a full action
    given: {heretic: {talents: [swift_attack]}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, swift], actor: heretic, target: cassia, faces: {hit: [34, 35], damage: [4, 2]}}
      - {do: [attack, lightning], actor: heretic, target: cassia, refused: heresy-talent-needed}
      - {do: [act, aim], actor: heretic, refused: out-of-points}
    expect: {cassia: {state: {damage: 8}}}
  - name: it needs Weapon Skill 35
    given: {heretic: {talents: [swift_attack], characteristics: {ws: 34}}}
    steps: [{do: [attack, swift], actor: heretic, target: cassia, refused: heresy-skill-too-low}]
  - name: Lightning Attack strikes three times, against one reaction
    given: {cassia: {defence: dodge}, heretic: {talents: [lightning_attack]}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, lightning], actor: heretic, target: cassia, faces: {hit: [34, 34, 34], reaction: 1, damage: [1, 1]}}
    expect: {cassia: {state: {damage: 4}}}
  - name: the off hand adds one more attack
    given: {heretic: {talents: [swift_attack, two_weapon_melee]}}
    steps:
      - {do: [attack, swift], actor: heretic, target: cassia, options: {second: unarmed}, faces: {hit: [31, 30, 30], damage: [1, 4]}}
    expect: {cassia: {state: {damage: 2}}}
  - name: the last of several attacks may go to someone else
    given: {heretic: {talents: [swift_attack]}}
    steps:
      - do: [attack, swift]
        actor: heretic
        target: cassia
        options: {second_target: medic}
        faces: {hit: [34, 34], damage: [1, 1]}
    expect: {cassia: {state: {damage: 2}}, medic: {state: {damage: 3}}}
