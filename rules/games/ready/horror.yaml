# A percentile horror game. Change anything, and send the file back with /campaign rules.
game: {en: Horror d100, ru: Ужасы d100}
help:
  en: >-
    Roll d100 at or under your skill. Half of it is a hard success, a fifth an extreme one, and 1 is critical.
    Advantage adds bonus tens dice. After a failure you may spend luck, or push the roll and risk worse.
  ru: >-
    Выбросьте на d100 не больше навыка. Половина — трудный успех, пятая часть — чрезвычайный, 1 — критический.
    Преимущество добавляет кости десятков. После неудачи можно потратить удачу или рискнуть и перебросить.

words:
  skills:
    brawl: {en: Brawl, ru: Драка}
    dodge: {en: Dodge, ru: Уклонение}
    shoot: {en: Firearms, ru: Стрельба}
    spot: {en: Notice, ru: Внимание}
    listen: {en: Listen, ru: Слух}
    library: {en: Research, ru: Архивы}
    persuade: {en: Persuade, ru: Убеждение}
    psychology: {en: Psychology, ru: Психология}
    stealth: {en: Stealth, ru: Скрытность}
    locks: {en: Locks, ru: Замки}
    aid: {en: First aid, ru: Первая помощь}
    medicine: {en: Medicine, ru: Медицина}
    occult: {en: Occult, ru: Оккультизм}
    drive: {en: Drive, ru: Вождение}
  wound:
    blunt: {en: blunt, ru: дробящее}
    impaling: {en: impaling, ru: пронзающее}

stats:
  str: {name: {en: Strength, ru: Сила}, default: 50, min: 1, max: 200}
  con: {name: {en: Constitution, ru: Выносливость}, default: 50, min: 1, max: 200}
  siz: {name: {en: Size, ru: Телосложение}, default: 50, min: 1, max: 200}
  dex: {name: {en: Dexterity, ru: Ловкость}, default: 50, min: 1, max: 200}
  int: {name: {en: Intelligence, ru: Интеллект}, default: 50, min: 1, max: 200}
  pow: {name: {en: Willpower, ru: Воля}, default: 50, min: 1, max: 200}
  fortune: {name: {en: Starting luck, ru: Начальная удача}, default: 50, min: 0, max: 99}
  brawl: {name: {en: Brawl, ru: Драка}, default: 25, min: 0, max: 120}
  dodge: {name: {en: Dodge, ru: Уклонение}, default: 25, min: 0, max: 120}
  shoot: {name: {en: Firearms, ru: Стрельба}, default: 20, min: 0, max: 120}
  spot: {name: {en: Notice, ru: Внимание}, default: 25, min: 0, max: 120}
  listen: {name: {en: Listen, ru: Слух}, default: 20, min: 0, max: 120}
  library: {name: {en: Research, ru: Архивы}, default: 20, min: 0, max: 120}
  persuade: {name: {en: Persuade, ru: Убеждение}, default: 10, min: 0, max: 120}
  psychology: {name: {en: Psychology, ru: Психология}, default: 10, min: 0, max: 120}
  stealth: {name: {en: Stealth, ru: Скрытность}, default: 20, min: 0, max: 120}
  locks: {name: {en: Locks, ru: Замки}, default: 1, min: 0, max: 120}
  aid: {name: {en: First aid, ru: Первая помощь}, default: 30, min: 0, max: 120}
  medicine: {name: {en: Medicine, ru: Медицина}, default: 1, min: 0, max: 120}
  occult: {name: {en: Occult, ru: Оккультизм}, default: 5, min: 0, max: 120}
  drive: {name: {en: Drive, ru: Вождение}, default: 20, min: 0, max: 120}
  armour: {name: {en: Armour, ru: Броня}, min: 0, max: 50}
  ticks: {name: {en: Tick, ru: Отметка}, per: skills, min: 0, max: 1}

derived:
  build:
    name: {en: Build, ru: Комплекция}
    formula: -2 if str + siz < 65 else -1 if str + siz < 85 else 0 if str + siz < 125 else 1 if str + siz < 165 else 2

