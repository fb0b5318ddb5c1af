# Of those who join a fight, the first named is the fastest.
cases:
  - name: the slowest declares first
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, refused: out-of-turn}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {ann: {derived: {hp: 12}}}
    told: [Declared]
    not_told: [AttackBegan]

  - name: the fastest acts first
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 8, soak: 90}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 0}}}
    told: [PlanDropped]

  - name: a wound taken earlier in the round hinders the slower
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 15, tens: 9}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 1, soak: 90}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 4}}}

  - name: whoever attacks has no defence
    given: {bob: {defence: dodge}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: one defence meets every attack of the round
    steps:
      - {fight: [ann, cid, bob], faces: {initiative: [90, 50, 10]}}
      - {do: [act, dodge], actor: bob, faces: {defence: [40, 41]}}
      - {do: [attack, attack], actor: cid, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a declared defence takes its own modifiers
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, dodge], actor: bob, modifier: 10, advantage: 1, faces: {defence: 90, tens: 5}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
    expect: {bob: {derived: {hp: 12}}}

  - name: the silent use their standing defence
    given: {bob: {defence: dodge}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {next: []}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a round does not stop to ask
    given: {bob: {defence: ask}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {next: []}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 40}}
    expect: {bob: {derived: {hp: 12}}}
    asks: []

  - name: a standing flight runs unattacked
    given: {bob: {defence: flee}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {round: [], faces: {defence: 50}}
    told: [FlightTried]

  - name: a repeated attack covers silence
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, options: {repeat: true}, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [act, wait], actor: ann}
      - {round: [], faces: {hit: 55, damage: 3, soak: 90}}
    expect: {ann: {derived: {hp: 6}}}

  - name: a plain attack is not repeated
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [act, wait], actor: ann}
      - {round: []}
    expect: {ann: {derived: {hp: 8}}}

  - name: repeating stops when the target falls
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, options: {repeat: true}, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [act, wait], actor: ann}
      - {round: []}
    expect: {ann: {derived: {hp: 0}}}
    asks: []

  - name: a new declaration ends the repeating
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, options: {repeat: true}, faces: {hit: 90}}
      - {do: [act, wait], actor: ann}
      - {do: [act, wait], actor: bob}
      - {do: [act, wait], actor: ann}
      - {round: []}
    expect: {ann: {derived: {hp: 12}}}

  - name: everyone can declare together, and the last resolves the round
    settings: {declarations: together}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 3, soak: 90}}
    expect: {ann: {derived: {hp: 10}}, bob: {derived: {hp: 8}}}

  - name: declaring together keeps the order of action
    settings: {declarations: together}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 8, soak: 90}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 0}}}

  - name: a declaration can change until someone faster has spoken
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann}
      - {do: [act, dodge], actor: bob, faces: {defence: 40}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 12}}}

  - name: but not afterwards
    steps:
      - {fight: [ann, bob, cid], faces: {initiative: [90, 50, 10]}}
      - {do: [act, wait], actor: cid}
      - {do: [act, wait], actor: bob}
      - {do: [act, dodge], actor: cid, refused: duel-declaration-fixed}

  - name: declared together, it can change until the round resolves
    settings: {declarations: together}
    steps:
      - {fight: [ann, bob, cid], faces: {initiative: [90, 50, 10]}}
      - {do: [act, wait], actor: bob}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55}}
      - {do: [act, dodge], actor: bob, faces: {defence: 40}}
      - {do: [act, wait], actor: cid}
    expect: {bob: {derived: {hp: 12}}}

  - name: one who yields acts last
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [act, yield], actor: ann}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 8, soak: 90}}
    expect: {ann: {derived: {hp: 0}}, bob: {derived: {hp: 12}}}

  - name: one can yield to a single fighter
    steps:
      - {fight: [ann, bob, cid], faces: {initiative: [90, 50, 10]}}
      - {do: [attack, attack], actor: cid, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [act, yield], actor: ann, target: bob}
      - {do: [attack, attack], actor: ann, target: cid, faces: {hit: 11, damage: 8, soak: 90}}
    expect: {ann: {derived: {hp: 8}}, cid: {derived: {hp: 0}}}

  - name: yielding gives up the right to cover
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, weapon: pistol, faces: {hit: 30, damage: 5, soak: 90}}
      - {do: [act, yield], actor: ann}
      - {do: [act, dodge], actor: ann}
    expect: {ann: {derived: {hp: 8}}}

  - name: yielding lasts one round
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, wait], actor: bob}
      - {do: [act, yield], actor: ann}
      - {do: [act, wait], actor: ann}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 11, damage: 8, soak: 90}}
    expect: {ann: {derived: {hp: 12}}, bob: {derived: {hp: 0}}}

  - name: nobody yields to the faster
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, yield], actor: bob, target: ann, refused: duel-yield-to-faster}

  - name: a stun that ends on their turn still costs the round
    given: {bob: {defence: dodge, state: {conditions: [{id: stunned, rounds: 1}]}}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {next: []}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}, state: {conditions: []}}}

  - name: anything else is left to the GM
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, declare], actor: bob, options: {text: cuts the rope}}
      - {do: [act, wait], actor: ann}
    told: [Improvised]

  - name: an impossible face is refused when it is declared
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, refused: face-impossible, faces: {hit: 101}}
      - {do: [attack, attack], actor: bob, target: ann, refused: face-impossible, faces: {damage: 9}}
    not_told: [Declared]

  - name: a fighter attacks only those in the fight
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: cid, refused: not-fighting}

  - name: outside a fight there is no round to wait out
    steps:
      - {do: [act, wait], actor: bob, refused: duel-fight-only}
      - {do: [act, yield], actor: bob, refused: duel-fight-only}

  - name: a fight that ends drops its declarations
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [attack, attack], actor: bob, target: ann, faces: {hit: 11, damage: 8, soak: 90}}
      - {end: []}
    expect: {ann: {derived: {hp: 12}}}
