cases:
  - name: damage is the base scaled by power less defence
    given: {foe: {armour: 30}}
    steps: [&shot {do: [attack, plain], actor: hero, target: foe, faces: {hit: 41, power: 50}}]
    expect: {foe: {state: {wounds: [{location: body, open: 12}]}}}
  - name: a roll above the skill misses
    steps: [{<<: *shot, faces: {hit: 81}}]
    told: [AttackMissed]
    expect: {foe: {derived: {hp: 300}}}
  - name: the last digit gives the location, and each hit is its own wound
    steps:
      - {<<: *shot, faces: {hit: 16, power: 10}}
      - {<<: *shot, faces: {hit: 17, power: 10}}
      - {<<: *shot, faces: {hit: 18, power: 10}}
      - {<<: *shot, faces: {hit: 19, power: 10}}
      - {<<: *shot, faces: {hit: 20, power: 10}}
    expect:
      foe:
        state:
          wounds: [{location: left_leg}, {location: right_leg}, {location: left_arm}, {location: right_arm}, {location: head}]
  - name: a separate die may give the location
    settings: {location_die: true}
    steps: [{<<: *shot, faces: {hit: 41, location: 10, power: 50}}]
    expect: {foe: {state: {wounds: [{location: head}]}}}
  - name: the hit roll may serve as the power roll
    settings: {power_from_hit: true}
    steps: [{<<: *shot, faces: {hit: 41}}]
    expect: {foe: {derived: {hp: 286}}}
  - name: a hit for nothing makes no wound
    given: {foe: {armour: 200}}
    steps: [*shot]
    expect: {foe: {state: {wounds: null}}}
  - name: evasion defends
    steps: [{<<: *shot, target: plain, faces: {hit: 41, power: 24}}]
    expect: {plain: {derived: {hp: 20}}}
  - name: Strength adds 20 a point in melee, and a fist deals 3
    given: {hero: {attributes: {strength: 8}}}
    steps: [{<<: *shot, weapon: fists, faces: {hit: 41, power: 40}}]
    expect: {foe: {derived: {hp: 294}}}
  - name: a calibre gives the damage
    given: {hero: {weapons: [{name: gun, ammo: buckshot, skill: small_guns, efficiency: 50}]}}
    steps: [*shot]
    expect: {foe: {derived: {hp: 276}}}
  - name: dice are rolled as the base
    given: {hero: {weapons: [{name: gun, skill: small_guns, damage: 2d6}]}}
    steps: [{<<: *shot, faces: {hit: 41, power: 50, damage: [3, 5]}}]
    expect: {foe: {derived: {hp: 288}}}
  - name: armour class scales the skill before the modifier
    given: {foe: {armour_class: 2}}
    steps:
      - {<<: *shot, location: head, modifier: 10, faces: {hit: 51}}
      - {<<: *shot, location: head, modifier: 10, faces: {hit: 50, power: 50}}
    expect: {foe: {state: {wounds: [{location: head, open: 15}]}}}
  - name: armour class 10 leaves no skill
    given: {foe: {armour_class: 9}}
    steps: [{<<: *shot, location: eyes, faces: {hit: 1}}]
    told: [AttackMissed]
  - name: only an aimed hit meets zone armour
    given: {foe: {armour: {general: 50, head: 0, legs: 20}}}
    steps:
      - {<<: *shot, faces: {hit: 40, power: 50}}
      - {<<: *shot, location: head}
      - {<<: *shot, location: left_leg}
      - {<<: *shot, location: left_arm}
    expect: {foe: {state: {wounds: [{open: 10}, {open: 15}, {open: 13}, {open: 10}]}}}
  - name: within Perception is +10, and each hex beyond range is -5
    steps:
      - {<<: *shot, distance: 5, faces: {hit: 90, power: 50}}
      - {<<: *shot, distance: 6, faces: {hit: 81}}
      - {<<: *shot, distance: 12, faces: {hit: 71}}
      - {<<: *shot, distance: 12, faces: {hit: 70, power: 50}}
    expect: {foe: {derived: {hp: 270}}}
  - name: Perception may count by the point
    settings: {close_range: per_point}
    steps: [{<<: *shot, distance: 2, modifier: -50, faces: {hit: 60, power: 50}}]
    told: [AttackHit]
  - name: a throw uses Strength for its range bonus, and none for its power
    given: {hero: {attributes: {strength: 8}}}
    steps: [{do: [attack, throw], actor: hero, target: foe, weapon: club, distance: 8, faces: {hit: 90, power: 50}}]
    expect: {foe: {derived: {hp: 285}}}
  - name: each full hundred of efficiency is a chance to wear the armour afterwards
    given: {foe: {armour: 30}, hero: {weapons: [{name: gun, skill: small_guns, damage: 10, efficiency: 200}]}}
    steps: [{<<: *shot, faces: {hit: 41, power: 50, wear: [20, 21], wear_amount: 7}}]
    expect: {foe: {armour: 23, derived: {hp: 268}}}
  - name: efficiency of exactly 100 wears nothing
    given: {foe: {armour: 10}, hero: {weapons: [{name: gun, skill: small_guns, damage: 10, efficiency: 60}]}}
    steps: [*shot]
    expect: {foe: {armour: 10, derived: {hp: 280}}}
  - name: a critical miss tests Charisma and applies nothing
    given: {hero: {fixed: {small_guns: 200}}}
    steps: [{<<: *shot, faces: {hit: 97, charisma: 10}}]
    told: [FateTested]
    expect: {foe: {derived: {hp: 300}}, hero: {state: {conditions: null}}}
  - name: the dead cannot be attacked
    given: {foe: {state: {conditions: [{id: dead}]}}}
    steps: [{<<: *shot, faces: {}, refused: target-dead}]
  - name: pain and a crippled arm lower the skill
    given: {hero: {state: {limbs: {right_arm: 50}, conditions: [{id: pain_shock}]}}}
    steps:
      - {<<: *shot, faces: {hit: 41}}
      - {<<: *shot, options: {left: true}}
    expect: {foe: {derived: {hp: 285}}}
  - name: a destroyed arm holds no two-handed weapon
    given: {hero: {state: {limbs: {left_arm: 100}}, weapons: [{name: gun, damage: 5, two_handed: true}]}}
    steps: [{<<: *shot, faces: {}, refused: sonne-arm-destroyed}]
  - name: a dropped weapon must be picked up
    given: {hero: {state: {conditions: [{id: disarmed}]}}}
    steps:
      - {<<: *shot, faces: {}, refused: sonne-disarmed}
      - {do: [act, pick_up], actor: hero}
      - *shot
    told: [AttackHit]
  - name: a magazine runs out and is reloaded
    given: {hero: {weapons: [{name: gun, skill: small_guns, damage: 10, magazine: 1}]}}
    steps:
      - *shot
      - {<<: *shot, faces: {}, refused: sonne-no-ammo}
      - {do: [act, reload], actor: hero}
      - *shot
    expect: {foe: {derived: {hp: 270}}}
  - name: a mechanic swings a tool at -20
    given: {hero: {fixed: {fencing: 10}, weapons: [{name: wrench, kind: tool, damage: 10}]}}
    steps: [{<<: *shot, faces: {hit: 41}}, {<<: *shot, faces: {hit: 40, power: 50}}]
    expect: {foe: {derived: {hp: 285}}}
  - name: a scientist fires a launcher for 2 AP more
    given: {hero: {fixed: {science: 70, ap: 13}, weapons: [{name: tube, kind: launcher, damage: 10}]}}
    steps:
      - {fight: []}
      - {<<: *shot, faces: {hit: 65, power: 50}}
      - {<<: *shot, faces: {}, refused: out-of-points}
    told: [AttackHit]
  - name: a weapon of accuracy 0 needs no roll, but must reach
    given: {hero: {weapons: [{name: arc, skill: energy_weapons, damage: 10, range: 3, accuracy: 0}]}}
    steps:
      - {<<: *shot, distance: 4, faces: {}, refused: sonne-out-of-range}
      - {<<: *shot, faces: {location: 6, power: 50}}
    expect: {foe: {state: {wounds: [{location: left_leg, open: 15}]}}}

  - name: a burst lands the spread's share of the other bullets
    given: &automatic {hero: {weapons: [{name: gun, skill: small_guns, damage: 10, burst: 5, magazine: 7}]}}
    steps:
      - &burst
        do: [attack, burst]
        actor: hero
        target: foe
        faces: {hit: 41, steady: 41, spread: 74, power: [50, 20, 30], location: [1, 10]}
    expect:
      foe: {state: {wounds: [{open: 15}, {open: 12}, {location: head, open: 13}]}}
      hero: {state: {fired: {gun: 5}}}
  - name: steadiness makes up for a miss
    given: *automatic
    steps: [{<<: *burst, faces: {hit: 90, steady: 40, spread: 25, power: 20, location: 1}}]
    expect: {foe: {derived: {hp: 288}}}
  - name: armour class narrows the spread
    given: {<<: *automatic, foe: {armour_class: 2}}
    steps: [{<<: *burst, faces: {hit: 41, steady: 90, spread: 34, power: 50}}]
    expect: {foe: {derived: {hp: 285}}}
  - name: the spread may be a share of all the bullets
    given: *automatic
    settings: {burst_share: all_bullets}
    steps: [{<<: *burst, faces: {hit: 41, steady: 90, spread: 39, power: 50}}]
    expect: {foe: {derived: {hp: 285}}}
  - name: a burst needs a burst size
    steps: [{<<: *burst, faces: {}, refused: sonne-no-burst}]

  - name: a charge adds 10 power a hex, at +2 armour class for the run
    steps:
      - &charge {do: [attack, charge], actor: hero, target: foe, weapon: club, options: {hexes: 5}, faces: {hit: 65}}
      - {<<: *charge, faces: {hit: 64, power: 50}}
    expect: {foe: {derived: {hp: 280}}}
  - name: paying 2 AP after the run lifts the penalty
    given: {hero: {fixed: {ap: 11}}}
    steps:
      - {fight: []}
      - {<<: *charge, options: {hexes: 5, settle: true}, faces: {hit: 75, power: 50}}
      - {do: [act, run], actor: hero, refused: out-of-points}
    told: [AttackHit]
  - name: a charging spear gains 10 a hex to critical events
    given: {hero: {weapons: [{name: club, kind: spear, damage: 10}]}}
    steps: [{<<: *charge, faces: {hit: 55, power: 50, crit: 2, endurance: 1}}]
    expect: {foe: {derived: {hp: 276}, state: {conditions: [{id: bleeding}]}}}
  - name: a charge is 3 to 8 hexes
    steps: [{<<: *charge, options: {hexes: 9}, faces: {}, refused: sonne-charge-length}]
  - name: one shot on the run is free, at +5 armour class
    given: {hero: {fixed: {ap: 12}}}
    steps:
      - {fight: []}
      - &running {do: [attack, running], actor: hero, target: foe, options: {hexes: 6}, faces: {hit: 41}}
      - {<<: *running, faces: {}, refused: sonne-one-running-shot}
      - {<<: *shot, faces: {hit: 65}}
    not_told: [AttackHit]
