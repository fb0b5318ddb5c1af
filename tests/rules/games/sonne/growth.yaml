cases:
  - name: the eighteen formulas, and health rounded once
    given:
      plain:
        level: 4
        attributes: {strength: 7, perception: 6, endurance: 9, charisma: 3, intelligence: 4, agility: 8, luck: 5}
    expect:
      plain:
        derived:
          {max_hp: 62, ap: 9, evasion: 35, carry: 200, initiative: 12, unspent_points: 39, skills: {
            small_guns: 37, big_guns: 21, energy_weapons: 24, kung_fu: 55, fencing: 45, throwing: 35,
            driving: 28, mechanics: 16, gadgets: 24, science: 16, herbalism: 40, medicine: 20,
            speech: 15, barter: 12, gambling: 25, stealth: 29, survival: 26, shamanism: 22}}
  - name: points buy less with each tier, and twice as much of a tagged skill
    given: {plain: {tagged: [speech], skill_points: {speech: 69, gambling: 69, small_guns: 500}}}
    expect: {plain: {derived: {skills: {speech: 121, gambling: 89, small_guns: 207}}}}
  - name: a tag may give a starting bonus
    given: {plain: {tagged: [speech]}}
    settings: {tag_bonus: 20}
    expect: {plain: {derived: {skills: {speech: 45}}}}
  - name: a hobby has its own formula, in either language
    given: {plain: {hobbies: [{name: Псионик, formula: 2 × (Интеллект + luck) − 1}], skill_points: {псионик: 3}}}
    expect: {plain: {derived: {skills: {Псионик: 22}}}}
  - name: a level brings health and points, which cannot be overspent
    steps:
      - {do: [gm, level], target: plain}
      - &spend {do: [sheet, level], actor: plain, options: {skill: speech, points: 16}, refused: sonne-too-few-points}
      - {do: [sheet, level], actor: plain, options: {skill: Красноречие, points: 14}}
      - {do: [sheet, level], actor: plain, options: {skill: barter}}
    expect: {plain: {derived: {max_hp: 35, unspent_points: 0, skills: {speech: 39, barter: 21}}}}
  - name: a new tier teaches the rest of the group
    given: {plain: {level: 9, skill_points: {speech: 59}}}
    steps: [{do: [sheet, level], actor: plain, options: {skill: speech, points: 1}, faces: {synergy: [5, 6]}}]
    expect: {plain: {learned: {barter: 4, gambling: 4}, derived: {skills: {barter: 24}}}}
  - name: a perk needs a free slot and its requirements
    given: {plain: {level: 3}}
    steps:
      - {do: [sheet, level], actor: plain, options: {perk: toughness}, refused: sonne-warn-perk}
      - {do: [sheet, level], actor: plain, options: {perk: awareness}}
      - {do: [sheet, level], actor: plain, options: {perk: quick_pockets}, refused: sonne-no-free-perk}
    expect: {plain: {perks: [awareness]}}
  - name: a lesson gives d3 and a point for each test in a row, less the gap in tiers
    steps:
      - {do: [act, read], actor: plain, options: {skill: science, tier: 1, lessons: 2}, faces: {amount: [3, 2], test: [5, 5, 5, 6]}}
    expect: {plain: {learned: {science: 6}}}
  - name: a month of study is one chance in ten
    steps:
      - {do: [act, study], actor: plain, options: {skill: science, missed: 6}, refused: sonne-missed-too-much}
      - {do: [act, study], actor: plain, options: {skill: science, months: 2}, faces: {test: [10, 11]}}
    expect: {plain: {learned: {science: 1}}}
  - name: a mentor adds the tiers by which they lead
    given: {pal: {skill_points: {science: 60}}}
    steps:
      - {do: [act, study], actor: plain, target: foe, options: {skill: science}, refused: sonne-mentor-too-weak}
      - {do: [act, study], actor: plain, target: pal, options: {skill: science}, faces: {test: 50, charisma: 5}}
    expect: {plain: {learned: {science: 2}}}
  - name: a custom perk is data, and naming it again raises its rank
    given:
      hero: {perks: [{name: Sniper, modifiers: [{quantity: сила атаки, add: 15, when: [shooting]}]}, sniper]}
    steps:
      - &shot {do: [attack, plain], actor: hero, target: foe, faces: {hit: 41, power: 50}}
      - {<<: *shot, weapon: club}
    expect: {foe: {state: {wounds: [{open: 18}, {open: 15}]}}}
