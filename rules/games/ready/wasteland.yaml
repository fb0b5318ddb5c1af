game: {en: Wasteland, ru: Пустошь}
help:
  en: >-
    Scavengers after the last war. Roll 2d20: each die at or under attribute + skill is a success. You need one,
    and one more for each −1 of the modifier. Spare successes become the party's action points, which buy more
    dice. Roll a skill to use its usual attribute, or an attribute to pick the skill.
  ru: >-
    Старатели после последней войны. Бросьте 2d20: каждая кость не выше суммы характеристики и навыка — успех.
    Нужен один успех и ещё по одному за каждый −1 модификатора. Лишние успехи становятся очками действия отряда,
    на них покупают кости. Бросок навыка берёт его обычную характеристику, а бросок характеристики даёт выбрать навык.

words:
  skill: [guns, melee, throwing, athletics, sneak, locks, repair, science, medicine, speech, survival, search]
  location:
    head: {en: Head, ru: Голова}
    torso: {en: Torso, ru: Торс}
    arm: {en: Arm, ru: Рука}
    leg: {en: Leg, ru: Нога}
  type:
    physical: {en: Physical, ru: Физический}
    energy: {en: Energy, ru: Энергетический}
    radiation: {en: Radiation, ru: Радиационный}
  effect:
    vicious: {en: Vicious, ru: Калечащее}
    piercing: {en: Piercing, ru: Бронебойное}
    stunning: {en: Stunning, ru: Оглушающее}
    radioactive: {en: Radioactive, ru: Радиоактивное}

stats:
  strength: {name: {en: Strength, ru: Сила}, default: 5, min: 4, max: 10}
  agility: {name: {en: Agility, ru: Ловкость}, default: 5, min: 4, max: 10}
  endurance: {name: {en: Endurance, ru: Выносливость}, default: 5, min: 4, max: 10}
  perception: {name: {en: Perception, ru: Восприятие}, default: 5, min: 4, max: 10}
  intellect: {name: {en: Intellect, ru: Интеллект}, default: 5, min: 4, max: 10}
  charm: {name: {en: Charm, ru: Обаяние}, default: 5, min: 4, max: 10}
  luck: {name: {en: Luck, ru: Удача}, default: 5, min: 4, max: 10}
  guns: {name: {en: Guns, ru: Стрельба}, default: 1, min: 0, max: 6}
  melee: {name: {en: Melee, ru: Ближний бой}, default: 1, min: 0, max: 6}
  throwing: {name: {en: Throwing, ru: Метание}, default: 1, min: 0, max: 6}
  athletics: {name: {en: Athletics, ru: Атлетика}, default: 1, min: 0, max: 6}
  sneak: {name: {en: Sneak, ru: Скрытность}, default: 1, min: 0, max: 6}
  locks: {name: {en: Locks, ru: Взлом}, default: 1, min: 0, max: 6}
  repair: {name: {en: Repair, ru: Ремонт}, default: 1, min: 0, max: 6}
  science: {name: {en: Science, ru: Наука}, default: 1, min: 0, max: 6}
  medicine: {name: {en: Medicine, ru: Медицина}, default: 1, min: 0, max: 6}
  speech: {name: {en: Speech, ru: Красноречие}, default: 1, min: 0, max: 6}
  survival: {name: {en: Survival, ru: Выживание}, default: 1, min: 0, max: 6}
  search: {name: {en: Search, ru: Поиск}, default: 1, min: 0, max: 6}
  first_tag: {name: {en: First tagged skill, ru: Первый коронный навык}, of: skill}
  second_tag: {name: {en: Second tagged skill, ru: Второй коронный навык}, of: skill}
  armour: {name: {en: Armour, ru: Броня}, per: location, min: 0}
  insulation: {name: {en: Insulation, ru: Изоляция}, per: location, min: 0}
  shielding: {name: {en: Shielding, ru: Радиозащита}, per: location, min: 0}

derived:
  defence: {name: {en: Defence, ru: Защита}, formula: 2 if agility >= 9 else 1}
  brawn: {name: {en: Melee dice, ru: Кости за силу}, formula: "max(0, (strength - 5) / 2)"}

pools:
  hp: {name: {en: Health, ru: Здоровье}, max: endurance + luck}
  rads: {name: {en: Rads, ru: Облучение}, max: 50, counts: up}
  fortune: {name: {en: Luck points, ru: Очки удачи}, max: luck}
health: hp
shared:
  ap: {name: {en: Action points, ru: Очки действия}, max: 6, start: 0}

