cases:
  - name: Crushing Blow and Mighty Shot each add 2 to their own kind
    given: {cassia: {talents: [mighty_shot]}, heretic: {talents: [crushing_blow]}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 34, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 4}}
    expect: {cassia: {state: {damage: 5}}, heretic: {state: {damage: 3}}}
  - name: Crack Shot adds 2 only to critical damage
    given: {cassia: {talents: [crack_shot]}, heretic: {state: {damage: 39}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 4}}
    expect: {heretic: {state: {critical: 3}}}
  - name: Crippling Strike adds 1d5-1
    given: {cassia: {talents: [crippling_strike]}, heretic: {state: {damage: 40}}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 34, damage: [6, 2]}}]
    expect: {heretic: {state: {critical: 2}}}
  - name: True Grit halves critical damage, rounding up
    given: {heretic: {talents: [true_grit], state: {damage: 38}}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 8}}]
    expect: {heretic: {state: {damage: 40, critical: 2}}}
  - name: Deadeye Shot calls at -10
    given: {cassia: {talents: [deadeye_shot]}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, location: head, faces: {hit: 33}}
      - {do: [attack, standard], actor: cassia, target: heretic, location: head, faces: {hit: 32, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: Marksman ignores extreme range, and keeps short
    given: {cassia: {talents: [marksman]}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 300, faces: {hit: 42, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 10, faces: {hit: 52, damage: 4}}
    expect: {heretic: {state: {damage: 2}}}
  - name: Step Aside gives a second dodge, and no third
    given: {cassia: {defence: dodge, talents: [step_aside]}, heretic: {talents: [lightning_attack]}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, lightning], actor: heretic, target: cassia, faces: {hit: [34, 34, 34], reaction: [1, 1], damage: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: it gives no second parry
    given: {cassia: {defence: parry, talents: [step_aside]}, heretic: {talents: [swift_attack]}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, swift], actor: heretic, target: cassia, faces: {hit: [34, 34], reaction: 1, damage: 1}}
    expect: {cassia: {state: {damage: 2}}}
  - name: Wall of Steel does
    given: {cassia: {defence: parry, talents: [wall_of_steel]}, heretic: {talents: [swift_attack]}}
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, swift], actor: heretic, target: cassia, faces: {hit: [34, 34], reaction: [1, 1]}}
    expect: {cassia: {state: {damage: 0}}}
  - name: Die Hard dies only if both rolls fail
    given: {cassia: {fate: 0, talents: [die_hard], state: {conditions: [{id: blood_loss}]}}}
    steps:
      - {fight: [cassia, heretic]}
      - {round: [], faces: {blood_loss: [10, 11]}}
      - {do: [act, aim], actor: cassia}
      - {round: [], faces: {blood_loss: [10, 10]}}
    told: [LifeEnded]
  - name: Hardy heals heavy wounds as light ones
    given: {cassia: {talents: [hardy], state: {damage: 12}}}
    steps:
      - {do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 1}}
      - {time: 86400}
    expect: {cassia: {state: {damage: 7}}}
  - name: Iron Jaw cancels a stun on a Toughness test
    given: {heretic: {talents: [iron_jaw]}}
    steps:
      - {do: [crit, table], target: heretic, damage_type: explosive, location: arm, amount: 4, faces: {toughness: 24}}
    expect: {heretic: {state: {conditions: [{id: limb_useless}]}}}
  - name: unnatural Toughness and Strength multiply their bonuses
    given: {heretic: {unnatural: {t: 2, s: 3}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 9}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}
    expect: {heretic: {state: {damage: 3}}, cassia: {state: {damage: 8}}}
  - name: unnatural Agility adds no pace
    given: {heretic: {unnatural: {ag: 2}}}
    steps: [{do: [act, move], actor: heretic}]
    expect: {heretic: {derived: {move: 3, bonuses: {ag: 6}}}}
  - name: it adds its multiplier to an opposed success
    given: {heretic: {unnatural: {s: 2}}}
    steps:
      - {do: [act, grapple], actor: heretic, target: cassia, faces: {hit: 1}}
      - {do: [act, escape], actor: cassia, faces: {strength: [11, 30]}}
    expect: {cassia: {state: {conditions: [{id: grappled}]}}}
