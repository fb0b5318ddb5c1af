cases:
  - name: a runner is shot at -20 and struck at +20
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, run], actor: cassia}
      - {do: [act, move], actor: cassia, refused: out-of-points}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 70, damage: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: until their next turn
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, run], actor: cassia}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 23}}
      - {done: heretic}
    expect: {cassia: {state: {damage: 0, conditions: null}}}
  - name: a run is six times the Agility Bonus
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, run], actor: cassia, distance: 19, refused: heresy-too-far}
      - {do: [act, run], actor: cassia, distance: 18}
  - name: leaving melee gives a free attack
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, move], actor: cassia, options: {engaged: true}}
      - {answer: [null], picked: [heretic], faces: {hit: 50, damage: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: disengaging is a full action
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, disengage], actor: cassia}
      - {do: [act, move], actor: cassia, refused: out-of-points}
    asks: []
  - name: a delayed half action is spent once, out of turn
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, delay], actor: cassia}
      - {done: cassia}
      - {do: [attack, semi], actor: cassia, target: heretic, refused: out-of-turn}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: out-of-turn}
    expect: {heretic: {state: {damage: 1}}}
  - name: it is lost with the round
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, delay], actor: cassia}
      - {round: []}
    expect: {cassia: {state: {conditions: null}}}
  - name: a grapple is a Weapon Skill test
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 51}}
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
    expect: {cassia: {state: {conditions: [{id: grappled}]}}, heretic: {state: {conditions: [{id: grappling}]}}}
  - name: it can be dodged
    given: {cassia: {defence: auto}}
    steps: [{do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50, reaction: 32}}]
    expect: {cassia: {state: {conditions: null}}}
  - name: the holder deals unarmed damage on a won Strength test
    given: {cassia: {armour: 0}}
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {do: [act, grapple], actor: heretic, faces: {strength: [31, 99]}}
      - {do: [act, grapple], actor: heretic, faces: {strength: [30, 31], damage: 5}}
    expect: {cassia: {state: {damage: 2}}}
  - name: or throws
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {do: [act, grapple], actor: heretic, options: {throw: true}, faces: {strength: [10, 30]}}
    expect: {cassia: {state: {conditions: [{id: prone}]}}, heretic: {state: {conditions: null}}}
  - name: the held can only try to break free
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-restrained}
      - {do: [act, escape], actor: cassia, faces: {strength: [30, 10]}}
      - {do: [act, escape], actor: cassia, faces: {strength: [10, 30]}}
    expect: {cassia: {state: {conditions: null}}, heretic: {state: {conditions: null}}}
  - name: others get +20 against them, and they cannot react
    given: {heretic: {defence: auto}}
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {do: [attack, standard], actor: medic, target: heretic, faces: {hit: 50, damage: 1}}
    told: [HitsScored]
    not_told: [ReactionTaken]
  - name: a hold ends with its holder
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {do: [crit, table], target: heretic, damage_type: explosive, location: head, amount: 6}
    expect: {cassia: {state: {conditions: null}}}
  - name: and with the fight
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 50}}
      - {end: []}
    expect: {cassia: {state: {conditions: null}}}