weapon:
  skill: {name: {en: Skill, ru: Навык}, of: skill, default: melee}
  damage: {name: {en: Combat dice, ru: Кости урона}, default: 2}
  type: {name: {en: Type, ru: Тип}, of: type, default: physical}
  effect: {name: {en: Effect, ru: Эффект}, of: effect}
  ammo: {name: {en: Ammunition, ru: Патроны}, of: items}
  rate: {name: {en: Rate of fire, ru: Темп огня}, default: 0}
  range: {name: {en: Range, ru: Дальность}, default: 1}

features:
  tough:
    name: {en: Tough, ru: Двужильный}
    modifiers: {max_hp: 3}
  hot_blood:
    name: {en: Used to the glow, ru: Привычка к фону}
    modifiers: {shielding: 2}
  charmed:
    name: {en: Charmed life, ru: В рубашке}
    modifiers: {max_fortune: 2}
  steady:
    name: {en: Steady hand, ru: Твёрдая рука}
    help: {en: Aiming at a part of the body is no harder, ru: Прицельная атака не становится сложнее}
  surgeon:
    name: {en: Field surgeon, ru: Полевой хирург}
    help: {en: First aid heals 2 more, ru: Первая помощь лечит на 2 больше}

conditions:
  concussed:
    name: {en: Concussion, ru: Контузия}
    help: {en: Every test needs one more success, ru: Любой проверке нужен ещё один успех}
    modifiers: {tests: -1}
  bleeding:
    name: {en: Bleeding, ru: Кровотечение}
    help: {en: Lose 1 health at the end of each round, ru: −1 здоровья в конце каждого раунда}
  maimed:
    name: {en: Broken arm, ru: Перебита рука}
    help: {en: Attacks need one more success, ru: Атакам нужен ещё один успех}
  lame:
    name: {en: Broken leg, ru: Перебита нога}
    help: {en: A move is one cell, ru: Перемещение — на одну клетку}
  stunned: {name: {en: Stunned, ru: Оглушение}, helpless: true}
  ducking: {name: {en: Head down, ru: Глухая оборона}, modifiers: {defence: 1}}
  wired: {name: {en: Wired, ru: На взводе}, modifiers: {strength: 2, agility: 2}, lasts: 1h}
  lined: {name: {en: Iodine, ru: Йод}, modifiers: {shielding: 3}, lasts: 8h}
  irradiated:
    name: {en: Radiation sickness, ru: Лучевая болезнь}
    while: rads > 0
    modifiers: {max_hp: -rads}
  dying:
    name: {en: Dying, ru: При смерти}
    help: {en: Any healing ends it. Another wound kills, ru: Спасает любое лечение. Новая рана убивает}
    helpless: true
    lasts: 15m
    ends: [{if: actor.hp == 0, then: [{condition: {who: actor, add: dead}}]}]

initiative: 1d6 + {perception + agility}
actions: 3
speed: 1 if lame else 3
cover: 2
exploring: {unlock: locks, force: athletics, search: search}
creation: {points: 40, stats: [strength, agility, endurance, perception, intellect, charm, luck]}

check:
  - let: {skill: stat, difficulty: "max(0, 1 - modifier)"}
  - match: stat
    cases:
      melee, athletics: [{let: {attribute: actor.strength}}]
      guns, throwing, sneak: [{let: {attribute: actor.agility}}]
      survival: [{let: {attribute: actor.endurance}}]
      locks, search: [{let: {attribute: actor.perception}}]
      repair, science, medicine: [{let: {attribute: actor.intellect}}]
      speech: [{let: {attribute: actor.charm}}]
      strength, agility, endurance, perception, intellect, charm, luck:
        - let: {attribute: value}
        - {ask: skill, of: skill, default: survival, text: {en: "With which skill?", ru: "С каким навыком?"}}
      else: [{refuse: {en: Roll a skill or an attribute., ru: Бросать можно навык или характеристику.}}]
  - do: throw
  - do: judge
  - result: successes
  - if: successes >= difficulty
    then: [success, {say: {en: "Success at difficulty {difficulty}.", ru: "Успех при сложности {difficulty}."}}]
    else: [{say: {en: "Failure at difficulty {difficulty}.", ru: "Провал при сложности {difficulty}."}}]

