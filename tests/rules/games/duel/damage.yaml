cases:
  - name: a failed soak absorbs nothing
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 51}}
    expect: {bob: {derived: {hp: 8}}}

  - name: a soak absorbs 1
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 50}}
    expect: {bob: {derived: {hp: 9}}}

  - name: a hard soak absorbs 2
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 25}}
    expect: {bob: {derived: {hp: 10}}}

  - name: a legendary soak absorbs 3
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 10}}
    expect: {bob: {derived: {hp: 11}}}

  - name: blunt damage is soaked too
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: club, faces: {hit: 55, damage: 5, soak: 50}}
    expect: {bob: {derived: {hp: 9}, state: {blunt: 3}}}

  - name: Endurance is not rolled when armour stops it all
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 1}}
    expect: {bob: {derived: {hp: 12}}}

  - name: soaking more than the damage heals nothing
    given: {bob: {state: {lethal: 3}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 2, soak: 1}}
    expect: {bob: {derived: {hp: 9}}}

  - name: soak can be a flat twentieth of Endurance
    settings: {soak: flat}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5}}
    expect: {bob: {derived: {hp: 10}}}

  - name: ultimate damage ignores armour and Endurance
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bomb, faces: {hit: 20, damage: [3, 2]}}
    expect: {bob: {derived: {hp: 7}, state: {lethal: 5}}}

  - name: special protection stops ultimate damage only
    given: {bob: {protection: 2}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, weapon: bomb, faces: {hit: 20, damage: [3, 2]}}
      - {do: [attack, attack], actor: ann, target: bob, weapon: sword, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 5}}}

  - name: a GM's damage is what is lost
    steps:
      - {do: [gm, damage], target: bob, amount: 5, damage_type: blunt}
    expect: {bob: {derived: {hp: 7}}}

  - name: a GM's damage can be soaked
    steps:
      - {do: [gm, damage], target: bob, amount: 5, damage_type: blunt, soak: true, faces: {soak: 50}}
    expect: {bob: {derived: {hp: 9}}}

  - name: a GM's damage cannot be negative
    steps:
      - {do: [gm, damage], target: bob, amount: -1, damage_type: blunt, refused: damage-negative}

  - name: more than a third of health is no serious wound
    steps:
      - {do: [gm, damage], target: bob, amount: 7, damage_type: lethal}
    expect: {bob: {derived: {hp: 5}, state: {conditions: []}}}

  - name: a third of health is a serious wound
    steps:
      - {do: [gm, damage], target: bob, amount: 8, damage_type: lethal}
    expect: {bob: {derived: {hp: 4}, state: {conditions: [{id: serious_wound}]}}}
    told: [SeriouslyWounded]

  - name: a serious wound hinders an attack
    given: {ann: {state: {lethal: 8}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 15, tens: 7}}
    expect: {bob: {derived: {hp: 12}}}

  - name: a serious wound hinders a defence
    given: {bob: {state: {lethal: 8}, defence: dodge}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, defence: 15, tens: 7, damage: 2, soak: 90}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a serious wound hinders first aid
    given: {ann: {state: {lethal: 8}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: ann, faces: {test: 15, tens: 7}}
    expect: {ann: {derived: {hp: 4}}}

  - name: an advantage cancels a serious wound
    given: {ann: {state: {lethal: 8}}}
    steps:
      - {do: [attack, attack], actor: ann, target: bob, advantage: 1, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 8}}}

  - name: blunt damage to zero knocks out for d6 hours
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: blunt, faces: {hours: 4}}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: unconscious, seconds: 14400}]}}}

  - name: the unconscious sleep their full time
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {time: 14399}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: unconscious}]}}}

  - name: they wake with a quarter of their health and a serious wound
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {time: 14400}
    expect: {bob: {derived: {hp: 3}, state: {conditions: [{id: serious_wound}]}}}

  - name: they wake with at least one point
    given: {bob: {max_hp: 3}}
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {time: 14400}
    expect: {bob: {derived: {hp: 1}}}

  - name: the unconscious cannot act or defend
    given: {bob: {defence: dodge}}
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {do: [attack, attack], actor: bob, target: ann, refused: actor-helpless}
      - {do: [attack, attack], actor: ann, target: bob, weapon: club, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: unconscious, seconds: 14400}]}}}

  - name: a lethal blow to the unconscious can finish them
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {answer: finish}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: dead}]}}}

  - name: if it does not, they are dying
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {answer: spare}
    expect: {bob: {derived: {hp: 0}, state: {lethal: 4, blunt: 8, conditions: [{id: serious_wound}, {id: dying}]}}}

  - name: lethal damage to zero leaves them dying
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying, seconds: 900}]}}}
    asks: []

  - name: so does ultimate damage
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: ultimate}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying}]}}}

  - name: a last lethal point leaves the bruised dying
    steps:
      - {do: [gm, damage], target: bob, amount: 11, damage_type: blunt}
      - {do: [gm, damage], target: bob, amount: 1, damage_type: lethal}
    expect: {bob: {derived: {hp: 0}, state: {blunt: 11, lethal: 1, conditions: [{id: serious_wound}, {id: dying}]}}}

  - name: a last blunt point only knocks out the wounded
    steps:
      - {do: [gm, damage], target: bob, amount: 11, damage_type: lethal}
      - {do: [gm, damage], target: bob, amount: 1, damage_type: blunt, faces: {hours: 1}}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: unconscious}]}}}

  - name: the dying last a full fifteen minutes
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 600}
      - {time: 300}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying}]}}}
    asks: []

  - name: the GM is asked before time kills
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 901}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying}]}}}
    asks: [time]

  - name: any longer and they die
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 900}
      - {time: 1}
      - {answer: proceed}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: dead}]}}}
    not_told: [ConditionsEnded]

  - name: a further lethal blow waits for the GM, once
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 60}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: 5, soak: 90}}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying, seconds: 840}]}}}
    asks: [finishing_blow]

  - name: a further blunt blow changes nothing
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {do: [gm, damage], target: bob, amount: 5, damage_type: blunt}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying}]}}}
    asks: []

  - name: first aid overtakes a finishing blow that was not confirmed
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 2}}
      - {answer: finish}
    expect: {bob: {derived: {hp: 2}, state: {conditions: [{id: serious_wound}]}}}
    told: [QuestionMoot]
