cast:
  heretic: {fear: 2}

cases:
  - name: Fear 2 is Willpower at -10
    steps: [{do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 20}}]
    expect: {cassia: {state: {conditions: null}}}
  - name: a rating stands in for a creature
    steps: [{do: [act, fear], actor: cassia, options: {rating: 4}, faces: {willpower: 1}}]
    expect: {cassia: {state: {conditions: [{id: uneasy}]}}}
  - name: the GM may name the creature first
    by_gm: true
    steps: [{do: [act, fear], actor: heretic, target: cassia, faces: {willpower: 21}}]
    expect: {cassia: {state: {conditions: [{id: uneasy}]}}}
  - name: with nothing frightening there is no test
    given: {heretic: {fear: 0}}
    steps: [{do: [act, fear], actor: cassia, refused: heresy-nothing-to-fear}]
  - name: outside a fight, failing by 30 costs Insanity
    steps:
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 49}}
      - {time: 60}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 50, insanity: 4}}
    expect: {cassia: {state: {insanity: 4}}}
  - name: 20 leaves one half action next turn
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 20}}
    expect: {cassia: {state: {insanity: 0, conditions: [{id: half_actions, rounds: 1}]}}}
  - name: 40 is -10 until snapped out of
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 40}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 33}}
      - {round: [], faces: {willpower: 21}}
      - {round: [], faces: {willpower: 20}}
    expect: {cassia: {state: {conditions: null}}, heretic: {state: {damage: 0}}}
  - name: 60 cannot approach
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 60}}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 99}}
      - {round: []}
      - {do: [attack, charge], actor: cassia, target: heretic, refused: heresy-dares-not}
    expect: {cassia: {state: {insanity: 1, conditions: [{id: daunted}, {id: unnerved}]}}}
  - name: 80 is frozen, and then at -10
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 80, insanity: 3}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: actor-helpless}
      - {round: [], faces: {willpower: 30}}
    expect: {cassia: {state: {insanity: 3, conditions: [{id: unnerved}]}}}
  - name: 100 flees, and snaps out once clear
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 100, insanity: 2}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-must-flee}
      - {round: [], faces: {willpower: 30}}
    expect: {cassia: {state: {insanity: 2, conditions: null}}}
  - name: 120 faints
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 40, duration: 5, insanity: 1}}
    expect: {cassia: {state: {insanity: 1, conditions: [{id: unconscious, rounds: 5}]}}}
  - name: 130 drops things, and then has half actions
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 50, duration: 1, insanity: 1}}
      - {round: []}
      - {round: []}
    expect: {cassia: {state: {conditions: [{id: disarmed, applies_to: [gun]}, {id: half_actions}]}}}
  - name: 140 attacks at random
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 60, insanity: 1}}
      - {round: [], faces: {willpower: 31, hit: 34, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: out-of-points}
    expect: {heretic: {state: {damage: 1}}}
  - name: 160 collapses, and is then at -20
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 80, duration: 1, insanity: 5}}
      - {round: []}
      - {round: []}
      - {round: []}
    expect: {cassia: {state: {insanity: 6, conditions: [{id: shattered}]}}}
  - name: 170 is catatonic for hours
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 90, duration: 2, insanity: 10}}
    expect: {cassia: {state: {insanity: 10, conditions: [{id: catatonic, seconds: 7200}]}}}
  - name: 171 hallucinates and loses Willpower
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 100, shock: 91, duration: [3, 4], insanity: [5, 6], reduce: 7}}
    expect: {cassia: {characteristics: {wp: 23}, state: {insanity: 11, conditions: [{id: hallucinating, rounds: 7}]}}}
  - name: what lasts for the encounter ends with it
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, fear], actor: cassia, target: heretic, faces: {willpower: 21, shock: 60}}
      - {end: []}
    expect: {cassia: {state: {insanity: 1, conditions: null}}}
  - name: someone routed who has only got up is not yet clear
    given: {cassia: {state: {conditions: [{id: routed}, {id: prone}]}}}
    steps: [{fight: [cassia, heretic]}, {do: [act, stand], actor: cassia}, {round: []}]
    expect: {cassia: {state: {conditions: [{id: routed}]}}}
