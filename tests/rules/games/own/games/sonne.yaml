# Sonne's shots, critical hits, limbs, dying and radiation.
game: Sonne in a file

words:
  location: [body, left_leg, right_leg, left_arm, right_arm, groin, head, eyes]

stats:
  strength: 5
  perception: 5
  endurance: 5
  charisma: 5
  intelligence: 5
  agility: 5
  luck: 5
  level: 1
  guns: 50
  medicine: 50
  armour: {per: location}
derived:
  kung_fu: 25 + 2 * (agility + strength)
  evasion: 0 if lame or unconscious else kung_fu / 5 + agility * 3
  action_points: max(1, (5 + agility / 2) / (2 if shock else 1) / (2 if winded or hurt_body else 1))
  radiation_resistance: 2 * endurance
pools:
  hp: {max: 15 + strength + 2 * endurance + (6 + endurance) * (level - 1) / 2, min: -1000}
  limb: {per: location, max: 1000, counts: up}
  endurance_lost: {max: endurance + 1, counts: up}
  rads: {max: 100000, counts: up}
health: hp

weapon:
  damage: 3
  points: 3
  skill: {of: stats, default: kung_fu}

actions: action_points

conditions:
  bleeding: {}
  shock: {}
  winded: {}
  prone: {}
  stunned: {helpless: true}
  pain: {modifiers: {tests: -20}}
  drained: {while: endurance_lost, modifiers: {endurance: -endurance_lost}}
  lame: {while: "max(limb[left_leg], limb[right_leg], limb[groin]) >= 50"}
  hurt_body: {while: "limb[body] >= 50"}
  hurt_head: {while: "50 <= limb[head] < 100", modifiers: {tests: -15}}
  hurt_eyes: {while: "50 <= limb[eyes] < 100", modifiers: {tests: -25, perception: perception / 2 - perception}}
  blind: {while: "limb[eyes] >= 100", modifiers: {tests: -50, perception: 1 - perception}}
  crushed_head:
    while: limb[head] >= 100
    modifiers: {tests: -30, intelligence: -5, charisma: -5, perception: -5}
  crushed_body:
    while: limb[body] >= 100
    modifiers: {tests: -20, strength: -5, agility: -5, endurance: -5}

rules:
  skill_test:
    - roll: {test: 1d100}
    - let: {passed: test < 97 and test <= skill}
  take_aim:
    - match: location
      cases:
        left_leg, right_leg: [{let: {class: 1, chance: 10, die: 3}}]
        left_arm, right_arm: [{let: {class: 2, chance: 10, die: 3}}]
        groin: [{let: {class: 2, chance: 15, die: 6}}]
        head: [{let: {class: 3, chance: 15, die: 10}}]
        eyes: [{let: {class: 5, chance: 25, die: 6}}]
  find_location:
    - match: test % 10
      cases:
        1-5: [{let: {location: body}}]
        6: [{let: {location: left_leg}}]
        7: [{let: {location: right_leg}}]
        8: [{let: {location: left_arm}}]
        9: [{let: {location: right_arm}}]
        0: [{let: {location: head}}]
  critical_power:
    - roll: {critical: 1d10}
    - if: critical == 1
      then: [stop]
    - do: take_aim
    - roll: {bonus: "{(2 if location == eyes else 1) if die else 0}d{max(die, 2)}"}
    - let: {power: critical + bonus}
    - if: critical < 10
      then: [stop]
    - roll: {extra: 1d10}
    - match: extra
      cases:
        1: [{let: {power: power - 6}}]
        2-9: [{let: {power: power + extra}}]
        10: [{roll: {extra: 1d100}}, {let: {power: power + extra, penalty: 2 * events, events: 1}}]
  endure:
    - roll: {endure: 1d10}
    - let: {endured: endure == 1 or (endure < 10 and endure <= target.endurance - penalty)}
    - if: endured
      then: [stop]
    - let: {failed: failed + 1}
    - match: location
      cases:
        body: [{table: {name: body_events, row: failed}}]
        left_leg, right_leg: [{table: {name: leg_events, row: failed}}]
        left_arm, right_arm: [{table: {name: arm_events, row: failed}}]
        groin: [{table: {name: groin_events, row: failed}}]
        head: [{table: {name: head_events, row: failed}}]
        eyes: [{table: {name: eye_events, row: failed}}]
  shock: [{condition: {add: shock, rounds: 1}}]
  stun: [{condition: {add: stunned, rounds: 1}}]
  fall: [{condition: {add: prone}}]
  pain: [{condition: {add: pain}}]
  faint: [{condition: {add: unconscious}}]
  fracture: [{change: {"target.limb[location]": 25}}]
  pierce: [{let: {pierced: pierced + 2}}]
  pierce_deeply:
    - roll: {depth: "{2 if location == eyes else 1}d{6 if location == groin else 10}"}
    - let: {pierced: pierced + depth}
  maim:
    - roll: {maiming: "{dice}d10"}
    - change: {"target.limb[location]": maiming}

