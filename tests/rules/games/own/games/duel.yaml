# Duel's blows, defences and medicine. Declared rounds are beyond a game file.
game: Duel in a file

words:
  type: [blunt, lethal, ultimate]
  habit: [now, later]

stats:
  strength: 50
  build: 50
  endurance: 50
  speed: 50
  brawl: 0
  fencing: 0
  throwing: 0
  firearms: 0
  archery: 0
  dodge: 0
  athletics: 0
  medicine: 0
  armour: 0
  protection: 0
  ripostes: {of: habit}
pools:
  hp: 12
  lethal_damage: {max: 1000, counts: up}
  # These remember a person by id. With no lists, only the last medic to try is kept from trying again.
  parried: {max: 1000000, start: 0}
  holder: {max: 1000000, start: 0}
  last_medic: {max: 1000000, start: 0}
health: hp

weapon:
  damage: 1d3
  skill: {of: stats, default: brawl}
  type: {of: type, default: blunt}
  dodgeable: 0

features:
  kit: {name: Doctor's kit}

round_seconds: 1
initiative: 1d100 + {speed}

conditions:
  serious_wound: {name: Serious wound, while: hp * 3 <= max_hp and not dead}
  grappled: {}
  prone: {}
  opening: {}
  nursed: {}
  in_hospital: {}
  beaten: {help: Wakes with a quarter of their health}
  knocked_out: {help: Wakes by then even without aid, ends: [{do: wake}]}
  unconscious: {ends: [{do: wake}]}
  fresh_wound: {ends: [{condition: {add: old_wound}}]}
  old_wound: {}
  aided: {}
  at_mercy: {}
  # The fifteenth minute is safe to its end, and the second after it kills.
  dying: {helpless: true, ends: [{condition: {add: dying}}, {condition: {add: last_breath, rounds: 1}}]}
  last_breath:
    ends:
      - {ask: time, who: gm, text: "Do they die?", choices: {proceed: [{do: die}], spare: Not yet}}

rules:
  # Grades the d100 `die` against `skill`, with `edge` advantages: from 0, a failure, to 3, legendary.
  grade:
    - do: extra_dice
    - let:
        grade: 0 if die == 100 else (die <= skill) + (die <= skill / 2) + (die <= skill / 5)
  extra_dice:
    - {do: tens_die, times: "min(2, abs(edge))"}
  tens_die:
    - roll: {tens: 1d10}
    - let: {other: (tens * 10 + die % 10 - 1) % 100 + 1}
    - do: keep_one
  keep_one:
    - let: {die: "min(die, other) if edge > 0 else max(die, other)"}
  test:
    - roll: {test: 1d100}
    - let: {die: test}
    - do: grade
  contest:
    - let: {skill: actor.strength, edge: bonus - actor.serious_wound}
    - do: test
    - let: {mine: grade, won: 0}
    - if: not mine and not bonus
      then: [stop]
    - let: {skill: resistance, edge: -target.serious_wound}
    - do: test
    - let: {won: mine > grade or (mine and mine == grade and actor.strength > resistance)}

  # Blows and defences. `exchange` leaves the attack's grade in `blow`, or 0 if it was stopped.
  exchange:
    - if: actor.grappled
      then: [{refuse: You are held.}]
    - let:
        close: weapon.skill == brawl or weapon.skill == fencing
        avoidable: weapon.dodgeable or (weapon.skill != firearms and weapon.type != ultimate)
        able: avoidable and not (target.grappled or target.unconscious or target.dying)
    - {do: find_guard, swap: true}
    - ask: defence
      who: target
      text: How do you meet the blow?
      default: "'parry' if close and guard * guard / 100 > target.dodge else 'dodge'"
      choices:
        none: Take it
        dodge: {name: Dodge, if: able}
        parry: {name: Parry, if: able}
        flee: {name: Flee, if: able and not target.prone}
    - let:
        skill: actor[weapon.skill] + modifier
        edge: advantage + (actor.opening and actor.parried == target.id)
    - condition: {who: actor, remove: opening}
    - do: aim
    - {do: defend, swap: true}
  aim:
    - roll: {hit: 1d100}
    - let: {die: hit, edge: edge - actor.serious_wound}
    - do: grade
    - let: {blow: grade}
  find_guard:
    - let: {guard: "max(actor.brawl, actor.fencing if weapon.skill == fencing else 0)"}
  defend:
    - match: defence
      cases:
        dodge: [{let: {skill: actor.dodge}}, {do: evade}]
        flee: [{if: close, then: [{let: {skill: actor.athletics}}, {do: evade}]}]
        parry: [{if: close, then: [{do: parry_blow}]}]
  defence_roll:
    - roll: {defending: 1d100}
    - let: {die: defending, edge: edge - actor.serious_wound}
    - do: grade
  evade:
    - if: blow
      then: [{let: {edge: 0}}, {do: defence_roll}, {let: {blow: 0 if grade >= blow else blow}}]
  parry_blow:
    - let: {skill: guard, edge: -1}
    - do: defence_roll
    - if: grade <= blow
      then: [stop]
    - ask: riposte
      text: Strike back now, or next round?
      default: bide
      choices:
        riposte: {name: Now, if: actor.ripostes != later, steps: [{do: strike_back}]}
        bide:
          name: Next round
          if: actor.ripostes != now
          steps: [{set: {actor.parried: target.id}}, {condition: {who: actor, add: opening, rounds: 2}}]
    - let: {blow: 0}
  strike_back:
    - if: actor.unconscious or actor.dying
      then: [{say: It is too late for that.}, stop]
    - let: {skill: "actor[weapon.skill]", edge: -1}
    - do: aim
    - do: land
  require_weapon:
    - if: weapon.skill == brawl
      then: [{refuse: They hold no weapon.}]

  # Damage.
  land:
    - if: blow
      then: [{let: {type: weapon.type}}, {do: roll_damage}, {do: soak_and_hurt}]
  damage_dice:
    - roll: {damage: "{weapon.damage}"}
  roll_damage:
    - match: blow
      cases:
        1: [{do: damage_dice}, {let: {harm: damage}}]
        2: [{do: damage_dice}, {let: {harm: damage}}, {do: damage_dice}, {let: {harm: "max(harm, damage)"}}]
        3:
          - let: {harm: most(weapon.damage)}
          - if: type == lethal
            then: [{do: damage_dice}, {let: {harm: harm + damage}}]
  soak_and_hurt:
    - if: type == ultimate
      then: [{hurt: harm - target.protection}, stop]
    - if: harm > target.armour
      then: [{do: soak_roll}, {hurt: harm - target.armour - soaked}]
  soak_roll:
    - roll: {soak: 1d100}
    - let: {die: soak, skill: target.endurance, edge: 0}
    - do: grade
    - let: {soaked: grade}
  knock_out:
    - if: not target.unconscious
      then:
        - roll: {hours: 1d6}
        - condition: {add: knocked_out, lasts: "{hours}h"}
        - condition: {add: unconscious, lasts: "{hours}h"}
  end_sleep:
    - condition: {remove: unconscious}
    - condition: {remove: knocked_out}
    - condition: {remove: beaten}
  wake:
    - if: target.beaten
      then:
        - change: {target.hp: "max(1, target.max_hp / 4)"}
        - set: {target.lethal_damage: "min(target.lethal_damage, target.max_hp - target.hp)"}
    - do: end_sleep
  end_dying:
    - condition: {remove: dying}
    - condition: {remove: last_breath}
  die:
    - if: target.dying
      then: [{do: end_dying}, {condition: {add: dead}}]
      else: [{say: It is too late for that.}]

  # Recovery.
  mend:
    - let: {slow: target.lethal_damage > 0}
    - do: mending_dice
    - change: {target.hp: mended, target.lethal_damage: -mended}
  mending_dice:
    - roll: {amount: "{grade > 0}d{6 if grade == 3 else 4}"}
    - let: {mended: amount + (0 if slow else 2)}
  end_care:
    - condition: {remove: nursed}
    - condition: {remove: in_hospital}

check:
  - let: {skill: value + modifier, edge: advantage - actor.serious_wound}
  - do: test
  - result: {show: die, rank: grade and grade * 1000 + skill}
  - if: grade
    then: [success]

attack:
  attack: [{do: exchange}, {do: land}]
  grapple:
    - if: target.grappled and target.holder == actor.id
      then: [{refuse: You hold them already.}]
    - do: exchange
    - if: blow < 2
      then: [stop]
    - let: {bonus: 1, resistance: target.strength}
    - do: contest
    - if: won
      then: [{condition: {add: grappled}}, {set: {target.holder: actor.id}}]
  ram:
    - do: exchange
    - if: blow < 2
      then: [stop]
    - let: {bonus: 1, resistance: target.build}
    - do: contest
    - if: won
      then: [{condition: {add: prone}}]
  disarm:
    - if: weapon.skill != fencing
      then: [{refuse: That is the wrong weapon.}]
    - {do: require_weapon, swap: true}
    - do: exchange
    - if: blow >= 2
      then: [{drop: target.weapon}]
  snatch:
    - if: weapon.skill != brawl
      then: [{refuse: That is the wrong weapon.}]
    - {do: require_weapon, swap: true}
    - do: exchange
    - if: blow < 2
      then: [stop]
    - say: They wrestle for it.
    - let: {bonus: 1, resistance: target.strength}
    - do: contest
    - if: won
      then: [{take: target.weapon}]
  knockout:
    - do: exchange
    - if: blow >= (2 if weapon.skill == fencing else 3)
      then: [{do: knock_out}]

act:
  escape:
    - if: not actor.grappled or actor.holder != target.id
      then: [{refuse: They do not hold you.}]
    - let: {bonus: 0, resistance: target.strength}
    - do: contest
    - if: won
      then: [{condition: {who: actor, remove: grappled}}]
  release:
    - if: not target.grappled or target.holder != actor.id
      then: [{refuse: You do not hold them.}]
    - condition: {remove: grappled}
  stand:
    - if: not actor.prone
      then: [{refuse: You are on your feet.}]
    - condition: {who: actor, remove: prone}
  soaked_damage:
    gm: true
    steps:
      - {ask: harm, who: gm, number: {min: 1, max: 100}}
      - {ask: type, who: gm, of: type}
      - do: soak_and_hurt

damage:
  - let: {was_down: target.hp == 0}
  - change: {target.hp: -amount}
  - condition: {remove: old_wound}
  - condition: {remove: aided}
  - condition: {add: fresh_wound, rounds: 15 * 60 + 1}
  - set: {target.last_medic: 0}
  - if: type == blunt
    then:
      - if: target.hp == 0 and not target.dying
        then: [{condition: {add: beaten}}, {do: knock_out}]
      - stop
  - set: {target.lethal_damage: "min(target.lethal_damage + amount, target.max_hp - target.hp)"}
  - if: target.hp == 0 and not target.dying
    then: [{do: end_sleep}, {condition: {add: dying, lasts: 15m}}]
  - if: was_down and not target.at_mercy
    then:
      - condition: {add: at_mercy}
      - ask: finishing_blow
        who: gm
        text: Does this blow kill?
        default: spare
        choices: {finish: [{do: die}], spare: Not yet}
      - condition: {remove: at_mercy}

heal:
  first_aid:
    - let:
        lost: target.max_hp - target.hp
        treatable: lost - (target.lethal_damage if target.old_wound else 0)
    - if: not target.unconscious and not lost
      then: [{refuse: They are unhurt.}]
    - if: not target.unconscious and not treatable
      then: [{refuse: The wound is too old.}]
    - if: target.aided
      then: [{refuse: They have had first aid.}]
    - if: target.last_medic == actor.id
      then: [{refuse: You have tried already.}]
    - {ask: means, choices: {own: What I carry, borrowed: A doctor's kit, hospital: A hospital}}
    - set: {target.last_medic: actor.id}
    - let:
        skill: actor.medicine + modifier
        tools: 2 if means == hospital else (means == borrowed or actor.kit)
        edge: advantage + tools - actor.fighting - actor.serious_wound
    - do: test
    - if: not grade
      then: [stop]
    - condition: {add: aided}
    - do: end_dying
    - if: target.unconscious
      then: [{condition: {remove: unconscious}}, {condition: {add: unconscious, lasts: 1h}}]
    - if: treatable
      then:
        - roll: {amount: "1d{10 if grade == 3 else 6 if grade == 2 else 4}"}
        - change:
            target.hp: min(amount, treatable)
            target.lethal_damage: 0 if target.old_wound else -amount
  care:
    - if: actor.id == target.id
      then: [{refuse: Someone else must nurse them.}]
    - if: target.dying
      then: [{refuse: They need first aid.}]
    - if: actor.fighting
      then: [{refuse: Not in a fight.}]
    - do: end_care
    - ask: means
      choices:
        own: [{condition: {add: nursed}}]
        hospital: [{condition: {add: in_hospital}}]
        end: Stop the care

day:
  - if: actor.hp == actor.max_hp or actor.dying
    then: [stop]
  - if: not resting
    then: [{say: Only rest heals.}, stop]
  - let: {skill: actor.endurance, edge: actor.nursed + 2 * actor.in_hospital}
  - do: test
  - do: mend
  - if: actor.hp == actor.max_hp
    then: [{do: end_care}]
