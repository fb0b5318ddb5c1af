cases:
  - name: accurate adds 10 to an aim only
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [accurate]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 43}}
      - {do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 62, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: its extra dice stop at two
    settings: {accurate_damage: true}
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [accurate]}]}
    steps: [{do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 1, damage: [4, 2, 3]}}]
    expect: {heretic: {state: {damage: 6}}}
  - name: inaccurate gains nothing by aiming
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [inaccurate]}]}
    steps:
      - {do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 43}}
      - {do: [act, aim], actor: cassia}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 43}}
    not_told: [HitsScored]
  - name: balanced parries at +10
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [balanced]}]}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 46, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 45}}
    expect: {cassia: {state: {damage: 2}}}
  - name: unbalanced parries at -10
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [unbalanced]}]}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 26, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 25}}
    expect: {cassia: {state: {damage: 2}}}
  - name: defensive parries at +15
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [defensive]}]}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 51, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 50}}
    expect: {cassia: {state: {damage: 2}}}
  - name: defensive attacks at -10
    given: {cassia: {weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [defensive]}]}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 26}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 25, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: unwieldy cannot parry
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [unwieldy]}]}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}]
    not_told: [ReactionTaken]
  - name: flexible cannot be parried
    given:
      cassia: {defence: parry}
      heretic: {weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [flexible]}]}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}]
    not_told: [ReactionTaken]
  - name: a power field destroys a parried weapon on 75, and not on 76
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [power_field]}]}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1, chance: 76}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1, chance: 75}}
    expect: {heretic: {weapons: [{name: gun}]}}
  - name: but not a natural one
    given:
      cassia: {defence: parry, weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [power_field]}]}
      heretic: {weapons: [{name: blade, class: melee, damage: 1d10, type: rending, qualities: [natural]}]}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 1}}]
    not_told: [PowerFieldMet]
  - name: reliable jams only on a 10
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [reliable]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, reliable: 9}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, reliable: 10}}
    expect: {cassia: {state: {jammed: [gun]}}}
  - name: unreliable jams on 91
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [unreliable]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 91}}
    expect: {cassia: {state: {jammed: [gun]}}}
  - name: an overheated weapon that is kept cannot fire
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [overheats]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 91, overheat: [5, 3], toughness: 34}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-weapon-waiting}
    expect: {cassia: {state: {conditions: [{id: overheated, rounds: 3}]}}}
  - name: a failed Toughness test drops it
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [overheats]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 91, overheat: [1, 3], toughness: 35}}
    expect: {cassia: {state: {conditions: [{id: disarmed, applies_to: [gun]}, {id: overheated, rounds: 3}]}}}
  - name: on 6 to 8 it burns the firer, and again when picked up
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [overheats]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 100, overheat: [6, 2], damage: 7}}
      - {do: [act, ready], actor: cassia, faces: {damage: 7}}
    expect: {cassia: {state: {damage: 5}}}  # 9 - 6, then 8 - 6
  - name: on 9 it is destroyed and hits all around
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [overheats]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 91, overheat: 9, location: 34, damage: 5}}
      - {answer: [null], picked: [medic, cassia], faces: {location: 34, damage: 1}}
    expect: {cassia: {weapons: null, state: {damage: 2}}, medic: {state: {damage: 1}}}
  - name: scatter hits again for two degrees at point blank
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [scatter]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 3, faces: {hit: 32, damage: [4, 4, 4]}}
    expect: {heretic: {state: {damage: 3}}}
  - name: and doubles armour at long range
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [scatter]}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, distance: 61, faces: {hit: 32, damage: 9}}]
    expect: {heretic: {state: {damage: 3}}}
  - name: shocking stuns for half the damage, rounded up
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [shocking]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 6, toughness: 64}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 3}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 6, toughness: 65}}
    expect: {heretic: {state: {conditions: [{id: stunned, rounds: 2}]}}}
  - name: toxic deals a d10 that nothing soaks
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [toxic]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 5, toughness: 24}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 3}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 5, toughness: 25, toxic: 6}}
    expect: {heretic: {state: {damage: 10}}}
  - name: a snare leaves only escape
    given:
      heretic: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [snare]}]}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1, agility: 33}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-restrained}
      - {do: [act, move], actor: cassia, refused: heresy-restrained}
      - {do: [act, escape], actor: cassia, faces: {agility: 33}}
      - {do: [act, escape], actor: cassia, faces: {agility: 32}}
    expect: {cassia: {state: {conditions: null}}}
  - name: the snared are helpless
    given: {cassia: {defence: auto, state: {conditions: [{id: snared}]}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 99, damage: [1, 1]}}]
    expect: {cassia: {state: {damage: 3}}}
  - name: unstable halves on 1 and doubles on 10
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [unstable]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 9, unstable: 1}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 9, unstable: 9}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 9, unstable: 10}}
    expect: {heretic: {state: {damage: 24}}}  # 0, 6 and 18
  - name: recharge skips a round
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [recharge]}]}
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 90}}
      - {round: []}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-weapon-waiting}
      - {round: []}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: damage takes any notation, and tears
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 2d10kh1+3, type: impact, rate: S/3/10, range: 30, qualities: [tearing]}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: [2, 8, 5]}}]
    expect: {heretic: {state: {damage: 5}}}
  - name: a 10 that is taken away is no Fury
    given: {cassia: {weapons: [{name: gun, class: basic, damage: 1d10-1d10+9, type: impact, rate: S/3/10, range: 30}]}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 34, damage: [9, 10]}}]
    expect: {heretic: {state: {damage: 2}}}
    not_told: [RighteousFuryTested]