pools:
  hp: {name: {en: Health, ru: Здоровье}, max: "max(1, (con + siz) / 10)"}
  sanity: {name: {en: Sanity, ru: Рассудок}, max: 99, start: pow, rollable: true}
  luck: {name: {en: Luck, ru: Удача}, max: 99, start: fortune, rollable: true}
health: hp

weapon:
  damage: {name: {en: damage, ru: урон}, default: 1d3}
  skill: {name: {en: skill, ru: навык}, of: skills, default: brawl}
  wound: {name: {en: wound, ru: ранение}, of: wound, default: blunt}
  range: 1

conditions:
  major:
    name: {en: major wound, ru: тяжёлая рана}
    help: {en: Half of full health in one blow. At 0 it means dying, ru: Половина здоровья за удар. На нуле — при смерти}
  dying:
    name: {en: dying, ru: при смерти}
    help: {en: "A Constitution roll each round, or death", ru: Каждый раунд бросок Выносливости или смерть}
    helpless: true
  treated: {name: {en: bandaged, ru: раны перевязаны}}
  doctored: {name: {en: seen by a doctor, ru: врач уже помог}}
  shaken:
    name: {en: temporary madness, ru: временное безумие}
    help: {en: Five sanity lost at once, ru: Потеря пяти пунктов рассудка разом}
  mad: {name: {en: lost to madness, ru: рассудок утрачен}, while: sanity == 0 and not npc, helpless: true}

initiative: "{dex}"
actions: 2  # an attack or a treatment takes both, and a move one
speed: 4
round_seconds: 10
cover: 1
fire: [{roll: {flames: "{amount}d6"}}, {hurt: flames}]
exploring: {unlock: locks, force: str, search: spot}

check:
  - let: {skill: value + modifier, edge: advantage, fixed: stat == sanity or stat == luck}
  - do: percentile
  - result: {show: test, rank: level * 1000 + skill}
  - do: tell_level
  - if: stat == sanity
    then: [{do: shock}]
  - if: level == 0 and not fixed
    then: [{do: second_chance}]
  - if: level > 0
    then: [success, {do: tick}]

