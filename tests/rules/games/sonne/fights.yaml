cases:
  - name: an aimed shot costs 6
    given: {hero: {fixed: {ap: 11}}}
    steps:
      - {fight: []}
      - &miss {do: [attack, plain], actor: hero, target: foe, location: head, faces: {hit: 90}}
      - {<<: *miss, faces: {}, refused: out-of-points}
      - {<<: *miss, location: null}
  - name: walking costs 2 a hex, doubled for each crippled leg
    given: {hero: {fixed: {ap: 9}, state: {limbs: {left_leg: 50, right_leg: 50}}}}
    steps:
      - {fight: []}
      - {do: [act, move], actor: hero}
      - {do: [act, run], actor: hero, refused: out-of-points}
  - name: the prone and the overloaded cannot run
    given: {hero: {state: {conditions: [{id: prone}]}}, pal: {load: 151}}
    steps:
      - {do: [act, run], actor: hero, refused: sonne-cannot-run}
      - {do: [act, run], actor: pal, refused: sonne-overloaded}
      - {do: [act, stand], actor: hero}
      - {do: [act, run], actor: hero}
  - name: the first test after a run is at -20
    steps:
      - {do: [act, run], actor: hero}
      - {do: [act, foresight], actor: hero, target: foe, faces: {test: 61}}
    expect: {foe: {state: {conditions: null}}, hero: {state: {conditions: null}}}
  - name: bleeding builds one wound, a point a round
    given: {pal: {state: {conditions: [{id: bleeding}]}}}
    steps: [{fight: []}, {round: []}, {round: []}]
    expect: {pal: {state: {wounds: [{open: 2}]}}}
  - name: shock halves the next turn only
    given: {foe: {state: {conditions: [{id: shock, rounds: 1}]}}}
    steps:
      - {fight: []}
      - {next: []}
      - {do: [act, run], actor: foe, distance: 4, refused: out-of-points}
      - {round: []}
      - {next: []}
      - {do: [attack, plain], actor: foe, target: pal, faces: {hit: 90}}
  - name: recovery is tested at the stated interval
    given: {foe: {state: {conditions: [{id: pain_shock, value: 2}]}}}
    steps:
      - {fight: []}
      - {round: []}
      - {round: [], faces: {recovery: 6}}
      - {round: []}
      - {round: [], faces: {recovery: 5}}
    expect: {foe: {state: {conditions: null}}}
  - name: the winded recover only after a turn of rest
    given: {hero: {state: {conditions: [{id: winded}]}}}
    steps:
      - {fight: []}
      - {do: [act, move], actor: hero}
      - {round: []}
      - {round: [], faces: {recovery: 5}}
    expect: {hero: {state: {conditions: null}}}
  - name: a stance adds armour class until the next own turn
    steps:
      - {fight: []}
      - {do: [act, stance], actor: hero, faces: {test: 80}}
      - {next: []}
      - {do: [attack, plain], actor: foe, target: hero, faces: {hit: 73}}
      - {round: []}
    expect: {hero: {derived: {hp: 30}, state: {conditions: null}}}
    told: [StanceTaken]
  - name: foresight denies evasion to one attack from anyone
    given: {pal: {fixed: {evasion: 50}}}
    steps:
      - {do: [act, foresight], actor: hero, target: pal, faces: {test: 80}}
      - &blow {do: [attack, plain], actor: foe, target: pal, faces: {hit: 41, power: 50}}
      - *blow
    expect: {pal: {state: {wounds: [{open: 15}, {open: 10}]}}}
  - name: a trip is Strength against Strength
    steps:
      - {do: [attack, trip], actor: hero, target: pal, faces: {hit: 5, test: 5}}
      - {do: [attack, trip], actor: hero, target: foe, faces: {hit: 5, test: 6}}
    expect: {pal: {state: {conditions: null}}, foe: {state: {conditions: [{id: prone}]}}}
  - name: inspecting needs a test
    steps: [{do: [act, inspect], actor: hero, target: foe, faces: {test: 61}}]
    not_told: [Inspected]

  - name: low Strength may drop the weapon and fall
    given: {hero: {attributes: {strength: 2}}}
    steps: [{<<: *miss, faces: {flaw: [6, 6]}}]
    expect: {hero: {state: {conditions: [{id: disarmed}, {id: prone}]}}}
  - name: low Perception may lose the action
    given: {hero: {attributes: {perception: 2}}}
    steps: [{<<: *miss, faces: {flaw: 6}}]
    told: [FlawStruck]
  - name: low Intelligence must work out a gun, but not a club
    given: {hero: {attributes: {intelligence: 2}}}
    steps: [{<<: *miss, faces: {flaw: 6}}, {<<: *miss, weapon: club}]
    told: [FlawStruck, AttackMissed]
  - name: low Endurance may faint at any wound
    given: {pal: {attributes: {endurance: 2}}}
    steps: [{do: [gm, damage], target: pal, amount: 1, faces: {flaw: 6}}]
    expect: {pal: {state: {conditions: [{id: unconscious}]}}}
  - name: low Luck draws critical events, and 3 is low for the gifted
    given: {pal: {attributes: {luck: 2}, traits: [gifted]}}
    steps: [{<<: *blow, faces: {hit: 10, power: 10, crit: 1, endurance: 1}}]
    told: [ChainSuffered]
