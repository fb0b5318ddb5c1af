cases:
  - name: a grapple needs a hard success
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 28}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a grapple then pits Strength, with an advantage, against Strength
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: grappled}]}}}

  - name: a stronger roll resists a grapple
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [40, 25], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: equal grades go to the stronger
    given: {bob: {attributes: {strength: 49}}}
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [40, 40], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: grappled}]}}}

  - name: a dead heat changes nothing
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [40, 40], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: if both fail the grapple does not hold
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 95], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a named weapon chooses the skill
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, weapon: fists, faces: {hit: 21}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a manoeuvre must beat the defence
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, defence: 20}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: the held neither attack nor defend
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, defence: 90, test: [40, 90], tens: 4}}
      - {do: [attack, attack], actor: bob, target: ann, refused: duel-held}
      - {do: [attack, attack], actor: cid, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: escape is Strength against Strength
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
      - {do: [act, escape], actor: bob, faces: {test: [25, 50]}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a lost contest leaves the hold
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
      - {do: [act, escape], actor: bob, faces: {test: [50, 25]}}
      - {do: [act, escape], actor: bob, faces: {test: 51}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: grappled}]}}}

  - name: the holder can let go
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
      - {do: [act, release], actor: ann}
      - {do: [act, release], actor: ann, refused: duel-holds-nobody}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a holder who falls lets go
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
      - {do: [gm, damage], target: ann, amount: 12, damage_type: lethal}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: nobody is grappled twice by one holder
    steps:
      - {do: [attack, grapple], actor: ann, target: bob, faces: {hit: 27, test: [90, 90], tens: 4}}
      - {do: [attack, grapple], actor: ann, target: bob, refused: duel-already}

  - name: a ram needs a hard success
    steps:
      - {do: [attack, ram], actor: ann, target: bob, faces: {hit: 28}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: a ram floors the target
    steps:
      - {do: [attack, ram], actor: ann, target: bob, faces: {hit: 27, test: [40, 56], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: prone}]}}}

  - name: a ram is resisted by Build
    steps:
      - {do: [attack, ram], actor: ann, target: bob, faces: {hit: 27, test: [40, 55], tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: the fallen cannot flee
    steps:
      - {do: [attack, ram], actor: ann, target: bob, faces: {hit: 27, test: [40, 56], tens: 9}}
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, flee], actor: bob, refused: duel-prone}

  - name: the fallen can stand
    steps:
      - {do: [attack, ram], actor: ann, target: bob, faces: {hit: 27, test: [40, 56], tens: 9}}
      - {do: [act, stand], actor: bob}
      - {do: [act, stand], actor: bob, refused: lacks-condition}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: disarming needs a hard success
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 28}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: disarming needs Fencing
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, weapon: fists, refused: duel-wrong-weapon}

  - name: a disarmed weapon cannot be used
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 27}}
      - {do: [attack, attack], actor: bob, target: ann, weapon: sword, refused: duel-weapon-dropped}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: disarmed, applies_to: [sword]}]}}}

  - name: the next weapon becomes the default
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 27}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 8}, state: {blunt: 4}}}

  - name: a weapon can be picked up
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 27}}
      - {do: [act, pick_up], actor: bob}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 8}, state: {lethal: 4}}}

  - name: the declared weapon is the one knocked away
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, weapon: pistol}
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 27}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 12}, state: {conditions: [{id: disarmed, applies_to: [pistol]}]}}}
    told: [PlanDropped]

  - name: the unarmed cannot be disarmed
    given: {bob: {weapons: []}}
    steps:
      - {do: [attack, disarm], actor: ann, target: bob, refused: duel-unarmed}

  - name: snatching needs a hard success in Brawl
    steps:
      - {do: [attack, snatch], actor: ann, target: bob, faces: {hit: 21}}
      - {do: [attack, snatch], actor: ann, target: bob, weapon: sword, refused: duel-wrong-weapon}
    not_told: [StrengthTried]

  - name: a snatched weapon changes hands
    given: {ann: {weapons: [{name: sword, skill: fencing, damage: 1d8}]}, bob: {weapons: [{name: sword, skill: fencing, damage: 1d8}]}}
    steps:
      - {do: [attack, snatch], actor: ann, target: bob, faces: {hit: 20, test: [90, 90], tens: 4}}
    expect: {ann: {weapons: [{name: sword}, {name: sword 2}]}, bob: {weapons: []}}

  - name: a stronger grip keeps the weapon
    given: {ann: {weapons: [{name: sword, skill: fencing, damage: 1d8}]}, bob: {weapons: [{name: sword, skill: fencing, damage: 1d8}]}}
    steps:
      - {do: [attack, snatch], actor: ann, target: bob, faces: {hit: 20, test: [40, 25], tens: 9}}
    expect: {bob: {weapons: [{name: sword}]}}

  - name: a hard success in Fencing knocks out
    steps:
      - {do: [attack, knockout], actor: ann, target: bob, faces: {hit: 28}}
      - {do: [attack, knockout], actor: ann, target: bob, faces: {hit: 27, hours: 2}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: unconscious, seconds: 7200}]}}}

  - name: Brawl needs a legendary success
    steps:
      - {do: [attack, knockout], actor: ann, target: bob, weapon: fists, faces: {hit: 9}}
      - {do: [attack, knockout], actor: ann, target: bob, weapon: fists, faces: {hit: 8, hours: 1}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: unconscious}]}}}

  - name: they wake with the health they had
    given: {bob: {state: {blunt: 5}}}
    steps:
      - {do: [attack, knockout], actor: ann, target: bob, faces: {hit: 27, hours: 2}}
      - {time: 7200}
    expect: {bob: {derived: {hp: 7}, state: {conditions: []}}}