rules:
  # Rolls against `skill`, with `edge` bonus dice, or penalty dice if it is below 0. Sets `test` and `level`.
  percentile:
    - if: edge == 0
      then: [{roll: {test: 1d100}}]
      else:
        # Ten faces stand for 00 to 90 on the tens dice, and for 1 to 10 on the units die.
        - roll: {tens: "{1 + min(2, abs(edge))}d10", units: 1d10}
        - let: {test: 10 * ((lowest(tens) if edge > 0 else highest(tens)) - 1) + units}
    - do: grade
  grade:
    - let:
        level: >-
          4 if test == 1 else -1 if test >= (96 if skill < 50 else 100)
          else 3 if test <= skill / 5 else 2 if test <= skill / 2 else test <= skill
  tell_level:
    - match: level
      cases:
        4: [{say: {en: "{test}: a critical success!", ru: "{test}: критический успех!"}}]
        3: [{say: {en: "{test}: an extreme success.", ru: "{test}: чрезвычайный успех."}}]
        2: [{say: {en: "{test}: a hard success.", ru: "{test}: трудный успех."}}]
        1: [{say: {en: "{test}: a success.", ru: "{test}: успех."}}]
        0: [{say: {en: "{test}: a failure.", ru: "{test}: неудача."}}]
        else: [{say: {en: "{test}: a fumble!", ru: "{test}: крах!"}}]
  # A skill that succeeded with no luck and no bonus die may improve later.
  tick:
    - if: actor.npc or bought or edge > 0
      then: [stop]
    - match: stat
      cases:
        brawl, dodge, shoot, spot, listen, library, persuade, psychology, stealth, locks, aid, medicine, occult, drive:
          - set: {"actor.ticks[stat]": 1}

  second_chance:
    - let: {price: test - skill}
    - ask: retry
      text: {en: "Let the failure stand?", ru: "Принять неудачу?"}
      default: accept
      choices:
        accept: {name: {en: Let it stand, ru: Принять}}
        spend: {name: {en: "Spend {price} luck", ru: "Потратить удачу: {price}"}, if: price <= actor.luck and not actor.npc, steps: [{do: buy}]}
        push:
          name: {en: Push the roll, ru: Рискнуть и перебросить}
          if: stat != brawl and stat != dodge and stat != shoot
          steps:
            - do: percentile
            - do: tell_level
            - if: level < 1
              then: [{say: {en: The push goes badly wrong. The GM says how., ru: Риск обернулся бедой. Какой — скажет мастер.}}]
    - result: {show: test, rank: level * 1000 + skill}
  buy:
    - change: {actor.luck: -price}
    - let: {test: skill, level: 1, bought: 1}
    - do: tell_level
  # An attack roll, which luck may turn from a miss into a hit.
  attack_roll:
    - let: {skill: "actor[weapon.skill] + modifier"}
    - do: percentile
    - do: tell_level
    - if: level == 0 and not actor.npc and test - skill <= min(15, actor.luck)
      then: [{let: {stat: weapon.skill}}, {do: second_chance}]

  # The actor's weapon hits. An `extreme` hit deals its most, and one that impales rolls again on top.
  wound:
    - let: {heft: actor.build if weapon.skill == brawl else 0}
    - if: extreme
      then:
        - let: {harm: most(weapon.damage) + (2 + 2 * heft if heft > 0 else heft)}
        - if: weapon.wound == impaling
          then: [{roll: {damage: "{weapon.damage}"}}, {let: {harm: harm + damage}}]
        - hurt: harm
        - stop
    - roll: {damage: "{weapon.damage}"}
    - if: heft > 0
      then: [{roll: {bonus: "1d{2 + 2 * heft}"}}, {hurt: damage + bonus}]
      else: [{hurt: damage + heft}]
  # The target's answer to a blow of level `attack_level`.
  answer:
    - roll: {test: 1d100}
    - do: grade
    - if: level > 0 and level + (defence == evade) > attack_level
      then:
        - let: {attack_level: 0}
        - if: defence == evade
          then: [{say: {en: "The dodge works ({test}).", ru: "Уклониться удалось ({test})."}}]
          else:
            - say: {en: "The counterblow lands first ({test}).", ru: "Ответный удар быстрее ({test})."}
            - let: {extreme: 0}
            - {do: wound, swap: true}
      else: [{say: {en: "The defence falls short ({test}).", ru: "Защита не удалась ({test})."}}]
  armed_for_melee: [{let: {may_counter: weapon.skill == brawl}}]

  # After a sanity roll, the GM says what was at stake.
  shock:
    - ask: horror
      who: gm
      text: {en: How much sanity is at stake?, ru: Сколько рассудка на кону?}
      default: corpse
      choices:
        nothing: {name: {en: None, ru: Нисколько}, steps: [stop]}
        unease: {name: 0/1d3, steps: [{let: {least: 0, sides: 3}}]}
        corpse: {name: 1/1d6, steps: [{let: {least: 1, sides: 6}}]}
        monster: {name: 2/1d10, steps: [{let: {least: 2, sides: 10}}]}
        abyss: {name: 5/1d20, steps: [{let: {least: 5, sides: 20}}]}
    - match: level
      cases:
        1+: [{let: {loss: least}}]
        0: [{roll: {loss: "1d{sides}"}}]
        else: [{let: {loss: sides}}]
    - change: {actor.sanity: -loss}
    - if: loss < 5 or actor.mad
      then: [stop]
    - roll: {insight: 1d100}
    - if: insight > actor.int
      then: [{say: {en: The mind refuses to understand., ru: Разум отказывается понимать увиденное.}}, stop]
    - roll: {bout: 1d6, hours: 1d10}
    - table: {name: madness, row: bout, who: actor}
    - condition: {who: actor, add: shaken, lasts: "{hours}h"}

  death_roll:
    - roll: {endure: 1d100}
    - if: endure > actor.con
      then: [{condition: {remove: dying}}, {condition: {add: dead}}]
  treat:
    - let: {edge: advantage}
    - do: percentile
    - do: tell_level
  # Rolls for the skill named by `trained`, if it has a tick.
  improve:
    - if: "not actor.ticks[trained]"
      then: [stop]
    - set: {"actor.ticks[trained]": 0}
    - roll: {study: 1d100}
    - if: "study > min(95, actor[trained])"
      then: [{roll: {gain: 1d10}}, {change: {"actor[trained]": gain}}]
  improve_all:
    - let: {trained: brawl}
    - do: improve
    - let: {trained: dodge}
    - do: improve
    - let: {trained: shoot}
    - do: improve
    - let: {trained: spot}
    - do: improve
    - let: {trained: listen}
    - do: improve
    - let: {trained: library}
    - do: improve
    - let: {trained: persuade}
    - do: improve
    - let: {trained: psychology}
    - do: improve
    - let: {trained: stealth}
    - do: improve
    - let: {trained: locks}
    - do: improve
    - let: {trained: aid}
    - do: improve
    - let: {trained: medicine}
    - do: improve
    - let: {trained: occult}
    - do: improve
    - let: {trained: drive}
    - do: improve

