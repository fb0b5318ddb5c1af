cast:
  cassia: {defence: dodge}
cases:
  - name: a dodge cancels the hit
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 32}}]
    expect: {cassia: {state: {damage: 0}}}
  - name: an untrained dodge tests half Agility
    given: {medic: {defence: dodge}}
    steps:
      - {do: [attack, standard], actor: heretic, target: medic, faces: {hit: 34, reaction: 15}}
      - {do: [attack, standard], actor: heretic, target: medic, faces: {hit: 34, reaction: 16, damage: 1}}
    expect: {medic: {state: {damage: 3}}}
  - name: auto parries when that is likelier, and dodges shots
    given: {cassia: {defence: auto}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 35}}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 34, reaction: 35, damage: 4}}
    expect: {cassia: {state: {damage: 1}}}
  - name: a shot cannot be parried
    given: {cassia: {defence: parry}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 34, damage: 4}}]
    not_told: [ReactionTaken]
  - name: a dodge takes away the last hits of a burst, one more for each degree
    given: {cassia: {armour: {body: 3}}}
    steps:  # body, body, then the bare arm and head
      - {do: [attack, full], actor: heretic, target: cassia, weapon: gun, faces: {hit: 25, reaction: 22, damage: [4, 5]}}
    expect: {cassia: {state: {damage: 3}}}
  - name: one reaction a round
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}
      - {done: heretic}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: an all-out attacker has no reaction until their next turn
    given: {cassia: {state: {drawn: club}}}
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, all_out], actor: cassia, target: heretic, weapon: club, faces: {hit: 90}}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}
      - {done: heretic}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: the stunned are easier to hit and cannot react
    given: {cassia: {state: {conditions: [{id: stunned, rounds: 1}]}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 70, damage: 1}}]
    expect: {cassia: {state: {damage: 2}}}
  - name: nor can the unaware
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, options: {unaware: true}, faces: {hit: 5, damage: 1}}
    not_told: [ReactionTaken]

  - name: damage waits for the answer
    given: {cassia: {defence: ask}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34}}]
    asks: [defence]
    expect: {cassia: {state: {damage: 0}}}
  - name: the answer uses the faces of the attack
    given: {cassia: {defence: ask}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 53, damage: 2}}
      - {answer: dodge}
    asks: []
    expect: {cassia: {state: {damage: 3}}}
  - name: the end of the round takes the automatic choice
    given: {cassia: {defence: ask}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 35}}
      - {round: []}
    asks: []
    expect: {cassia: {state: {damage: 0}}}
  - name: someone stunned since the question takes the hit
    given: {cassia: {defence: ask}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 2}}
      - {do: [crit, table], target: cassia, damage_type: impact, location: head, amount: 5}
      - {answer: dodge}
    told: [ReactionUnavailable]
    expect: {cassia: {state: {damage: 3}}}
  - name: someone dead since the question takes nothing
    given: {cassia: {defence: ask, fate: 0}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34}}
      - {do: [crit, table], target: cassia, damage_type: impact, location: head, amount: 8}
      - {answer: none}
    asks: []
    expect: {cassia: {state: {damage: 0}}}
  - name: two open questions share the round's one reaction
    given: {cassia: {defence: ask}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 2}}
      - {answer: parry}
      - {answer: dodge}
    expect: {cassia: {state: {damage: 3}}}
