cases:
  - name: a player with Fate is asked, and is not dead yet
    steps:
      - {do: [crit, table], target: cassia, damage_type: explosive, location: head, amount: 6}
      - {do: [attack, standard], actor: heretic, target: cassia, refused: heresy-target-dying}
    asks: [fate]
    expect: {cassia: {state: {conditions: [{id: dying}]}}}
  - name: burning a point, even a spent one, saves them with their injuries
    given: {cassia: {state: {fate_spent: 2, conditions: [{id: blood_loss}]}}}
    steps:
      - {do: [crit, table], target: cassia, damage_type: energy, location: leg, amount: 9, faces: {toughness: 35}}
      - {answer: burn}
    expect: {cassia: {fate: 1, state: {fate_spent: 1, conditions: [{id: lost_leg}, {id: unconscious, seconds: 3600}]}}}
  - name: they may choose to die
    steps: [{do: [crit, table], target: cassia, damage_type: explosive, location: head, amount: 6}, {answer: die}]
    expect: {cassia: {fate: 2, state: {conditions: [{id: dead}]}}}
  - name: an NPC, or a player with no Fate, is not asked
    given: {heretic: {fate: 3}}
    steps:
      - {do: [crit, table], target: heretic, damage_type: explosive, location: head, amount: 6}
      - {do: [crit, table], target: medic, damage_type: explosive, location: head, amount: 6}
    asks: []
    expect: {heretic: {state: {conditions: [{id: dead}]}}, medic: {state: {conditions: [{id: dead}]}}}
  - name: blood loss asks once, however many rounds go by
    given: {cassia: {state: {conditions: [{id: blood_loss}]}}}
    steps: [{fight: []}, {round: [], faces: {blood_loss: 1}}, {round: []}]
    asks: [fate]
  - name: a point heals 1d5 but no critical damage
    given: {cassia: {state: {damage: 12, critical: 2}}}
    steps: [{do: [act, fate_heal], actor: cassia, faces: {amount: 4}}]
    expect: {cassia: {state: {damage: 8, critical: 2, fate_spent: 1}, derived: {fate: 1}}}
  - name: unless the campaign says so
    settings: {fate_heals_critical: true}
    given: {cassia: {state: {damage: 12, critical: 2}}}
    steps: [{do: [act, fate_heal], actor: cassia, faces: {amount: 4}}]
    expect: {cassia: {state: {damage: 10, critical: 0}}}
  - name: a point ends a stun
    given: {cassia: {state: {fate_spent: 1, conditions: [{id: stunned, rounds: 5}]}}}
    steps:
      - {fight: []}
      - {do: [act, fate_rally], actor: cassia}
      - {do: [act, move], actor: cassia}
      - {do: [act, fate_reroll], actor: cassia, refused: heresy-no-fate}
    expect: {cassia: {state: {conditions: []}}}
  - name: a reroll repeats a missed attack for free
    given: {cassia: {state: {drawn: pistol}}}
    steps:
      - {fight: []}
      - {do: [attack, semi], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 90}}
      - {do: [act, fate_reroll], actor: cassia}
      - {do: [attack, semi], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 52, damage: 5}}
      - {do: [act, fate_reroll], actor: cassia}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: out-of-points}
    expect: {cassia: {state: {fired: {pistol: 3}}}, heretic: {state: {damage: 1}}}
  - name: Fate at the ready is spent on the first failure only
    steps:
      - {do: [act, fate_guard], actor: cassia}
      - {do: [roll, check], actor: cassia, check: t, faces: {test: 1}}
      - {do: [crit, table], target: cassia, damage_type: energy, location: leg, amount: 9, faces: {toughness: [90, 3]}}
      - {do: [roll, check], actor: cassia, check: t, faces: {test: 90}}
    expect: {cassia: {state: {fate_spent: 1, conditions: [{id: lost_leg}]}}}
  - name: an added degree is another hit
    steps:
      - {do: [act, fate_degree], actor: cassia}
      - {do: [attack, full], actor: cassia, target: heretic, faces: {hit: 62, damage: [4, 4]}}
    expect: {cassia: {state: {fate_spent: 1, conditions: []}}, heretic: {state: {damage: 2}}}
  - name: a 10 on initiative takes the first turn
    steps:
      - {do: [act, fate_initiative], actor: cassia, refused: heresy-initiative-idle}
      - {fight: [cassia, heretic], order: initiative, faces: {initiative: [1, 9]}}
      - {do: [act, fate_initiative], actor: cassia}
      - {do: [act, move], actor: heretic, refused: out-of-turn}
      - {do: [act, move], actor: cassia}
  - name: neither time nor a player refreshes Fate
    given: {cassia: {state: {fate_spent: 2}}}
    steps: [{time: [604800, rest]}, {do: [act, fate_refresh], actor: cassia, refused: heresy-gm-refreshes}]
    expect: {cassia: {state: {fate_spent: 2}}}
  - name: the GM does
    by_gm: true
    given: {cassia: {state: {fate_spent: 2}}}
    steps: [{do: [act, fate_refresh], actor: cassia}]
    expect: {cassia: {derived: {fate: 2}}}