attack:
  strike:
    name: {en: Attack, ru: Атака}
    help: {en: A blow can be dodged or answered; a shot cannot, ru: От удара можно уйти или ответить; от выстрела — нет}
    cost: 2
    steps:
      - let: {edge: advantage - (cover > 0 and weapon.skill == shoot)}
      - do: attack_roll
      - if: level > 0
        then: [{let: {attack_level: level, extreme: level > 2, stat: weapon.skill}}, {do: tick}]
      - if: weapon.skill == brawl and not (target.unconscious or target.dying or target.mad)
        then:
          - {do: armed_for_melee, swap: true}
          - ask: defence
            who: target
            text: {en: How do you meet the blow?, ru: Как встретите удар?}
            default: counter if target.brawl > target.dodge else evade
            choices:
              evade:
                name: {en: Dodge, ru: Уклониться}
                steps: [{if: attack_level, then: [{let: {skill: target.dodge}}, {do: answer}]}]
              counter:
                name: {en: Fight back, ru: Ударить в ответ}
                if: may_counter
                steps: [{let: {skill: target.brawl}}, {do: answer}]
      - if: attack_level
        then: [success, {do: wound}]

heal:
  first_aid:
    name: {en: First aid, ru: Первая помощь}
    help: {en: "1 health, once for each wound. Saves the dying", ru: "1 здоровья, раз за рану. Спасает умирающего"}
    cost: 2
    weapon: false
    steps:
      - if: target.treated
        then: [{refuse: {en: These wounds are already bandaged., ru: Эти раны уже перевязаны.}}]
      - let: {stat: aid, skill: actor.aid + modifier}
      - do: treat
      - if: level > 0
        then:
          - success
          - change: {target.hp: 1}
          - condition: {remove: dying}
          - condition: {remove: unconscious}
          - condition: {add: treated}
          - do: tick
  doctor:
    name: {en: Medicine, ru: Лечение}
    help: {en: "1d3 health, once for each wound", ru: "1d3 здоровья, раз за рану"}
    cost: 2
    weapon: false
    steps:
      - if: target.dying or target.doctored
        then: [{refuse: {en: "The dying need first aid, and a wound is treated only once.", ru: "Умирающему нужна первая помощь, а рану лечат лишь раз."}}]
      - let: {stat: medicine, skill: actor.medicine + modifier}
      - do: treat
      - if: level > 0
        then:
          - success
          - roll: {healing: 1d3}
          - change: {target.hp: healing}
          - condition: {remove: unconscious}
          - condition: {add: doctored}
          - do: tick