rules:
  throw:
    - if: shared.ap and not actor.npc
      then: [{do: buy_dice}]
    - roll: {test: "{max(1, min(5, 2 + buy + advantage))}d20"}
  # Reads the dice by `attribute`, `skill` and `difficulty`, and gives `successes`.
  judge:
    - let:
        goal: attribute + actor[skill]
        critical: max(1, actor[skill]) if skill == actor.first_tag or skill == actor.second_tag else 1
        successes: count(test <= goal) + count(test <= critical)
    - if: successes < difficulty and actor.fortune and not actor.npc
      then: [{do: try_luck}]
    - if: highest(test) == 20
      then: [{say: {en: "A 20: a complication, which the GM names.", ru: "Выпало 20: осложнение, его назовёт мастер."}}]
    - if: successes > difficulty and not actor.npc
      then: [{change: {shared.ap: successes - difficulty}}]
  buy_dice:
    - ask: buy
      text: {en: "Buy more d20s? Action points: {shared.ap}.", ru: "Докупить d20? Очков действия: {shared.ap}."}
      default: 0
      choices:
        0: {name: {en: No more dice, ru: Не докупать}}
        1: {name: {en: +1 for 1 point, ru: +1 за 1 очко}, if: advantage < 3, steps: [{change: {shared.ap: -1}}]}
        2:
          name: {en: +2 for 3 points, ru: +2 за 3 очка}
          if: shared.ap >= 3 and advantage < 2
          steps: [{change: {shared.ap: -3}}]
        3:
          name: {en: +3 for 6 points, ru: +3 за 6 очков}
          if: shared.ap >= 6 and advantage < 1
          steps: [{change: {shared.ap: -6}}]
  try_luck:
    - ask: reroll
      text:
        en: "Not enough successes: {successes}. How many failed dice do you reroll, at a luck point each?"
        ru: "Успехов не хватает: {successes}. Сколько неудачных костей перебросить, по очку удачи за каждую?"
      number: {min: 0, max: "min(3, actor.fortune, count(test > goal))"}
      default: 0
    - if: reroll
      then:
        - change: {actor.fortune: -reroll}
        - reroll: {name: test, highest: reroll}
        - let: {successes: count(test <= goal) + count(test <= critical)}

  # An attack with the weapon in hand. A burst sets `extra`.
  strike:
    - do: throw
    - if: weapon.ammo and not actor.npc
      then: [{change: {"actor.items[weapon.ammo]": -1 - extra}}]
    - let:
        skill: weapon.skill
        attribute: actor.strength if skill == melee else actor.agility
        difficulty: max(0, target.defence + actor.maimed - modifier + (1 if location and not actor.steady else 0))
    - do: judge
    - if: successes < difficulty
      then: [{say: {en: "A miss. Successes: {successes}.", ru: "Мимо. Успехов: {successes}."}}, stop]
    - success
    - if: not location
      then: [{do: find_location}]
    - roll: {damage: "{weapon.damage + (actor.brawn if skill == melee else extra)}d6"}
    - do: read_dice
    - say: {en: "A hit: {location}. On the dice: {total}.", ru: "Попадание: {location}. На костях: {total}."}
    - let: {type: weapon.type, shelter: 0 if skill == melee else cover}
    - if: effects and weapon.effect
      then: [{do: add_effect}]
    - hurt: total
  # A combat die deals 1, 2, 0, 0, 1 or 1, and its 5 and 6 are effects.
  read_dice:
    - let:
        effects: count(damage >= 5)
        total: effects + count(damage == 1) + 2 * count(damage == 2)
  add_effect:
    - match: weapon.effect
      cases:
        vicious: [{let: {total: total + effects}}, {say: {en: "Vicious: +{effects}.", ru: "Рваная рана: +{effects}."}}]
        piercing: [{let: {pierced: effects}}, {say: {en: "Piercing: {effects}.", ru: "Пробитие: {effects}."}}]
        stunning: [{if: effects >= 2, then: [{condition: {who: target, add: stunned, rounds: 1}}]}]
        radioactive: [{let: {dose: effects}}, {do: irradiate}]
  find_location:
    - roll: {where: 1d20}
    - let: {location: head if where <= 2 else torso if where <= 8 else arm if where <= 14 else leg}
  caught_in_blast:
    - do: find_location
    - let: {shelter: cover}
    - hurt: total

  irradiate:
    - change: {target.rads: "max(0, dose - target.shielding[location])"}
    - if: target.max_hp <= 0
      then: [{condition: {who: target, add: dead}}]
  injure:
    - if: not location
      then: [{do: find_location}]
    - table: {name: injuries, row: 1 if location == head else 2 if location == torso else 3 if location == arm else 4}
  fall:
    - if: target.npc or target.dying
      then: [{condition: {who: target, remove: dying}}, {condition: {who: target, add: dead}}]
      else: [{condition: {who: target, add: dying}}]
  mend:
    - change: {target.hp: healed}
    - condition: {who: target, remove: dying}
  inject:
    - let: {healed: 4}
    - do: mend
    - condition: {who: target, remove: bleeding}

