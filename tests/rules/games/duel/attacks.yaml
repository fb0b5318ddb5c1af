cases:
  - name: a roll over the skill misses
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 56}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a roll equal to the skill hits, less armour
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}, state: {lethal: 4, blunt: 0}}}

  - name: 100 misses whatever the skill
    steps:
      - {do: [attack, attack], actor: ann, target: bob, modifier: 60, faces: {hit: 100}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a modifier moves every threshold
    steps:
      - {do: [attack, attack], actor: ann, target: bob, modifier: 10, faces: {hit: 32, damage: [2, 5], soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: fists use Brawl and deal blunt damage
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: fists, faces: {hit: 41}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: fists, faces: {hit: 40, damage: 3, soak: 90}}
    expect: {bob: {derived: {hp: 10}, state: {blunt: 2}}}

  - name: a throw uses Throwing
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: knife, faces: {hit: 21}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: knife, faces: {hit: 20, damage: 4, soak: 90}}
    expect: {bob: {derived: {hp: 9}, state: {lethal: 3}}}

  - name: a firearm uses Firearms
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 31}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 30, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}, state: {lethal: 4}}}

  - name: a bow uses Archery
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bow, faces: {hit: 36}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: bow, faces: {hit: 35, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}, state: {lethal: 4}}}

  - name: someone with no weapons uses their fists
    given: {ann: {weapons: []}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 40, damage: 3, soak: 90}}
    expect: {bob: {derived: {hp: 10}, state: {blunt: 2}}}

  - name: just over half the skill is a plain success
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 28, damage: 2, soak: 90}}
    expect: {bob: {derived: {hp: 11}}}

  - name: a hard success takes the better of two damage rolls
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 27, damage: [2, 7], soak: 90}}
    expect: {bob: {derived: {hp: 6}}}

  - name: a legendary lethal blow is the maximum and a roll
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 2, soak: 90}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a legendary blunt blow is the maximum
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: club, faces: {hit: 11, soak: 90}}
    expect: {bob: {derived: {hp: 7}}}

  - name: a legendary ultimate blow is the maximum
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bomb, faces: {hit: 4}}
    expect: {bob: {derived: {hp: 4}}}

  - name: bonus damage can be a multiplier
    settings: {bonus_damage: multiplied}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 27, damage: 5, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 2, soak: 90}}
    expect: {bob: {derived: {hp: 3}}}

  - name: bonus damage can be turned off
    settings: {bonus_damage: plain}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 1, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: an advantage keeps the lower tens die
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 1, faces: {hit: 100, tens: 5, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a hindrance can turn a round number into 100
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: -1, faces: {hit: 50, tens: 0}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a tens die of 00 does not help a round number
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 1, faces: {hit: 60, tens: 0}}
    expect: {bob: {derived: {hp: 12}}}

  - name: no more than two advantages count
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 5, faces: {hit: 95, tens: [8, 7]}}
    expect: {bob: {derived: {hp: 12}}}

  - name: the limit on advantages is a setting
    settings: {advantage_limit: 3}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 5, faces: {hit: 95, tens: [8, 7, 4], damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: an advantage can be a second d100
    settings: {advantage_dice: whole}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 1, faces: {hit: [95, 40], damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: nobody attacks themselves
    steps:
      - {do: [attack, attack], actor: ann, target: ann, refused: self-target}

  - name: the dead cannot be attacked
    given: {bob: {state: {conditions: [{id: dead}]}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, refused: target-dead}