act:
  develop:
    name: {en: Improve skills, ru: Развитие навыков}
    help: {en: "GM, after a case: each ticked skill may grow", ru: "Мастер, после дела: отмеченные навыки могут вырасти"}
    gm: true
    weapon: false
    steps: [{do: improve_all, swap: true}]

damage:
  - let: {taken: amount - target.armour}
  - if: taken < 1
    then: [{say: {en: No harm is done., ru: Вреда нет.}}, stop]
  - change: {target.hp: -taken}
  - if: target.treated or target.doctored
    then: [{condition: {remove: treated}}, {condition: {remove: doctored}}]
  - if: taken > target.max_hp or target.npc and target.hp == 0
    then: [{condition: {remove: dying}}, {condition: {add: dead}}, stop]
  - if: taken * 2 >= target.max_hp
    then:
      - condition: {add: major}
      - if: target.hp
        then: [{roll: {endure: 1d100}}, {if: endure > target.con, then: [{condition: {add: unconscious, lasts: 1h}}]}]
  - if: target.hp == 0
    then: [{if: target.major, then: [{condition: {add: dying}}], else: [{condition: {add: unconscious}}]}]

round: [{if: actor.dying, then: [{do: death_roll}]}]
day:
  - if: actor.dying or actor.major and not resting
    then: [stop]
  - change: {actor.hp: 1}
  - condition: {remove: unconscious}
  - if: actor.hp * 2 > actor.max_hp
    then: [{condition: {remove: major}}]
  - if: actor.hp == actor.max_hp
    then: [{condition: {remove: treated}}, {condition: {remove: doctored}}]
when:
  every 1h: [{if: actor.dying, then: [{do: death_roll}]}]

tables:
  madness:
    name: {en: A bout of madness, ru: Приступ безумия}
    critical: true
    rows:
      1: {en: The last hour is gone from memory., ru: Последний час стёрся из памяти.}
      2: {en: "Flight, by any way and at any cost.", ru: Бегство — любой дорогой и любой ценой.}
      3: {en: Every friend is surely part of it., ru: Все друзья наверняка с ними заодно.}
      4: {en: Laughter that will not stop., ru: "Смех, который не остановить."}
      5: {en: Blind rage at whatever is nearest., ru: "Слепая ярость на всё, что рядом."}
      6: {en: Something ordinary in sight becomes a lasting terror., ru: Обычная вещь поблизости отныне внушает ужас.}

creation:
  dice: {str: 3d6*5, con: 3d6*5, siz: (2d6+6)*5, dex: 3d6*5, int: (2d6+6)*5, pow: 3d6*5, fortune: 3d6*5}