attack:
  attack:
    name: {en: Attack, ru: Атака}
    help:
      en: A test against the target's Defence. Aiming at a part of the body needs one more success
      ru: Проверка против Защиты цели. Прицельной атаке нужен ещё один успех
    cost: 2
    steps:
      - if: weapon.ammo and not actor.npc and not actor.items[weapon.ammo]
        then: [{refuse: {en: "Out of ammunition: {weapon.ammo}.", ru: "Нечем стрелять: нужны {weapon.ammo}."}}]
      - do: strike
  burst:
    name: {en: Burst, ru: Очередь}
    help:
      en: One more round and one more combat die for each point of the rate of fire
      ru: Ещё один патрон и ещё одна кость урона за каждую единицу темпа огня
    cost: 2
    steps:
      - if: not weapon.rate
        then: [{refuse: {en: This weapon fires no bursts., ru: Это оружие не стреляет очередями.}}]
      - let: {extra: weapon.rate}
      - if: weapon.ammo and not actor.npc
        then:
          - let: {extra: "min(extra, actor.items[weapon.ammo] - 1)"}
          - if: extra < 1
            then: [{refuse: {en: Too few rounds for a burst., ru: На очередь не хватает патронов.}}]
      - do: strike
  grenade:
    name: {en: Throw a grenade, ru: Бросить гранату}
    help:
      en: Agility + Throwing at difficulty 2. Everyone named takes 6 combat dice, or 3 on a failure
      ru: Ловкость + Метание, сложность 2. Всем целям — 6 костей урона, при провале — 3
    cost: 2
    range: 8
    targets: many
    weapon: false
    steps:
      - if: not actor.items.grenade
        then: [{refuse: {en: There is no grenade in the bag., ru: В сумке нет гранаты.}}]
      - change: {actor.items.grenade: -1}
      - let: {skill: throwing, attribute: actor.agility, difficulty: "max(0, 2 - modifier)", type: physical}
      - do: throw
      - do: judge
      - if: successes >= difficulty
        then: [success, {say: {en: It lands among them., ru: Граната ложится точно.}}]
        else: [{say: {en: It falls short., ru: Недолёт.}}]
      - roll: {damage: "{6 if successes >= difficulty else 3}d6"}
      - do: read_dice
      - {do: caught_in_blast, each: targets}

damage:
  - if: type == radiation
    then: [{let: {dose: amount}}, {do: irradiate}, stop]
  - let:
      resistance: target.insulation[location] if type == energy else target.armour[location]
      wound: amount - max(0, resistance + shelter - pierced)
  - if: wound <= 0
    then: [{say: {en: Nothing gets through., ru: Защита выдержала.}}, stop]
  - change: {target.hp: -wound}
  - if: target.hp == 0
    then: [{do: fall}]
  - if: wound >= 5 and not target.dead
    then: [{do: injure}]
fire: [{let: {type: energy}}, {hurt: 2 * amount}]
radiation: [{let: {dose: amount}}, {do: irradiate}]

