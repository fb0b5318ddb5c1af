# Each case must fail once its traits and perks are taken away. Those for talk are in test_dealings.py.
cases:
  - name: fast metabolism
    given: {pal: {traits: [fast_metabolism], state: &hurt {wounds: [{location: body, open: 40}]}}}
    steps: [&drug {do: [heal, drug], actor: hero, target: pal, options: {heals: "10"}, faces: {test: 50}}]
    expect: {pal: {derived: {hp: 62, healing_rate: 3, poison_resistance: 0, radiation_resistance: 0}}}
  - name: bruiser
    given: {hero: {traits: [bruiser], fixed: {ap: 11}}}
    steps:
      - {fight: []}
      - {do: [attack, plain], actor: hero, target: foe, faces: {hit: 90}}
      - &unpaid {do: [attack, plain], actor: hero, target: foe, refused: out-of-points}
    expect: {hero: {derived: {attributes: {strength: 7}}}}
  - name: small frame
    given: {plain: {traits: [small_frame]}}
    expect: {plain: {derived: {carry: 75, attributes: {agility: 6}}}}
  - name: cowboy
    given: {hero: {traits: [cowboy], weapons: [{name: gun, damage: 10}, {name: big, damage: 10, two_handed: true}]}}
    steps:
      - &shot {do: [attack, plain], actor: hero, target: foe, faces: {hit: 41, power: 50}}
      - {<<: *shot, weapon: big}
    expect: {foe: {state: {wounds: [{open: 17}, {open: 11}]}}}
  - name: finesse
    given: {hero: {traits: [finesse], fixed: {ap: 11}}}
    steps: [{fight: []}, {<<: *shot, faces: {hit: 5, power: 50, crit: 2, crit_bonus: 2, endurance: 1}}, *unpaid]
    expect: {foe: {derived: {hp: 277}}}
  - name: kamikaze
    given: {hero: {traits: [kamikaze], fixed: {ap: 3}}}
    steps: [{fight: []}, {do: [act, stance], actor: hero, refused: sonne-no-stance}, &swing {<<: *shot, weapon: club}]
    expect: {hero: {derived: {evasion: 0}}}
  - name: heavy handed
    given: {hero: {traits: [heavy_handed]}}
    steps: [{<<: *swing, faces: {hit: 5, power: 50, crit: 2, crit_bonus: 9, endurance: 1}}]
    expect: {foe: {derived: {hp: 281}}}
  - name: fast shot
    given: {hero: {traits: [fast_shot], fixed: {ap: 4}}}
    steps: [{fight: []}, {<<: *unpaid, location: head, refused: sonne-cannot-aim}, *shot]
  - name: bdsm, on both sides
    given: {hero: {traits: [bdsm]}, foe: {traits: [bdsm]}}
    steps: [{<<: *shot, faces: {hit: 5, power: 50, crit: 2, endurance: 1, limb: 1}}]
    expect: {foe: {derived: {hp: 269}}}
  - name: wild luck, on both sides
    given: {hero: {traits: [wild_luck]}, foe: {traits: [wild_luck]}}
    steps:
      - {<<: *shot, faces: {hit: 15, power: 50, crit: 1, endurance: 1}}
      - {<<: *shot, faces: {hit: 99, charisma: [1, 9]}}
    told: [ChainSuffered]
  - name: specialist
    given: {plain: {traits: [{name: specialist, group: doctor, weaker: [shooter, politician]}]}}
    expect: {plain: {derived: {skills: {medicine: 30, small_guns: 20, speech: 20, fencing: 35}}}}
  - name: civilian specialist
    given: {plain: {traits: [{name: civilian_specialist, group: scout}]}}
    expect: {plain: {derived: {skills: {stealth: 40, small_guns: 15, fencing: 25}}}}
  - name: junkie, a reminder
    given: {pal: {traits: [junkie], state: *hurt}}
    steps: [*drug]
    told: [Reminded]
  - name: rastaman
    given: {pal: {traits: [rastaman], state: *hurt}}
    steps: [*drug]
    expect: {pal: {derived: {hp: 55}}}
  - name: vampire by day
    given: {plain: {traits: [vampire]}}
    expect: {plain: {derived: {attributes: {charisma: 4, intelligence: 4, perception: 4}}}}
  - name: vampire by night
    given: {plain: {traits: [vampire]}}
    steps: [{time: 36000}]
    expect: {plain: {derived: {attributes: {charisma: 6}, skills: {science: 24}}}}
  - name: skilled
    given: {plain: {traits: [skilled], level: 3}}
    steps: [{do: [sheet, level], actor: plain, options: {perk: awareness}, refused: sonne-no-free-perk}]
    expect: {plain: {derived: {unspent_points: 40, skills: {speech: 35}}}}
  - name: gifted
    given: {plain: {traits: [gifted], level: 2}}
    expect: {plain: {derived: {unspent_points: 12, attributes: {luck: 6}, skills: {speech: 20}}}}
  - name: sex appeal
    given: {plain: {traits: [{name: sex_appeal, gender: female}]}}
    expect: {plain: {derived: {attributes: {charisma: 6}}}}
  - name: radioactive
    given: {plain: {traits: [radioactive]}}
    steps: [{do: [gm, radiation], target: plain, amount: 100}]
    expect: {plain: {state: {radiation: 40}, derived: {attributes: {charisma: 4, agility: 4}}}}
    told: [Reminded]
  - name: four eyes
    given: {plain: {traits: [{name: four_eyes, group: mechanic}], state: {conditions: [{id: no_glasses}]}}}
    expect: {plain: {derived: {attributes: {perception: 3}, skills: {mechanics: 30}}}}
  - name: ham fisted
    given: {plain: {traits: [ham_fisted], skill_points: {kung_fu: 5}}}
    steps: [{<<: *shot, actor: plain, faces: {hit: 55, power: 80}}]
    expect: {plain: {derived: {skills: {kung_fu: 55, small_guns: 5, science: 0}}}, foe: {derived: {hp: 294}}}
  - name: mother's darling
    given: {hero: {traits: [mothers_darling]}}
    steps: [*swing]
    expect: {foe: {derived: {hp: 288}}, hero: {derived: {attributes: {intelligence: 6}}}}
  - name: berserk gains AP from a kill and from a wound
    given: {hero: {traits: [berserk]}, foe: {state: {wounds: [{location: body, open: 299}]}}}
    steps:
      - {fight: []}
      - {<<: *swing, faces: {hit: 41, power: 50, rage: 4}}
      - {do: [gm, damage], target: hero, amount: 1}
      - {do: [act, move], actor: hero, options: {hexes: 4}}
    expect: {hero: {derived: {attributes: {endurance: 7}}}}
  - name: berserk gets nothing from drugs and half from food
    given: {pal: {traits: [berserk], state: *hurt, fixed: {survival: 80}}}
    steps: [*drug, {do: [heal, food], actor: hero, target: pal, faces: {test: 50}}]
    expect: {pal: {derived: {hp: 52}}}
  - name: chipped
    given: {hero: {traits: [chipped], tagged: [small_guns]}}
    steps: [{<<: *shot, faces: {luck: 6}}]
    told: [ChipFailed]
  - name: metal implants
    given: {foe: {traits: [metal_implants]}}
    steps: [{<<: *shot, faces: {hit: 5, power: 50, crit: 1, endurance: 6}}]
    expect: {foe: {derived: {hp: 287, attributes: {agility: 4}}}}

  - name: die hard
    given: {foe: {perks: [die_hard], state: {wounds: [{location: body, open: 200}]}}}
    steps: [*shot, *shot]
    expect: {foe: {state: {wounds: [{open: 200}, {open: 15}, {open: 13}]}}}
  - name: awareness
    given: {hero: {perks: [awareness], fixed: {ap: 2}}}
    steps: [{fight: []}, {do: [act, inspect], actor: hero, target: foe}]
    told: [Inspected]
  - name: strong blows at rank 3
    given: {hero: {perks: [strong_blows, strong_blows, strong_blows]}}
    steps: [*swing]
    expect: {foe: {derived: {hp: 278}}}
  - name: caution
    given: {foe: {perks: [caution]}}
    steps: [{fight: []}, {round: []}, *shot, {round: []}, *shot]
    expect: {foe: {state: {wounds: [{open: 12}, {open: 15}]}}}
  - name: comprehension
    given: {plain: {perks: [comprehension]}}
    steps: [{do: [act, read], actor: plain, options: {skill: science}, faces: {amount: 3, test: 9, luck: 25}}]
    expect: {plain: {learned: {science: 6}}}
  - name: drunken master
    given: {foe: {perks: [drunken_master], state: {conditions: [{id: drunk}]}}}
    steps: [*shot]
    expect: {foe: {derived: {hp: 288}}}
  - name: faster healing
    given: {pal: {perks: [faster_healing, faster_healing], state: *hurt}}
    steps: [{time: 86400}]
    expect: {pal: {derived: {hp: 55}}}
  - name: quick actions
    given: {foe: {perks: [quick_actions]}}
    steps: [{fight: [], order: initiative}, {<<: *unpaid, refused: out-of-turn}]
    expect: {foe: {derived: {initiative: 12}}}
  - name: gunner
    given: {hero: {perks: [gunner]}}
    steps: [{<<: *shot, options: {vehicle: 50}}]
    told: [AttackHit]
  - name: healer
    given: {hero: {perks: [healer]}, pal: {state: *hurt}}
    steps: [{do: [heal, dress], actor: hero, target: pal, faces: {test: 20, amount: [1, 4, 5]}}]
    expect: {pal: {derived: {hp: 60}}}
  - name: techie
    given: {hero: {perks: [techie, techie]}, pal: {machine: true, state: *hurt}}
    steps: [{do: [heal, repair], actor: hero, target: pal, faces: {test: 20, amount: [1, 2, 3, 4, 5]}}]
    expect: {pal: {derived: {hp: 65}}}
  - name: herbalist
    given: {hero: {perks: [herbalist]}}
    steps: [{do: [act, cook], actor: hero, faces: {test: 50, amount: [3, 4]}}]
    expect: {hero: {food: [{nutrition: 17}]}}
  - name: kama sutra
    given: {plain: {perks: [kama_sutra]}}
    steps: [{do: [act, check], actor: plain, options: {skill: endurance, intimate: true}, faces: {test: 7}}]
    told: [Reminded]
  - name: racer, a reminder
    given: {plain: {perks: [racer]}}
    steps: [{do: [roll, check], actor: plain, check: driving, faces: {test: 50}}]
    told: [Reminded]
  - name: night vision
    given: {hero: {perks: [night_vision]}}
    steps: [{<<: *shot, options: {darkness: 40}, faces: {hit: 61}}, {<<: *shot, options: {darkness: 40}, faces: {hit: 60, power: 50}}]
    expect: {foe: {derived: {hp: 285}}}
  - name: quick pockets
    given: {hero: {perks: [quick_pockets], fixed: {ap: 2}}}
    steps: [{fight: []}, {do: [act, backpack], actor: hero}]
    told: [GearHandled]
  - name: nurse
    given: {hero: {perks: [nurse]}, pal: {state: &down {wounds: [{location: body, open: 90}]}}}
    steps: [{fight: []}, {do: [heal, revive], actor: hero, target: pal, faces: {test: 50}}]
    expect: {pal: {derived: {hp: 1}}}
  - name: admin
    given: {hero: {perks: [admin]}, pal: {machine: true, state: *down}}
    steps: [{fight: []}, {do: [heal, repair], actor: hero, target: pal, faces: {test: 50}}]
    expect: {pal: {derived: {hp: 1}}}
  - name: stonewall
    given: {foe: {perks: [stonewall]}}
    steps: [{do: [attack, trip], actor: hero, target: foe, faces: {hit: 1, test: 10, footing: 50}}]
    expect: {foe: {state: {conditions: null}}}
  - name: strong back
    given: {plain: {perks: [strong_back, strong_back]}}
    expect: {plain: {derived: {carry: 250}}}
  - name: toughness
    given: {foe: {perks: [toughness, toughness]}}
    steps: [*shot]
    expect: {foe: {derived: {hp: 287}}}
  - name: killer
    given: {hero: {perks: [killer, killer]}}
    steps: [{<<: *shot, faces: {hit: 15, power: 50, crit: 1, endurance: 1}}]
    told: [ChainSuffered]