tables:
  body_events:
    rows:
      1: {text: Shock, steps: [{do: shock}]}
      2: {text: Out of breath, steps: [{condition: {add: winded}}]}
      3: {text: A fall, steps: [{do: fall}]}
      4: {text: Pain, steps: [{do: pain}]}
      5: {text: Out cold, steps: [{do: faint}]}
      6+: {text: Pierced, steps: [{do: pierce}]}
  leg_events:
    rows:
      1: {text: Shock, steps: [{do: shock}]}
      2: {text: A fall, steps: [{do: fall}]}
      3: {text: Pain, steps: [{do: pain}]}
      4: {text: A fracture, steps: [{do: fracture}]}
      5: {text: Out cold, steps: [{do: faint}]}
      6+: {text: Pierced, steps: [{do: pierce}]}
  arm_events:
    rows:
      1: {text: The weapon falls, steps: [{drop: target.weapon}]}
      2: {text: Pain, steps: [{do: pain}]}
      3: {text: A fracture, steps: [{do: fracture}]}
      4: {text: A fall, steps: [{do: fall}]}
      5: {text: Out cold, steps: [{do: faint}]}
      6+: {text: Pierced, steps: [{do: pierce}]}
  groin_events:
    rows:
      1: {text: Pain, steps: [{do: pain}]}
      2: {text: Stunned and down, steps: [{do: stun}, {do: fall}]}
      3: {text: Maimed, steps: [{let: {dice: 3}}, {do: maim}]}
      4: {text: Out cold, steps: [{do: faint}]}
      5+: {text: Pierced, steps: [{do: pierce_deeply}]}
  head_events:
    rows:
      1: {text: Stunned, steps: [{do: stun}]}
      2: {text: Pain, steps: [{do: pain}]}
      3: {text: A bad fall, steps: [{do: fall}, {let: {dice: 2}}, {do: maim}]}
      4: {text: Out cold, steps: [{do: faint}]}
      5+: {text: Pierced, steps: [{do: pierce_deeply}]}
  eye_events:
    rows:
      1: {text: Stunned and in pain, steps: [{do: stun}, {do: pain}]}
      2: {text: Down and out cold, steps: [{do: fall}, {do: faint}]}
      3+: {text: Pierced, steps: [{do: pierce_deeply}]}

attack:
  attack:
    cost: weapon.points + (1 if location else 0)
    steps:
      - do: take_aim
      - let:
          skill: (actor[weapon.skill] + modifier) * (10 - class) / 10
          defence: target.evasion + target.armour[location]
          event_chance: actor.luck + (5 if location == eyes else 0)
      - do: skill_test
      - if: not passed
        then: [{say: A miss.}, stop]
      - if: not location
        then: [{do: find_location}]
      - let: {event_chance: "event_chance + 5 * (target.limb[location] >= 50)", events: test <= event_chance}
      - if: test <= event_chance + chance
        then: [{do: critical_power}]
      - if: events
        then: [{condition: {add: bleeding}}, {do: endure, until: endured}]
      - roll: {force: 1d100}
      - let:
          power: 0 if critical == 1 else power + pierced
          muscle: (actor.strength - 5) * 20 if weapon.skill == kung_fu else 0
          harm: max(0, weapon.damage * (100 + force + muscle + 20 * power - defence) / 100)
          dice: power / 5 + failed + (2 * (harm * 3 / target.max_hp) if harm * 3 > target.max_hp else 0)
      - do: maim
      - hurt: harm

damage:
  - change: {target.hp: -amount}
  - if: target.hp > 0
    then: [stop]
  - set: {target.endurance_lost: "max(target.endurance_lost, -target.hp / 10)"}
  - if: target.npc or target.endurance_lost == target.max_endurance_lost
    then: [{condition: {add: dead}}]
    else: [{do: faint}]

heal:
  stop_bleeding:
    cost: 10
    steps:
      - if: not target.bleeding
        then: [{refuse: They are not bleeding.}]
      - let: {skill: actor.medicine + modifier}
      - do: skill_test
      - if: passed
        then: [{condition: {remove: bleeding}}, {change: {target.hp: 1}}]
  purge:
    - let: {skill: actor.medicine + modifier}
    - do: skill_test
    - roll: {harm: 2d10}
    - hurt: harm
    - if: passed
      then: [{change: {target.rads: -250 if test <= actor.luck else -test}}]
    - if: test >= 97
      then: [{change: {target.endurance: -1}}]

radiation:
  - change: {target.rads: amount * (100 - target.radiation_resistance) / 100}

round:
  - if: actor.bleeding
    then: [{hurt: 1}]

day:
  - if: actor.rads
    then: [{roll: {decay: 1d10}}, {change: {actor.rads: -decay}}]
