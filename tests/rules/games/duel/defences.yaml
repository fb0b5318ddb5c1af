# Of those who join a fight, the first named is the fastest.
cases:
  - name: an equal dodge avoids the blow
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a failed dodge does not
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 41, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a better attack beats a dodge
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 27, defence: 21, damage: [5, 1], soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a miss needs no dodge
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 56}}
    expect: {bob: {derived: {hp: 12}}}

  - name: an arrow can be dodged
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bow, faces: {hit: 35, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a bullet cannot
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 30, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: nor can a blast
    given: {bob: {defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bomb, faces: {hit: 20, damage: [2, 2]}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a weapon can be marked as dodgeable
    given: {bob: {defence: dodge}, ann: {weapons: [{name: spell, skill: throwing, damage: 1d6, type: ultimate, dodgeable: true}]}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 20, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: the faster can take cover from a bullet
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 30}}
      - {do: [act, dodge], actor: bob, faces: {defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: cover is opposed like a dodge
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 15, damage: [5, 1], soak: 90}}
      - {do: [act, dodge], actor: bob, faces: {defence: 40}}
    expect: {bob: {derived: {hp: 8}}}

  - name: the slower cannot take cover
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, dodge], actor: bob}
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 30, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a parry is hindered
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 20, tens: 7, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: an equal parry loses
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 55, tens: 1, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}
    asks: []

  - name: a better parry wins and offers a riposte
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
    expect: {bob: {derived: {hp: 12}}}
    asks: [riposte]

  - name: parrying a miss earns a riposte too
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 90, defence: 55, tens: 1}}
    asks: [riposte]

  - name: if both fail nothing happens
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 90, defence: 56, tens: 1}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}
    asks: []

  - name: a brawler parries with Brawl
    given: {bob: {defence: parry, skills: {brawl: 80}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40, tens: 1}}
    expect: {bob: {derived: {hp: 12}}}

  - name: the disarmed parry with Brawl
    given: {bob: {defence: parry, state: {conditions: [{id: disarmed, applies_to: [sword, club]}]}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: only a close blow can be parried
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bow, faces: {hit: 35, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a riposte at once is hindered and undefended
    given: {ann: {defence: dodge}, bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {answer: riposte, faces: {hit: 15, tens: 4, damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 8}}, bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: waiting gives one attack an advantage
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {answer: bide}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 95, tens: 4, damage: 5, soak: 90}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 95}}
    expect: {ann: {derived: {hp: 8}}}

  - name: attacking without an answer takes the advantage
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 95, tens: 4, damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 8}}}
    asks: []

  - name: the advantage is against that opponent only
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {do: [attack, attack], actor: bob, target: cid, faces: {hit: 95}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: the advantage does not outlast the moment
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {time: 60}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}
    asks: []

  - name: a sheet can always riposte at once
    given: {bob: {defence: parry, riposte: now}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: [55, 15], defence: 27, tens: [1, 4], damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 8}}}
    asks: []

  - name: a sheet can always wait
    given: {bob: {defence: parry, riposte: later}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: [{id: opening}]}}}
    asks: []

  - name: in a fight the advantage comes next round
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, parry], actor: bob, faces: {defence: 27, tens: 1}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 95, tens: 4, damage: 5, soak: 90}}
      - {do: [act, wait], actor: ann}
    expect: {ann: {derived: {hp: 8}}}
    asks: []

  - name: and is gone the round after
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, parry], actor: bob, faces: {defence: 27, tens: 1}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
      - {round: []}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 95}}
      - {do: [act, wait], actor: ann}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: the fallen lose their riposte
    given: {bob: {defence: parry}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 27, tens: 1}}
      - {do: [gm, damage], target: bob, amount: 12, damage_type: lethal}
      - {answer: riposte}
    expect: {ann: {derived: {hp: 12}}}
    told: [QuestionMoot]
    asks: []

  - name: the faster flee on a plain success
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob}
      - {do: [act, flee], actor: bob, faces: {defence: 50}}
    expect: {bob: {derived: {hp: 12}}}
    told: [OutOfReach]

  - name: a failed flight spends the action
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [act, flee], actor: bob, faces: {defence: 51}}
    expect: {bob: {derived: {hp: 8}}}

  - name: the slower flee by an opposed roll, and win a tie
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, flee], actor: bob, faces: {defence: 50}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a better attack catches the slower
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, flee], actor: bob, faces: {defence: 50}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 27, damage: [5, 1], soak: 90}}
    expect: {bob: {derived: {hp: 8}}}
    not_told: [FlightTried]

  - name: one who was caught still runs from the slower
    steps:
      - {fight: [ann, bob, cid], faces: {initiative: [90, 50, 10]}}
      - {do: [attack, attack], actor: cid, target: bob}
      - {do: [act, flee], actor: bob, faces: {defence: [60, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}
    told: [OutOfReach]

  - name: flight does not outrun an arrow
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: bow, faces: {hit: 35, damage: 5, soak: 90}}
      - {do: [act, flee], actor: bob, faces: {defence: 50}}
    expect: {bob: {derived: {hp: 8}}}

  - name: the distance lasts for that round
    steps:
      - {fight: [bob, ann], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob}
      - {do: [act, flee], actor: bob, faces: {defence: 50}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [act, wait], actor: bob}
    expect: {bob: {derived: {hp: 8}}}

  - name: outside a fight flight is opposed
    given: {bob: {defence: flee}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 27, defence: 50, damage: [5, 1], soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 50}}
    expect: {bob: {derived: {hp: 8}}}

  - name: auto dodges when that is likelier
    given: {bob: {defence: auto}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: auto parries when that is likelier
    given: {bob: {defence: auto, skills: {fencing: 80}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40, tens: 1}}
    expect: {bob: {derived: {hp: 12}}}
    asks: [riposte]

  - name: ask waits for the defender
    given: {bob: {defence: ask}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}
    asks: [defence]

  - name: the answer uses the attack's faces
    given: {bob: {defence: ask}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 41, damage: 5, soak: 90}}
      - {answer: dodge}
    expect: {bob: {derived: {hp: 8}}}

  - name: nobody is asked when no defence could help
    given: {bob: {defence: ask}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: pistol, faces: {hit: 30, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}
    asks: []

  - name: an attacker who fell meanwhile does not strike
    given: {bob: {defence: ask}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob}
      - {do: [gm, damage], target: ann, amount: 12, damage_type: lethal}
      - {answer: none}
    expect: {bob: {derived: {hp: 12}}}
    told: [QuestionMoot]
    asks: []

  - name: outside a fight a defence is not declared
    steps:
      - {do: [act, dodge], actor: bob, refused: duel-standing-defence}