heal:
  first_aid:
    name: {en: First aid, ru: Первая помощь}
    help:
      en: Intellect + Medicine and a bandage. Stops bleeding, and heals 1 + Medicine
      ru: Интеллект + Медицина и бинт. Останавливает кровь и лечит на 1 + Медицина
    cost: 2
    steps:
      - if: target.hp == target.max_hp and not target.bleeding
        then: [{refuse: {en: There is no wound to dress., ru: Перевязывать нечего.}}]
      - if: not actor.items.bandage
        then: [{refuse: {en: There is no bandage in the bag., ru: В сумке нет бинта.}}]
      - let: {skill: medicine, attribute: actor.intellect, difficulty: "max(0, 1 - modifier)"}
      - do: throw
      - do: judge
      - if: successes < difficulty
        then: [{say: {en: The dressing will not hold., ru: Повязка не держится.}}, stop]
      - success
      - change: {actor.items.bandage: -1}
      - let: {healed: 1 + actor.medicine + 2 * actor.surgeon}
      - do: mend
      - condition: {who: target, remove: bleeding}
  injection:
    name: {en: Give a medshot, ru: Вколоть регенератор}
    help: {en: Heals 4 and stops bleeding, ru: Лечит на 4 и останавливает кровь}
    steps:
      - if: not actor.items.medshot
        then: [{refuse: {en: There is no medshot in the bag., ru: В сумке нет регенератора.}}]
      - change: {actor.items.medshot: -1}
      - do: inject
  surgery:
    name: {en: Treat an injury, ru: Вылечить травму}
    help:
      en: Intellect + Medicine at difficulty 2. Ends a concussion, or mends an arm or a leg
      ru: Интеллект + Медицина, сложность 2. Снимает контузию, вправляет руку или ногу
    cost: 6
    steps:
      - if: not (target.concussed or target.maimed or target.lame)
        then: [{refuse: {en: There is no injury to treat., ru: Травм нет.}}]
      - ask: injury
        text: {en: "Which injury?", ru: "Какую травму лечить?"}
        choices:
          concussed: {if: target.concussed}
          maimed: {if: target.maimed}
          lame: {if: target.lame}
      - let: {skill: medicine, attribute: actor.intellect, difficulty: "max(0, 2 - modifier)"}
      - do: throw
      - do: judge
      - if: successes < difficulty
        then: [{say: {en: It is no better., ru: Лучше не стало.}}, stop]
      - success
      - condition: {who: target, remove: injury}

act:
  duck:
    name: {en: Keep your head down, ru: Уйти в оборону}
    help: {en: +1 Defence until your next turn ends, ru: +1 к Защите до конца следующего хода}
    cost: 2
    steps: [{condition: {who: actor, add: ducking, rounds: 1}}]
  question:
    name: {en: Size things up, ru: Оценить обстановку}
    help:
      en: For an action point the GM truthfully answers one question about the scene
      ru: За очко действия мастер честно отвечает на один вопрос о сцене
    cost: 0
    anytime: true
    steps:
      - if: not shared.ap
        then: [{refuse: {en: The party has no action points., ru: У отряда нет очков действия.}}]
      - change: {shared.ap: -1}
      - say: {en: Ask the GM one question., ru: Задайте ведущему один вопрос.}

round:
  - if: actor.bleeding and not actor.dying
    then: [{change: {actor.hp: -1}}, {if: actor.hp == 0, then: [{do: fall}]}]
when:
  rest 8h:
    - if: actor.dying
      then: [stop]
    - change: {actor.hp: actor.endurance, actor.fortune: 1}
    - condition: {who: actor, remove: bleeding}
  rest 7d:
    - condition: {who: actor, remove: concussed}
    - condition: {who: actor, remove: maimed}
    - condition: {who: actor, remove: lame}

tables:
  injuries:
    name: {en: Injuries, ru: Травмы}
    critical: true
    rows:
      1:
        text: {en: "Head: the world rings and swims.", ru: "Голова: в ушах звон, перед глазами плывёт."}
        steps: [{condition: {who: target, add: concussed}}]
      2:
        text: {en: "Torso: the shirt is wet through.", ru: "Торс: рубаха промокает насквозь."}
        steps: [{condition: {who: target, add: bleeding}}]
      3:
        text: {en: "Arm: the fingers will not close.", ru: "Рука: пальцы не сжимаются."}
        steps: [{condition: {who: target, add: maimed}}]
      4:
        text: {en: "Leg: it will bear no weight.", ru: "Нога: на неё не ступить."}
        steps: [{condition: {who: target, add: lame}}]