catalogue:
  things:
    - {name: {en: Knife, ru: Нож}, kind: weapon, damage: 1d4, wound: impaling, price: 2}
    - {name: {en: Cane, ru: Трость}, kind: weapon, damage: 1d6, price: 3}
    - {name: {en: Crowbar, ru: Лом}, kind: weapon, damage: 1d8, price: 2}
    - {name: {en: Axe, ru: Топор}, kind: weapon, damage: 1d8+2, wound: impaling, price: 5}
    - {name: {en: Pocket pistol, ru: Карманный пистолет}, kind: weapon, skill: shoot, damage: 1d6, wound: impaling, range: 5, price: 12}
    - {name: {en: Revolver, ru: Револьвер}, kind: weapon, skill: shoot, damage: 1d10, wound: impaling, range: 8, price: 25}
    - {name: {en: Shotgun, ru: Дробовик}, kind: weapon, skill: shoot, damage: 4d6, range: 5, price: 40}
    - {name: {en: Rifle, ru: Винтовка}, kind: weapon, skill: shoot, damage: 2d6+4, wound: impaling, range: 50, price: 75}
    - {name: {en: Leather coat, ru: Кожаное пальто}, worn: {armour: 1}, price: 15}
    - {name: {en: Steel vest, ru: Стальной нагрудник}, worn: {armour: 4, dodge: -10, stealth: -10}, price: 90}
    - {name: {en: Doctor's bag, ru: Саквояж врача}, worn: {aid: 10}, price: 10}
    - {name: {en: Lockpicks, ru: Отмычки}, worn: {locks: 10}, price: 8}
    - id: sedative
      name: {en: Sedative, ru: Успокоительное}
      price: 4
      use: [{condition: {remove: shaken}}]
    - {name: {en: Flashlight, ru: Фонарик}, price: 2}
    - {name: {en: Camera, ru: Фотоаппарат}, price: 18}
    - {name: {en: Notebook, ru: Блокнот}, price: 1}
    - {name: {en: Rope, ru: Верёвка}, price: 2}
  creatures:
    - {name: {en: Cultist, ru: Сектант}, stats: {brawl: 40, stealth: 40, occult: 40}, weapons: [Knife]}
    - {name: {en: Gangster, ru: Гангстер}, stats: {str: 65, siz: 65, brawl: 50, shoot: 45}, weapons: [Revolver], money: 20}
    - name: {en: Guard dog, ru: Цепной пёс}
      stats: {str: 35, siz: 30, dex: 70, brawl: 50, dodge: 40, listen: 75}
      weapons: [{name: {en: Bite, ru: Укус}, damage: 1d6+1, innate: true}]
    - name: {en: Grave eater, ru: Трупоед}
      stats: {str: 80, con: 65, siz: 65, dex: 65, brawl: 40, dodge: 35, stealth: 70, armour: 1}
      weapons: [{name: {en: Claws, ru: Когти}, damage: 1d6, innate: true}]
    - name: {en: Drowned one, ru: Утопленник}
      stats: {str: 70, con: 80, siz: 70, dex: 30, brawl: 45, dodge: 10, armour: 2}
      weapons: [{name: {en: Cold hands, ru: Холодные руки}, damage: 1d4, innate: true}]
    - name: {en: Thing in the well, ru: Тварь из колодца}
      stats: {str: 140, con: 120, siz: 160, dex: 40, pow: 90, brawl: 60, dodge: 5, armour: 4}
      weapons: [{name: {en: Tendril, ru: Щупальце}, damage: 1d10, range: 3, innate: true}]
  kits:
    - name: {en: Detective, ru: Сыщик}
      stats: {brawl: 50, dodge: 40, shoot: 50, spot: 70, listen: 45, psychology: 60, stealth: 45, locks: 40, persuade: 40}
      weapons: [Revolver]
      items: [Leather coat, Flashlight]
      money: 40
    - name: {en: Doctor, ru: Врач}
      stats: {dodge: 35, aid: 60, medicine: 70, psychology: 55, library: 50, spot: 50, persuade: 45, drive: 35}
      weapons: [Cane]
      items: [Doctor's bag, Sedative]
      money: 80
    - name: {en: Reporter, ru: Репортёр}
      stats: {dodge: 45, persuade: 70, library: 55, listen: 60, spot: 55, psychology: 45, stealth: 50, drive: 40}
      weapons: [Pocket pistol]
      items: [Camera, Notebook]
      money: 30
    - name: {en: Antiquarian, ru: Антиквар}
      stats: {dodge: 30, library: 75, occult: 65, spot: 60, persuade: 50, locks: 35, listen: 40, psychology: 35}
      weapons: [Cane]
      items: [Notebook, Flashlight]
      money: 100

party:
  - name: {en: Marlow, ru: Громов}
    stats: {str: 65, con: 60, siz: 65, pow: 55, brawl: 50, dodge: 40, shoot: 50, spot: 70, psychology: 60, locks: 40}
    weapons: [{en: Crowbar, ru: Лом}, {en: Revolver, ru: Револьвер}]
  - name: {en: Edith, ru: Лидия}
    stats: {str: 40, dex: 60, int: 80, pow: 70, fortune: 60, dodge: 35, aid: 60, medicine: 70, library: 60, occult: 30}
    weapons: [{en: Cane, ru: Трость}]
    items: [{en: Sedative, ru: Успокоительное}]
  - name: {en: Cultist-1, ru: Сектант-1}
    npc: true
    stats: {brawl: 40}
    weapons: [{en: Knife, ru: Нож}]
  - name: {en: Cultist-2, ru: Сектант-2}
    npc: true
    stats: {shoot: 35}
    weapons: [{en: Revolver, ru: Револьвер}]

examples:
  - {name: Half the skill is a hard success and a tick, actor: {spot: 60}, check: spot, faces: {test: [30]}, says: hard success, expect: {actor.ticks.spot: 1, actor.ticks.library: 0}}
  - {name: A fifth is extreme, actor: {spot: 60}, check: spot, faces: {test: [12]}, says: extreme}
  - {name: 96 fumbles a skill under 50, actor: {spot: 49}, check: spot, faces: {test: [96]}, says: fumble}
  - {name: A bonus die takes the lower tens, actor: {spot: 60}, check: spot, advantage: 1, faces: {tens: [9, 3], units: [4]}, says: "24: a hard success"}
  - {name: A penalty die takes the higher, actor: {spot: 60}, check: spot, advantage: -1, faces: {tens: [9, 3], units: [4]}, says: "84: a failure"}
  - name: Luck buys a success, but no tick
    actor: {spot: 60}
    check: spot
    faces: {test: [67]}
    answers: {retry: spend}
    expect: {actor.luck: 43, actor.ticks.spot: 0}
  - {name: A pushed roll may go wrong, check: spot, faces: {test: [70, 80]}, answers: {retry: push}, says: badly wrong}
  - name: Luck turns a miss into a hit
    actor: {shoot: 50, weapons: [Revolver]}
    attack: strike
    faces: {test: [55], damage: [3]}
    answers: {retry: spend}
    expect: {actor.luck: 45, target.hp: 7}
  - name: A dodge wins a tie
    attack: strike
    faces: {test: [20, 20]}
    answers: {defence: evade}
    expect: {target.hp: 10}
  - name: Fighting back loses a tie
    attack: strike
    faces: {test: [20, 20], damage: [2]}
    answers: {defence: counter}
    expect: {target.hp: 8, actor.hp: 10}
  - name: Fighting back wounds with the defender's weapon
    target: {weapons: [Crowbar]}
    attack: strike
    faces: {test: [20, 10], damage: [4]}
    answers: {defence: counter}
    expect: {target.hp: 10, actor.hp: 6}
  - name: An extreme hit impales, and leaves a major wound
    actor: {weapons: [Knife]}
    attack: strike
    faces: {test: [5, 90], damage: [2], endure: [51]}
    answers: {defence: evade}
    expect: {target.hp: 4, target.major: 1, target.unconscious: 1}
  - {name: A major wound at 0 means dying, damage: 10, expect: {actor.dying: 1, actor.dead: 0}}
  - {name: More than full health in one blow kills, damage: 11, expect: {actor.dead: 1}}
  - name: The dying roll each round
    actor: {state: {pools: {hp: 0}, conditions: [dying]}}
    round: 2
    faces: {endure: [50, 51]}
    expect: {actor.dead: 1}
  - name: First aid saves the dying
    target: {state: {pools: {hp: 0}, conditions: [dying]}}
    heal: first_aid
    faces: {test: [30]}
    expect: {target.hp: 1, target.dying: 0}
  - {name: "Sanity 1/1d6, passed", check: sanity, faces: {test: [50]}, answers: {horror: corpse}, expect: {actor.sanity: 49}}
  - name: Five sanity lost and understood is madness
    check: sanity
    faces: {test: [51], loss: [5], insight: [50], bout: [4], hours: [3]}
    answers: {horror: corpse}
    expect: {actor.sanity: 45, actor.shaken: 1}
  - name: A ticked skill grows on a roll above it
    actor: {spot: 60, library: 60, ticks: {spot: 1, library: 1}}
    act: develop
    faces: {study: [61, 60], gain: [7]}
    expect: {actor.spot: 67, actor.library: 60, actor.ticks.spot: 0}
