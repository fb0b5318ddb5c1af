cases:
  - name: a turn is two half actions or one full action
    steps:
      - {fight: []}
      - {do: [act, move], actor: cassia}
      - {do: [attack, semi], actor: cassia, target: heretic, refused: out-of-points}
      - {do: [attack, standard], actor: cassia, target: heretic, location: head, refused: out-of-points}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
      - {do: [act, aim], actor: cassia, refused: out-of-points}
      - {do: [attack, standard], actor: heretic, target: cassia, refused: out-of-turn}
  - name: a campaign may allow one attack a turn
    settings: {one_attack: true}
    steps:
      - {fight: []}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-already-attacked}
      - {round: []}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
  - name: initiative adds the Agility Bonus
    given: {heretic: {characteristics: {ag: 50}}}
    steps:
      - {fight: [cassia, heretic], order: initiative, faces: {initiative: [6, 5]}}
      - {do: [act, move], actor: cassia, refused: out-of-turn}
      - {do: [act, move], actor: heretic}
  - name: the surprised lose their first turn
    given: {cassia: {state: {conditions: [{id: surprised}]}}}
    steps:
      - {fight: []}
      - {do: [act, move], actor: cassia, refused: actor-helpless}
      - {round: []}
      - {do: [act, move], actor: cassia}
  - name: a stun of one round covers the next turn and ends with it
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [crit, table], target: cassia, damage_type: impact, location: head, amount: 5}
      - {done: heretic}
      - {do: [act, move], actor: cassia, refused: actor-helpless}
      - {done: cassia}
    expect: {cassia: {state: {conditions: []}}}
  - name: short of breath, a turn is one half action
    steps:
      - {do: [crit, table], target: cassia, damage_type: impact, location: body, amount: 1}
      - {fight: []}
      - {do: [attack, aimed], actor: cassia, target: heretic, refused: out-of-points}
      - {round: []}
      - {do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 90}}
  - name: someone flattened by a blast needs a full action to rise
    given: {cassia: {state: {conditions: [{id: prone}, {id: slow_to_rise}]}}}
    steps:
      - {fight: []}
      - {do: [act, stand], actor: cassia}
      - {do: [act, move], actor: cassia, refused: out-of-points}
    expect: {cassia: {state: {conditions: []}}}
  - name: a reload goes on into the next turn
    given: {cassia: {state: {fired: {pistol: 4}}}}
    steps:
      - {fight: []}
      - {do: [act, move], actor: cassia}
      - {do: [act, reload], actor: cassia}
      - {round: []}
    told: [WorkUnderWay]
    expect: {cassia: {state: {fired: null}}}
  - name: slippery ground fells whoever fails
    steps:
      - {do: [act, cross], actor: cassia, faces: {test: 32}}
      - {do: [act, cross], actor: medic, faces: {test: 31}}
    expect: {cassia: {state: {conditions: []}}, medic: {state: {conditions: [{id: prone}]}}}

  - name: blood loss is first rolled at the end of the following round
    steps:
      - {fight: []}
      - {do: [crit, table], target: heretic, damage_type: rending, location: leg, amount: 3}
      - {round: []}
      - {round: [], faces: {blood_loss: 11}}
      - {round: [], faces: {blood_loss: 10}}
    expect: {heretic: {state: {conditions: [{id: blood_loss}, {id: dead}]}}}
  - name: fire ignores armour, tires, and takes the turn of whoever fails Willpower
    given: {cassia: {state: {conditions: [{id: on_fire}]}}}
    steps:
      - {fight: [], faces: {willpower: 31}}
      - {do: [act, move], actor: cassia, refused: out-of-points}
      - {round: [], faces: {damage: 8, willpower: 20}}
      - {do: [act, move], actor: cassia}
    expect: {cassia: {state: {damage: 5, fatigue: 1}}}
  - name: a campaign may let fire past Toughness
    settings: {fire_toughness: false}
    given: {cassia: {state: {conditions: [{id: on_fire}]}}}
    steps: [{fight: [], faces: {willpower: 1}}, {round: [], faces: {damage: 8, willpower: 1}}]
    expect: {cassia: {state: {damage: 8}}}
  - name: putting out a fire is Agility at -20, lying down
    given: {cassia: {state: {conditions: [{id: on_fire}]}}}
    steps:
      - {do: [act, extinguish], actor: cassia, faces: {test: 13}}
      - {do: [act, extinguish], actor: cassia, faces: {test: 12}}
    expect: {cassia: {state: {conditions: [{id: prone}]}}}
  - name: loose ribs kill on 20 or less, unless their owner lies still
    given: {medic: {state: {conditions: [{id: loose_ribs}]}}}
    steps:
      - {fight: []}
      - {round: [], faces: {chance: 21}}
      - {do: [act, keep_still], actor: medic}
      - {round: []}
      - {round: []}
      - {do: [act, stand], actor: medic}
      - {do: [act, keep_still], actor: medic, refused: heresy-too-late-to-rest}
      - {round: [], faces: {chance: 20}}
    expect: {medic: {state: {conditions: [{id: loose_ribs}, {id: dead}]}}}
  - name: an open belly deals 2d10 past armour and Toughness
    given: {heretic: {state: {conditions: [{id: open_belly}]}}}
    steps: [{fight: []}, {round: [], faces: {chance: 20, damage: [3, 4]}}]
    expect: {heretic: {state: {damage: 7}}}

  - name: time stops for someone who is bleeding
    given: {medic: {state: {conditions: [{id: blood_loss}]}}}
    steps: [{time: 3600}]
    asks: [time]
  - name: going on plays out the rounds
    given: {medic: {state: {conditions: [{id: blood_loss}]}}}
    steps: [{time: 3600}, {answer: proceed, faces: {blood_loss: [50, 11, 10]}}]
    told: [LifeEnded]
  - name: a fire burns for a minute of skipped time
    given: {heretic: {fixed: {toughness_bonus: 20}, state: {conditions: [{id: on_fire}]}}}
    steps: [{time: 600}, {answer: proceed, faces: {damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}]
    expect: {heretic: {state: {fatigue: 12, conditions: []}}}