catalogue:
  things:
    - {id: bullets, name: {en: Pistol rounds, ru: Пистолетные патроны}, price: 1}
    - {id: cartridges, name: {en: Rifle rounds, ru: Винтовочные патроны}, price: 3}
    - {id: shells, name: {en: Shotgun shells, ru: Патроны с картечью}, price: 3}
    - {id: cells, name: {en: Power cells, ru: Батареи}, price: 4}
    - {name: {en: Knife, ru: Нож}, kind: weapon, damage: 3, effect: piercing, price: 10}
    - {name: {en: Machete, ru: Мачете}, kind: weapon, damage: 3, effect: vicious, price: 25}
    - {name: {en: Sledgehammer, ru: Кувалда}, kind: weapon, damage: 5, effect: stunning, price: 40}
    - {name: {en: Pistol, ru: Пистолет}, kind: weapon, skill: guns, damage: 4, ammo: bullets, rate: 1, range: 10, price: 50}
    - {name: {en: Submachine gun, ru: Пистолет-пулемёт}, kind: weapon, skill: guns, damage: 3, ammo: bullets, rate: 4, range: 8, price: 110}
    - {name: {en: Hunting rifle, ru: Охотничья винтовка}, kind: weapon, skill: guns, damage: 6, effect: piercing, ammo: cartridges, range: 30, price: 90}
    - {name: {en: Sawn-off, ru: Обрез}, kind: weapon, skill: guns, damage: 5, effect: vicious, ammo: shells, range: 4, price: 60}
    - {name: {en: Laser cutter, ru: Лазерный резак}, kind: weapon, skill: guns, damage: 5, type: energy, effect: piercing, ammo: cells, range: 12, price: 150}
    - {id: grenade, name: {en: Grenade, ru: Граната}, price: 40}
    - {name: {en: Leather coat, ru: Кожаный плащ}, worn: {armour: {torso: 1, arm: 1, leg: 1}, insulation: {torso: 2, arm: 1, leg: 1}}, price: 30}
    - {name: {en: Scrap cuirass, ru: Кираса из лома}, worn: {armour: {torso: 2}}, price: 45}
    - {name: {en: Helmet, ru: Каска}, worn: {armour: {head: 2}}, price: 25}
    - {name: {en: Hazard suit, ru: Защитный костюм}, worn: {shielding: 4, insulation: 1}, price: 120}
    - {id: bandage, name: {en: Bandage, ru: Бинт}, price: 5}
    - id: medshot
      name: {en: Medshot, ru: Регенератор}
      about: {en: Heals 4 and stops bleeding., ru: Лечит на 4 и останавливает кровь.}
      price: 40
      use: [{do: inject}]
    - id: purge
      name: {en: Rad flush, ru: Антирад}
      about: {en: Removes 4 rads., ru: Снимает 4 единицы облучения.}
      price: 60
      use: [{change: {actor.rads: -4}}]
    - id: iodine
      name: {en: Iodine pills, ru: Йодные таблетки}
      about: {en: +3 Shielding for 8 hours., ru: +3 к Радиозащите на 8 часов.}
      price: 25
      use: [{condition: {who: actor, add: lined}}]
    - id: booster
      name: {en: Booster, ru: Стимулятор}
      about: {en: +2 Strength and Agility for an hour., ru: +2 к Силе и Ловкости на час.}
      price: 35
      use: [{condition: {who: actor, add: wired}}]
    - id: tin
      name: {en: Old tin of stew, ru: Довоенная тушёнка}
      about: {en: Heals 2 and gives 1 rad., ru: Лечит на 2 и даёт единицу облучения.}
      price: 5
      use: [{change: {actor.hp: 2}}, {let: {dose: 1}}, {do: irradiate}]
    - {name: {en: Rope, ru: Верёвка}, price: 5}
    - {name: {en: Dosimeter, ru: Дозиметр}, price: 50}
  creatures:
    - name: {en: Giant rat, ru: Гигантская крыса}
      full_health: 3
      shielding: 10
      weapons: [{name: {en: Teeth, ru: Зубы}, damage: 2, effect: radioactive, innate: true}]
    - name: {en: Wild dog, ru: Одичавший пёс}
      full_health: 6
      melee: 3
      weapons: [{name: {en: Fangs, ru: Клыки}, damage: 3, effect: vicious, innate: true}]
    - name: {en: Raider, ru: Налётчик}
      full_health: 8
      agility: 6
      guns: 2
      armour: {torso: 1, arm: 1}
      weapons: [Pistol, Knife]
      items: [Pistol rounds ×6]
      money: 10
    - name: {en: Raider boss, ru: Главарь налётчиков}
      full_health: 14
      strength: 7
      agility: 7
      guns: 3
      melee: 3
      first_tag: guns
      weapons: [Sawn-off, Machete]
      items: [Scrap cuirass, Helmet, Shotgun shells ×4, Medshot]
      money: 60
    - name: {en: Glowing husk, ru: Светляк}
      full_health: 10
      melee: 4
      shielding: 50
      weapons: [{name: {en: Claws, ru: Когти}, damage: 4, effect: radioactive, innate: true}]
    - name: {en: Sentry robot, ru: Робот-часовой}
      full_health: 14
      agility: 6
      guns: 4
      armour: {general: 3, head: 1}
      insulation: 1
      shielding: 50
      weapons: [{name: {en: Laser, ru: Лазер}, skill: guns, damage: 4, type: energy, range: 15, innate: true}]
    - name: {en: Hulk, ru: Громила}
      full_health: 22
      strength: 10
      melee: 3
      armour: 2
      shielding: 50
      weapons: [Sledgehammer]
  kits:
    - name: {en: Scout, ru: Следопыт}
      stats: {strength: 5, agility: 8, endurance: 6, perception: 7, intellect: 5, charm: 4, luck: 5, guns: 3, survival: 3, sneak: 2, search: 2, first_tag: guns, second_tag: survival}
      features: [steady]
      weapons: [Hunting rifle, Knife]
      items: [Rifle rounds ×12, Leather coat, Bandage, Old tin of stew]
      money: 15
    - name: {en: Bruiser, ru: Боец}
      stats: {strength: 9, agility: 5, endurance: 8, perception: 5, intellect: 4, charm: 4, luck: 5, melee: 3, athletics: 3, throwing: 3, first_tag: melee, second_tag: athletics}
      features: [tough]
      weapons: [Machete]
      items: [Scrap cuirass, Helmet, Grenade, Medshot]
      money: 10
    - name: {en: Medic, ru: Медик}
      stats: {strength: 4, agility: 6, endurance: 5, perception: 5, intellect: 9, charm: 6, luck: 5, medicine: 3, science: 3, guns: 2, speech: 2, first_tag: medicine, second_tag: science}
      features: [surgeon]
      weapons: [Pistol]
      items: [Pistol rounds ×15, Bandage ×5, Medshot ×2, Rad flush]
      money: 20
    - name: {en: Scavenger, ru: Старатель}
      stats: {strength: 4, agility: 6, endurance: 5, perception: 7, intellect: 6, charm: 5, luck: 7, locks: 3, search: 3, repair: 2, guns: 2, first_tag: locks, second_tag: search}
      features: [charmed]
      weapons: [Sawn-off, Knife]
      items: [Shotgun shells ×8, Dosimeter, Rope, Iodine pills]
      money: 30

