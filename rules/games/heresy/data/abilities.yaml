# What each weapon quality, talent, size and condition does. character/abilities.py defines the points.
# `adds` gives an amount, or the setting that holds it, at each point. `sets` turns switches on.
# An empty entry is played by a procedure that asks for it by name.

quality:
  accurate: {adds: {aim: 10}}
  inaccurate: {sets: [no_aim]}
  balanced: {adds: {parry: 10}}
  unbalanced: {adds: {parry: -10}}
  defensive: {adds: {parry: 15, attack: -10}}
  unwieldy: {sets: [no_parry]}
  flexible: {sets: [not_parried]}
  unreliable: {adds: {jams_from: 91}}
  flame: {sets: [ignores_cover]}
  blast: {}
  grenade: {}
  natural: {}
  overheats: {}
  power_field: {}
  powered: {}
  primitive: {}
  recharge: {}
  reliable: {}
  scatter: {}
  shocking: {}
  snare: {}
  tearing: {}
  toxic: {}
  unstable: {}

talent:
  crushing_blow: {adds: {melee_damage: 2}}
  mighty_shot: {adds: {ranged_damage: 2}}
  crack_shot: {rolls: {ranged_critical: "2"}}
  crippling_strike: {rolls: {melee_critical: 1d5-1}}
  deadeye_shot: {adds: {called_shot: 10}}
  marksman: {sets: [no_range_penalty]}
  step_aside: {adds: {dodges: 1}}
  wall_of_steel: {adds: {parries: 1}}
  swift_attack: {sets: [swift]}
  lightning_attack: {sets: [swift, lightning]}
  two_weapon_wielder: {sets: [pairs_melee, pairs_ranged]}
  two_weapon_melee: {sets: [pairs_melee]}
  two_weapon_ballistic: {sets: [pairs_ranged]}
  ambidextrous: {adds: {two_weapons: 10}, sets: [no_off_hand]}
  gunslinger: {adds: {two_pistols: 10}}
  true_grit: {sets: [halves_critical]}
  die_hard: {adds: {blood_loss_rolls: 1}}
  hardy: {sets: [heals_lightly]}
  iron_jaw: {sets: [resists_stun]}

size:
  minuscule: {adds: {melee_against: -30, shots_against: -30, concealment: 30, pace: -3}}
  puny: {adds: {melee_against: -20, shots_against: -20, concealment: 20, pace: -2}}
  scrawny: {adds: {melee_against: -10, shots_against: -10, concealment: 10, pace: -1}}
  average: {}
  hulking: {adds: {melee_against: 10, shots_against: 10, concealment: -10, pace: 1}}
  enormous: {adds: {melee_against: 20, shots_against: 20, concealment: -20, pace: 2}}
  massive: {adds: {melee_against: 30, shots_against: 30, concealment: -30, pace: 3}}

# `only` lists the actions that a condition leaves its bearer.
condition:
  prone: {adds: {ws: -10, bs: -10, dodge: -20, melee_against: 10}}
  stunned: {adds: {melee_against: 20, shots_against: 20}, sets: [cannot_act]}
  surprised: {sets: [cannot_act, no_actions]}
  unconscious: {adds: {shots_against: helpless_shots}, sets: [helpless]}
  snared: {adds: {shots_against: helpless_shots}, sets: [helpless, no_reaction], only: [escape]}
  blind: {adds: {ws: blind_melee, bs: blind_melee}}
  half_actions: {sets: [half_actions]}
  flee: {sets: [no_actions]}
  pinned: {adds: {bs: -20}, sets: [half_actions]}
  running: {adds: {shots_against: running_shots, melee_against: running_melee}}
  grappling:
    adds: {melee_against: grappled_target, shots_against: grappled_target}
    sets: [no_reaction]
    only: [grapple, escape]
  grappled:
    adds: {melee_against: grappled_target, shots_against: grappled_target}
    sets: [no_reaction]
    only: [escape]

  # Injuries for which the tables give no number. `finger` counts for each one, in tests with that hand.
  deaf: {adds: {awareness: deafness}}
  lost_ear: {adds: {awareness: lost_ear}}
  lost_eye: {adds: {ws: lost_eye, bs: lost_eye, awareness: lost_eye, search: lost_eye}}
  lost_fingers: {adds: {finger: lost_finger}}
  broken_fingers: {adds: {finger: lost_finger}}
  slurred_speech: {adds: {fel: slurred_speech}}

  # Fear and shock.
  uneasy: {adds: {bs: -10, int: -10, per: -10, wp: -10}}
  shaken: {adds: {tests: -10}, sets: [snaps_out]}
  daunted: {sets: [keeps_away]}
  unnerved: {adds: {tests: -10}}
  shattered: {adds: {tests: -20}}
  frozen: {sets: [cannot_act, snaps_out]}
  routed: {adds: {tests: -20, wp: 20}, sets: [keeps_away, snaps_out]}
  hysterical: {adds: {shots_against: helpless_shots}, sets: [helpless, cannot_act]}
  frenzied: {sets: [no_actions, snaps_out]}
  collapsed: {sets: [cannot_act]}
  catatonic: {adds: {shots_against: helpless_shots}, sets: [helpless, cannot_act]}
  hallucinating: {sets: [cannot_act]}
