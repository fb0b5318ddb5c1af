cases:
  - name: exactly a third of health does no limb damage
    steps: [&hurt {do: [gm, damage], target: pal, amount: 30}]
    expect: {pal: {derived: {hp: 60}, state: {limbs: null}}}
  - name: more than a third does 2d10 per cent for each full third
    steps: [{<<: *hurt, amount: 60, location: head, faces: {limb: [1, 2, 3, 4]}}]
    expect: {pal: {state: {limbs: {head: 10}}}}
  - name: soak takes the armour's percentage off
    given: {pal: {armour: 30}}
    steps: [{<<: *hurt, amount: 20, soak: true}]
    expect: {pal: {derived: {hp: 76}}}
  - name: an NPC dies at zero
    given: {foe: {state: {wounds: [{location: body, open: 290}]}}}
    steps: [{<<: *hurt, target: foe, amount: 10}]
    expect: {foe: {state: {conditions: [{id: dead}]}}}
  - name: each 10 below zero costs Endurance, but no maximum health
    given: {plain: {state: {wounds: [{location: body, open: 29}]}}}
    steps:
      - {<<: *hurt, target: plain, amount: 10}
      - {<<: *hurt, target: plain, amount: 10}
      - {<<: *hurt, target: plain, amount: 1}
    expect:
      plain:
        derived: {hp: -20, max_hp: 30, attributes: {endurance: 3}}
        state: {conditions: [{id: unconscious}, {id: dying}]}
  - name: death comes when the loss brings Endurance to -1
    given: {pal: {state: {wounds: [{location: body, open: 149}]}}}
    steps: [{<<: *hurt, amount: 1}]
    expect: {pal: {state: {conditions: [{id: dead}]}}}
  - name: a temporary loss does not count toward death
    given: {pal: {state: {limbs: {body: 100}, wounds: [{location: body, open: 148}]}}}
    steps: [{<<: *hurt, amount: 1}]
    not_told: [Died]
  - name: below zero three bandaged points absorb one damage and reopen
    given: &bandaged {pal: {state: {wounds: [{location: body, open: 75, bandaged: 10}]}}}
    steps: [{<<: *hurt, amount: 10}]
    expect: {pal: {state: {wounds: [{open: 84, bandaged: 1}, {open: 7}]}}}
  - name: or one bandaged point absorbs three
    given: *bandaged
    settings: {bandage_rate: one_for_three}
    steps: [{<<: *hurt, amount: 10}]
    expect: {pal: {state: {wounds: [{open: 77, bandaged: 8}, {open: 5}]}}}

  - name: a crippled leg ends evasion
    given: {plain: {state: {limbs: {left_leg: 50}}}}
    expect: {plain: {derived: {evasion: 0}}}
  - name: a crippled body is the same as being winded, not worse
    given: {plain: {state: {limbs: {body: 50}, conditions: [{id: winded}]}}}
    expect: {plain: {derived: {ap: 3}}}
  - name: crippled eyes halve Perception, and destroyed ones leave 1
    given: {plain: {state: {limbs: {eyes: 50}}}, pal: {state: {limbs: {eyes: 100}}}}
    expect: {plain: {derived: {attributes: {perception: 2}}}, pal: {derived: {attributes: {perception: 1}}}}
  - name: a destroyed head takes 5 from three attributes and 30 from tests
    given: {hero: {attributes: {intelligence: 8}, state: {limbs: {head: 100}}}}
    steps: [{do: [attack, plain], actor: hero, target: foe, faces: {hit: 51}}]
    expect: {hero: {derived: {attributes: {intelligence: 3, charisma: 1, perception: 1}}}}
    told: [AttackMissed]

  - name: resistance cuts a dose, and a negative one removes exactly that
    steps:
      - {do: [gm, radiation], target: pal, amount: 300}
      - {do: [gm, radiation], target: pal, amount: -20}
    expect: {pal: {state: {radiation: 250}, derived: {attributes: {strength: 5}}}}
    told: [BandCrossed]
  - name: radiation may lower attributes
    given: {pal: {state: {radiation: 400}}}
    settings: {radiation_sickness: true}
    expect: {pal: {derived: {attributes: {strength: 3, endurance: 4, agility: 3}}}}
  - name: each day sheds its own d10, and two half days make one
    given: {pal: {state: {radiation: 40}}}
    steps:
      - {time: 172800, faces: {decay: [7, 3]}}
      - {time: 43200}
      - {time: 43200, faces: {decay: 5}}
    expect: {pal: {state: {radiation: 25}}}
  - name: resistance cuts a poison's ticks, which build one wound
    steps: [{do: [gm, poison], target: pal}, {time: 5400}, {time: 5400}]
    expect: {pal: {state: {wounds: [{open: 3}], poisons: [{ticks: 10}]}}}
  - name: time asks before poison fells someone
    given: {pal: {state: {poisons: [{damage: 50, ticks: 2}]}}}
    steps: [{time: 7200}]
    asks: [time]
  - name: time asks while someone bleeds, and going on stops it
    given: {pal: {state: {conditions: [{id: bleeding}]}}}
    steps: [{time: 600}, {answer: proceed}]
    expect: {pal: {derived: {hp: 90}, state: {conditions: null}}}
  - name: a day on the road heals the smallest wound, and twice that under bandages
    given: &mending
      pal:
        attributes: {endurance: 9}
        state:
          wounds: [{location: body, open: 5}, {location: head, bandaged: 20}, {location: groin, bandaged: 30}]
          limbs: {head: 45, groin: 45}
          treated: [head]
    steps: [{time: [86400, travel]}]
    expect: {pal: {state: {wounds: [{open: 2}, {bandaged: 14}, {bandaged: 30}], limbs: {head: 35, groin: 45}}}}
  - name: rest heals five times as much, and may do so for each wound
    given: *mending
    settings: {bandage_healing: per_wound}
    steps: [{time: [86400, rest]}]
    expect: {pal: {state: {wounds: [{open: 2}, {bandaged: 5}, {bandaged: 15}], limbs: {head: 25}}}}
  - name: a week of rest returns a point of Endurance
    given: {pal: {state: {lost_endurance: 2}}}
    steps: [{time: [1123200, rest]}]
    expect: {pal: {state: {lost_endurance: 1, rest_days: 6}}}
  - name: a machine does not heal by itself
    given: {pal: {machine: true, state: {wounds: [{location: body, open: 5}]}}}
    steps: [{time: [86400, rest]}]
    expect: {pal: {derived: {hp: 85}}}
  - name: Endurance regained while dying is not lost again for the same wounds
    given: {pal: {state: {wounds: [{location: body, open: 115}], lost_endurance: 1, conditions: [{id: dying, value: 2}]}}}
    steps: [{<<: *hurt, amount: 5}, {<<: *hurt, amount: 1}]
    expect: {pal: {state: {lost_endurance: 2}}}
  - name: a slow poison is met by each day's healing, and so never fells anyone
    given: {pal: {state: {poisons: [{damage: 2, ticks: 60, interval: 86400}]}}}
    steps: [{time: 5184000}]
    expect: {pal: {derived: {hp: 30}, state: {poisons: null, conditions: null}}}
    told: [PoisonEndured, PoisonEnded]
    asks: []
  - name: whoever heals their way back from dying is weakened
    given: {pal: {state: {wounds: [{location: body, open: 91}]}}}
    steps: [{time: 172800}]
    expect: {pal: {derived: {hp: 1}, state: {conditions: [{id: weakened}]}}}
    told: [CameBack]