party:
  - name: {en: Rook, ru: Грач}
    stats: {agility: 8, endurance: 6, perception: 7, charm: 4, guns: 3, survival: 3, sneak: 2, search: 2, first_tag: guns, second_tag: survival}
    features: [steady]
    weapons: [{en: Hunting rifle, ru: Охотничья винтовка}, {en: Knife, ru: Нож}]
    items: [{en: Rifle rounds ×12, ru: Винтовочные патроны ×12}, {name: {en: Leather coat, ru: Кожаный плащ}, worn: true}, {en: Grenade, ru: Граната}, {en: Medshot, ru: Регенератор}]
  - name: {en: Vera, ru: Вера}
    stats: {strength: 4, agility: 6, intellect: 9, charm: 6, medicine: 3, science: 3, guns: 2, speech: 2, first_tag: medicine, second_tag: science}
    features: [surgeon]
    weapons: [{en: Pistol, ru: Пистолет}]
    items: [{en: Pistol rounds ×15, ru: Пистолетные патроны ×15}, {en: Bandage ×5, ru: Бинт ×5}, {en: Medshot ×2, ru: Регенератор ×2}, {en: Rad flush, ru: Антирад}]
  - {name: {en: Raider-1, ru: Налётчик-1}, npc: true, full_health: 8, agility: 6, guns: 2, armour: {torso: 1, arm: 1}, weapons: [{en: Pistol, ru: Пистолет}, {en: Knife, ru: Нож}]}
  - {name: {en: Raider-2, ru: Налётчик-2}, npc: true, full_health: 8, melee: 3, armour: {torso: 1, arm: 1}, weapons: [{en: Machete, ru: Мачете}]}

examples:
  - name: Each die at or under attribute + skill is a success, and a spare one is an action point
    actor: {perception: 7, locks: 3}
    check: locks
    faces: {test: [10, 3]}
    expect: {shared.ap: 1}
  - name: A die at or under a tagged skill counts twice
    actor: {perception: 7, locks: 3, second_tag: locks}
    check: locks
    faces: {test: [10, 3]}
    expect: {shared.ap: 2}
  - name: A 1 always counts twice, and a 20 is a complication
    check: sneak
    faces: {test: [1, 20]}
    says: complication
    expect: {shared.ap: 1}
  - name: Any attribute goes with any skill
    actor: {strength: 9, speech: 3}
    check: strength
    answers: {skill: speech}
    faces: {test: [12, 13]}
    says: Success at difficulty 1
  - name: Two more dice cost three action points
    shared: {ap: 4}
    check: sneak
    modifier: -1
    answers: {buy: 2}
    faces: {test: [6, 7, 15, 2]}
    says: Success at difficulty 2
    expect: {shared.ap: 1}
  - name: Luck rerolls the worst die, and its complication with it
    check: sneak
    answers: {reroll: 1}
    faces: {test: [20, 9, 4]}
    says: Success
    expect: {actor.fortune: 4}
  - name: Combat dice deal 1, 2, 0, 0, 1 and 1, and a shot takes a round from the bag
    actor: {weapons: [{name: Gun, skill: guns, damage: 6, ammo: bullets}], items: [Pistol rounds ×3]}
    target: {armour: {torso: 1, head: 5}}
    attack: attack
    faces: {test: [6, 7], where: [3], damage: [1, 2, 3, 4, 5, 6]}
    expect: {target.hp: 6, target.bleeding: 0, actor.items.bullets: 2}
  - name: No rounds, no shot
    actor: {weapons: [Pistol]}
    attack: attack
    refused: true
    says: Out of ammunition
  - name: A burst adds a die for each extra round, however many dice that makes
    actor: {weapons: [Submachine gun], items: [Pistol rounds ×9]}
    attack: burst
    faces: {test: [6, 7], where: [20], damage: [3, 3, 3, 3, 3, 3, 2]}
    expect: {target.hp: 8, actor.items.bullets: 4}
  - name: Each vicious effect adds 1, and a wound of 5 injures
    actor: {weapons: [Machete]}
    attack: attack
    faces: {test: [6, 7], where: [15], damage: [5, 6, 1]}
    expect: {target.hp: 5, target.lame: 1}
  - name: Each piercing effect ignores 1 of resistance, and Strength 7 adds a die
    actor: {strength: 7, weapons: [Knife]}
    target: {armour: 3}
    attack: attack
    faces: {test: [8, 9], where: [9], damage: [5, 6, 2, 3]}
    expect: {target.hp: 7}
  - name: An aimed attack needs a second success
    attack: attack
    aim: head
    answers: {reroll: 0}
    faces: {test: [6, 7]}
    says: A miss
  - name: Energy meets the insulation of the part that is hit
    target: {armour: 9, items: [{name: Leather coat, worn: true}]}
    damage: 4
    type: energy
    aim: torso
    expect: {target.hp: 8}
  - name: Rads, less shielding, lower the most health
    target: {shielding: 1}
    damage: 4
    type: radiation
    expect: {target.rads: 3, target.max_hp: 7, target.hp: 7}
  - name: A rad flush gives the limit back, but not the health
    actor: {items: [Rad flush], state: {pools: {rads: 5, hp: 5}}}
    use: purge
    expect: {actor.max_hp: 9, actor.hp: 5, actor.items.purge: 0}
  - name: A medshot from the bag saves the dying
    actor: {items: [Medshot ×2]}
    target: {state: {pools: {hp: 0}, conditions: [{id: dying}]}}
    heal: injection
    expect: {target.hp: 4, target.dying: 0, actor.items.medshot: 1}
  - name: First aid heals 1 + Medicine and stops bleeding
    actor: {medicine: 3, items: [Bandage]}
    target: {state: {pools: {hp: 2}, conditions: [{id: bleeding}]}}
    heal: first_aid
    faces: {test: [8, 9]}
    expect: {target.hp: 6, target.bleeding: 0, actor.items.bandage: 0}
  - name: Treating an injury ends only the chosen one
    target: {state: {conditions: [{id: maimed}, {id: lame}]}}
    heal: surgery
    answers: {injury: lame}
    faces: {test: [5, 6]}
    expect: {target.lame: 0, target.maimed: 1}
  - name: A grenade that falls short still deals three dice
    actor: {items: [Grenade]}
    attack: grenade
    answers: {reroll: 0}
    faces: {test: [6, 7], damage: [2, 1, 4], where: [5]}
    expect: {target.hp: 7, actor.items.grenade: 0}
  - name: Bleeding can bring someone down
    actor: {state: {pools: {hp: 2}, conditions: [{id: bleeding}]}}
    round: 3
    expect: {actor.hp: 0, actor.dying: 1, actor.dead: 0}
  - name: A night's rest heals as much as Endurance
    actor: {state: {pools: {hp: 1, fortune: 0}}}
    rest: 8h
    expect: {actor.hp: 6, actor.fortune: 1}
