# A d20 fantasy game. Change anything, and send the file back with /campaign rules.
#
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the
# Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is
# licensed under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode. The rules are shortened, reworded and translated.
game: {en: Fantasy d20, ru: Фэнтези d20}
help:
  en: >-
    Roll a d20, add your bonus, and reach the difficulty or the armour class. Four callings, levels 1 to 5.
    Adapted from the SRD 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
  ru: >-
    Бросьте d20, прибавьте бонус и наберите сложность или класс доспеха. Четыре призвания, уровни с 1 по 5.
    Переработка SRD 5.1 (Wizards of the Coast LLC), лицензия CC BY 4.0.

words:
  callings:
    fighter: {en: Fighter, ru: Воин}
    rogue: {en: Rogue, ru: Плут}
    cleric: {en: Cleric, ru: Жрец}
    wizard: {en: Wizard, ru: Волшебник}
  type:
    slashing: {en: slashing, ru: рубящий}
    piercing: {en: piercing, ru: колющий}
    bludgeoning: {en: bludgeoning, ru: дробящий}
    fire: {en: fire, ru: огонь}
    cold: {en: cold, ru: холод}
    poison: {en: poison, ru: яд}
    radiant: {en: radiant, ru: свет}
    force: {en: force, ru: силовой}
  style:
    strong: {en: by Strength, ru: от Силы}
    finesse: {en: finesse, ru: фехтовальное}
    ranged: {en: ranged, ru: дальнобойное}

stats:
  calling: {name: {en: Calling, ru: Призвание}, of: callings, default: fighter}
  level: {name: {en: Level, ru: Уровень}, default: 1, min: 1, max: 5}
  str: {name: {en: Strength, ru: Сила}, default: 10, min: 3, max: 20}
  dex: {name: {en: Dexterity, ru: Ловкость}, default: 10, min: 3, max: 20}
  con: {name: {en: Constitution, ru: Телосложение}, default: 10, min: 3, max: 20}
  int: {name: {en: Intelligence, ru: Интеллект}, default: 10, min: 3, max: 20}
  wis: {name: {en: Wisdom, ru: Мудрость}, default: 10, min: 3, max: 20}
  cha: {name: {en: Charisma, ru: Харизма}, default: 10, min: 3, max: 20}
  # What is worn adds to these three. Bulk is 1 for medium armour and 2 for heavy.
  armour: {name: {en: Armour, ru: Доспех}, default: 10, min: 0, max: 30}
  bulk: {name: {en: Armour bulk, ru: Тяжесть доспеха}, min: 0, max: 2}
  shield: {name: {en: Shield, ru: Щит}, min: 0, max: 5}
  # A monster's whole attack bonus. At 0 it is worked out from the abilities.
  attack: {name: {en: Fixed attack bonus, ru: Готовый бонус атаки}, min: 0, max: 20}
  # 50 is resistance, 100 immunity and -100 vulnerability.
  resists: {name: {en: "Resistance, %", ru: "Сопротивление, %"}, per: type, min: -100, max: 100}

derived:
  proficiency: {name: {en: Proficiency, ru: Мастерство}, formula: 2 + (level - 1) / 4}
  ac:
    name: {en: Armour class, ru: Класс доспеха}
    formula: armour + shield + (0 if bulk > 1 else min(dex / 2 - 5, 2 if bulk else 10))
  hit_die:
    name: {en: Hit die, ru: Кость хитов}
    formula: 10 if calling == fighter else 6 if calling == wizard else 8
  magic: {name: {en: Spell ability, ru: Сила заклинаний}, formula: (int if calling == wizard else wis) / 2 - 5}
  spell_dc: {name: {en: Spell difficulty, ru: Сложность заклинаний}, formula: 8 + proficiency + magic}
  str_save:
    name: {en: Strength save, ru: Спасбросок Силы}
    formula: str / 2 - 5 + proficiency * (calling == fighter and not npc)
  dex_save:
    name: {en: Dexterity save, ru: Спасбросок Ловкости}
    formula: dex / 2 - 5 + proficiency * (calling == rogue)
  con_save:
    name: {en: Constitution save, ru: Спасбросок Телосложения}
    formula: con / 2 - 5 + proficiency * (calling == fighter and not npc)
  int_save:
    name: {en: Intelligence save, ru: Спасбросок Интеллекта}
    formula: int / 2 - 5 + proficiency * (calling == rogue or calling == wizard)
  wis_save:
    name: {en: Wisdom save, ru: Спасбросок Мудрости}
    formula: wis / 2 - 5 + proficiency * (calling == cleric or calling == wizard)
  cha_save:
    name: {en: Charisma save, ru: Спасбросок Харизмы}
    formula: cha / 2 - 5 + proficiency * (calling == cleric)
  athletics:
    name: {en: Athletics, ru: Атлетика}
    formula: str / 2 - 5 + proficiency * (calling == fighter and not npc)
  stealth: {name: {en: Stealth, ru: Скрытность}, formula: dex / 2 - 5 + 2 * proficiency * (calling == rogue)}
  locks: {name: {en: Lockpicking, ru: Взлом}, formula: dex / 2 - 5 + 2 * proficiency * (calling == rogue)}
  arcana: {name: {en: Arcana, ru: Магия}, formula: int / 2 - 5 + proficiency * (calling == wizard)}
  lore: {name: {en: History, ru: История}, formula: int / 2 - 5 + proficiency * (calling == wizard)}
  perception:
    name: {en: Perception, ru: Внимательность}
    formula: wis / 2 - 5 + proficiency * (calling == rogue or calling == fighter and not npc)
  medicine: {name: {en: Medicine, ru: Медицина}, formula: wis / 2 - 5 + proficiency * (calling == cleric)}
  persuasion: {name: {en: Persuasion, ru: Убеждение}, formula: cha / 2 - 5 + proficiency * (calling == cleric)}

pools:
  hp:
    name: {en: Hit points, ru: Хиты}
    max: max(level, hit_die + (level - 1) * (hit_die / 2 + 1) + level * (con / 2 - 5))
  hit_dice: {name: {en: Hit dice, ru: Кости хитов}, max: level}
  slots1:
    name: {en: 1st-circle slots, ru: Ячейки 1-го круга}
    max: min(4, level + 1) if calling == cleric or calling == wizard else 0
  slots2:
    name: {en: 2nd-circle slots, ru: Ячейки 2-го круга}
    max: min(3, level - 1) if level > 2 and max_slots1 else 0
  slots3: {name: {en: 3rd-circle slots, ru: Ячейки 3-го круга}, max: 2 if level == 5 and max_slots1 else 0}
  saves: {name: {en: Death saves made, ru: Успехи против смерти}, max: 3, start: 0}
  failures: {name: {en: Death saves failed, ru: Провалы против смерти}, max: 3, counts: up}
health: hp

weapon:
  damage: {name: {en: damage, ru: урон}, default: 1d1}
  type: {name: {en: type, ru: тип}, of: type, default: bludgeoning}
  style: {name: {en: style, ru: стиль}, of: style, default: strong}
  range: 1

features:
  tough:
    name: {en: Hardy, ru: Крепкий}
    help: {en: One more hit point for each level, ru: На один хит больше за каждый уровень}
    modifiers: {max_hp: level}
  pack:
    name: {en: Pack hunter, ru: Стайный охотник}
    help: {en: Advantage while an ally is beside the target, ru: "Преимущество, если рядом с целью союзник"}

conditions:
  dying:
    name: {en: dying, ru: при смерти}
    help: {en: A death save at the end of each round, ru: Спасбросок от смерти в конце каждого раунда}
    helpless: true
  stable:
    name: {en: stable, ru: состояние стабильно}
    help: {en: Wakes with 1 hit point, ru: Очнётся с 1 хитом}
    helpless: true
    lasts: 2h
    ends: [{set: {actor.hp: "max(1, actor.hp)"}}]
  held:
    name: {en: paralysed, ru: паралич}
    help: {en: A Wisdom save of 13 at a round's end breaks it, ru: Спасбросок Мудрости 13 в конце раунда снимает его}
    helpless: true
  prone:
    name: {en: prone, ru: на земле}
    help: {en: Attacks at a disadvantage; easier to hit in melee, ru: Атакует с помехой; вблизи попасть легче}
  poisoned:
    name: {en: poisoned, ru: отравление}
    help: {en: Disadvantage on attacks and checks, ru: Помеха на атаки и проверки}
    lasts: 1h
  dodging:
    name: {en: dodging, ru: уклонение}
    help: {en: Is attacked at a disadvantage, ru: Атаки по нему идут с помехой}
  blessed:
    name: {en: blessed, ru: благословение}
    help: {en: Adds a d4 to attacks and saves, ru: +d4 к атакам и спасброскам}
    lasts: 1m
  warded: {name: {en: magic shield, ru: волшебный щит}, modifiers: {ac: 5}}
  mage_armour:
    name: {en: mage armour, ru: доспехи мага}
    modifiers: {ac: 3 if armour == 10 else 0}
    lasts: 8h
  reacted: {name: {en: reaction spent, ru: реакция потрачена}}
  rested: {name: {en: may spend hit dice, ru: можно тратить кости хитов}}
  winded: {name: {en: second wind spent, ru: второе дыхание потрачено}}

initiative: 1d20 + {dex / 2 - 5}
# A turn is an action and a move: the action costs 2, and a move or a bonus action 1.
actions: 3
speed: 6
cover: 2
fire: [{roll: {flames: "{amount}d6"}}, {let: {type: fire}}, {hurt: flames}]
exploring: {unlock: locks, force: athletics, search: perception}

check:
  - let:
      score: stat == str or stat == dex or stat == con or stat == int or stat == wis or stat == cha
      saving: stat == str_save or stat == dex_save or stat == con_save or stat == int_save or stat == wis_save or stat == cha_save
      edge: (advantage > 0) - (advantage < 0 or actor.poisoned and not saving)
  - do: twenty
  - let: {total: test + (value / 2 - 5 if score else value) + modifier}
  - if: saving and actor.blessed
    then: [{roll: {blessing: 1d4}}, {let: {total: total + blessing}}]
  - result: total
  - match: total
    cases:
      20+: [success, {say: {en: Enough for a hard task (20)., ru: Хватит и на трудную задачу (20).}}]
      15-19: [success, {say: {en: Enough for a medium task (15)., ru: Хватит на среднюю задачу (15).}}]
      10-14: [{say: {en: Enough only for an easy task (10)., ru: Хватит лишь на лёгкую задачу (10).}}]

rules:
  # Rolls `test`, with advantage or disadvantage by the sign of `edge`.
  twenty:
    - match: edge
      cases:
        0: [{roll: {test: 1d20}}]
        1+: [{roll: {test: 2d20kh1}}]
        else: [{roll: {test: 2d20kl1}}]

  # An attack roll with `ability`. A hit runs `land`, with `hits` at 1, or at 2 if it is critical.
  # The post has the die and not the total, which would give away a monster's bonus.
  aim:
    - let:
        edge: >-
          (advantage > 0 or close and (target.prone or actor.pack and flanked) or target.held or target.dying or target.stable)
          - (advantage < 0 or actor.prone or actor.poisoned or target.dodging or target.prone and not close)
    - do: twenty
    - let: {total: test + (actor.attack or ability + actor.proficiency) + modifier}
    - if: actor.blessed
      then: [{roll: {blessing: 1d4}}, {let: {total: total + blessing}}]
    - if: test == 1 or test < 20 and total < target.ac + cover
      then: [{say: {en: "A miss (d20: {test}).", ru: "Промах (d20: {test})."}}, stop]
    - if: target.calling == wizard and test < 20 and total < target.ac + cover + 5
      then: [{do: offer_shield}, {if: target.warded and total < target.ac + cover, then: [stop]}]
    - success
    - if: test == 20 or close and (target.held or target.dying or target.stable)
      then: [{let: {hits: 2}}, {say: {en: "A critical hit (d20: {test})!", ru: "Крит (d20: {test})!"}}]
      else: [{let: {hits: 1}}, {say: {en: "A hit (d20: {test}).", ru: "Попадание (d20: {test})."}}]
    - do: land

  offer_shield:
    - if: target.reacted or target.held or not (target.hp and target.slots1)
      then: [stop]
    - ask: defence
      who: target
      text: {en: "Shield would stop this hit. Cast it?", ru: "«Щит» отразит этот удар. Сотворить?"}
      default: ward
      choices:
        ward:
          name: {en: Shield (a slot), ru: Щит (ячейка)}
          steps:
            - change: {target.slots1: -1}
            - condition: {add: warded}
            - condition: {add: reacted}
            - say: {en: The blow glances off the magic shield., ru: Удар отскакивает от волшебного щита.}
        take: {name: {en: Take the hit, ru: Принять удар}}

  blow:
    - let:
        close: weapon.style != ranged
        ability: (actor.str if weapon.style == strong else max(actor.dex, actor.str * close)) / 2 - 5
    - if: actor.pack or actor.calling == rogue
      then: [{do: flank, each: allies, within: 1}]
    - do: aim
  # A spell has `dice` of `sides`; otherwise the weapon's are rolled.
  land:
    - if: sides
      then: [{roll: {damage: "{dice * hits}d{sides}"}}, {hurt: damage}, stop]
    - roll: {damage: "{weapon.damage}"}
    - if: hits == 2
      then: [{roll: {critical: "{weapon.damage}"}}, {let: {damage: damage + critical}}]
    - if: actor.calling == rogue and weapon.style != strong and (edge > 0 or flanked and edge == 0)
      then:
        - roll: {sneak: "{(actor.level + 1) / 2 * hits}d6"}
        - say: {en: "Sneak attack: +{sneak}.", ru: "Скрытая атака: +{sneak}."}
        - let: {damage: damage + sneak}
    - let: {type: weapon.type}
    - hurt: damage + ability
  flank:
    - let: {flanked: flanked or not (target.dying or target.stable or target.held or target.unconscious)}

  # The target saves with the stat named by `save`. Sets `saved`.
  resist:
    - roll: {saving_throw: "1d20 + {target[save]}"}
    - if: target.blessed
      then: [{roll: {blessing: 1d4}}, {let: {saving_throw: saving_throw + blessing}}]
    - let: {saved: saving_throw >= actor.spell_dc and not (save == dex_save and (target.held or target.hp == 0))}
    - if: saved
      then: [{say: {en: The save is made., ru: Спасбросок удался.}}]
      else: [success, {say: {en: The save fails., ru: Спасбросок провален.}}]
  scorch:
    - let: {save: dex_save, type: fire}
    - do: resist
    - hurt: flames / 2 if saved else flames
  bolt: [{let: {ability: actor.magic}}, {do: aim}]

  as_wizard:
    - if: actor.calling != wizard
      then: [{refuse: {en: Only a wizard knows this spell., ru: Это заклинание знает только волшебник.}}]
  as_cleric:
    - if: actor.calling != cleric
      then: [{refuse: {en: Only a cleric knows this spell., ru: Это заклинание знает только жрец.}}]
  # Spends the lowest slot of at least `circle`, and sets `circle` to that slot's.
  spend:
    - let: {circle: 1 if circle == 1 and actor.slots1 else 2 if circle < 3 and actor.slots2 else 3}
    - if: circle == 3 and not actor.slots3
      then: [{refuse: {en: No spell slot is left for this., ru: Нет подходящей ячейки заклинаний.}}]
    - match: circle
      cases:
        1: [{change: {actor.slots1: -1}}]
        2: [{change: {actor.slots2: -1}}]
        3: [{change: {actor.slots3: -1}}]
  bless_one:
    - if: left > 0
      then: [{condition: {add: blessed}}, {let: {left: left - 1}}]

  # Heals the target by `healing`.
  mend:
    - change: {target.hp: "max(1, healing)"}
    - do: end_dying
    - condition: {remove: stable}
  end_dying:
    - set: {target.saves: 0, target.failures: 0}
    - condition: {remove: dying}
  stabilise: [{do: end_dying}, {condition: {add: stable}}]
  die: [{condition: {remove: dying}}, {condition: {remove: stable}}, {condition: {add: dead}}]
  death_save:
    - roll: {death: 1d20}
    - say: {en: "Death save: {death}.", ru: "Спасбросок от смерти: {death}."}
    - match: death
      cases:
        20: [{let: {healing: 1}}, {do: mend}]
        10+: [{change: {target.saves: 1}}, {if: target.saves == 3, then: [{do: stabilise}]}]
        else:
          - change: {target.failures: 2 if death == 1 else 1}
          - {if: target.failures == 3, then: [{do: die}]}
  recover: [{condition: {remove: reacted}}, {condition: {remove: warded}}, {condition: {remove: dodging}}]

attack:
  strike:
    name: {en: Strike, ru: Удар}
    help: {en: With the weapon in hand. Twice for a fighter of level 5, ru: Оружием в руке. Воин 5-го уровня бьёт дважды}
    cost: 2
    steps:
      - do: blow
      - if: actor.level == 5 and actor.calling == fighter and not target.dead
        then: [{do: blow}]
  opportunity:
    name: {en: Opportunity attack, ru: Атака вдогонку}
    help: {en: "A reaction, when a foe leaves your reach", ru: "Реакция, когда враг выходит из ближнего боя"}
    anytime: true
    cost: 0
    range: 7  # the foe has already moved
    steps:
      - if: actor.reacted or weapon.style == ranged
        then: [{refuse: {en: It takes a reaction and a melee weapon., ru: Нужны реакция и оружие ближнего боя.}}]
      - condition: {who: actor, add: reacted}
      - do: blow
  fire_bolt:
    name: {en: Fire bolt, ru: Огненный снаряд}
    help: {en: "Wizard, no slot: 1d10 fire", ru: "Волшебник, без ячейки: 1d10 огнём"}
    cost: 2
    range: 24
    weapon: false
    steps: [{do: as_wizard}, {let: {dice: 1 + actor.level / 5, sides: 10, type: fire}}, {do: bolt}]
  missiles:
    name: {en: Magic missile, ru: Волшебная стрела}
    help: {en: "Wizard, circle 1: three darts that never miss", ru: "Волшебник, 1-й круг: три стрелы без промаха"}
    cost: 2
    range: 24
    weapon: false
    steps:
      - do: as_wizard
      - let: {circle: 1, type: force}
      - do: spend
      - roll: {dart: 1d4 + 1}
      - hurt: 0 if target.warded else dart * (circle + 2)
  burning_hands:
    name: {en: Burning hands, ru: Огненные ладони}
    help: {en: "Wizard, circle 1: 3d6 fire to those named", ru: "Волшебник, 1-й круг: 3d6 огнём по названным"}
    cost: 2
    range: 3
    targets: many
    weapon: false
    steps:
      - do: as_wizard
      - let: {circle: 1}
      - do: spend
      - roll: {flames: "{circle + 2}d6"}
      - {do: scorch, each: targets}
  rays:
    name: {en: Scorching ray, ru: Палящий луч}
    help: {en: "Wizard, circle 2: three rays of 2d6", ru: "Волшебник, 2-й круг: три луча по 2d6"}
    cost: 2
    range: 24
    weapon: false
    steps:
      - do: as_wizard
      - let: {circle: 2, dice: 2, sides: 6, type: fire}
      - do: spend
      - {do: bolt, times: circle + 1, until: target.dead}
  fireball:
    name: {en: Fireball, ru: Огненный шар}
    help: {en: "Wizard, circle 3: 8d6 fire to those named", ru: "Волшебник, 3-й круг: 8d6 огнём по названным"}
    cost: 2
    range: 30
    targets: many
    weapon: false
    steps: [{do: as_wizard}, {let: {circle: 3}}, {do: spend}, {roll: {flames: 8d6}}, {do: scorch, each: targets}]
  sacred_flame:
    name: {en: Sacred flame, ru: Священное пламя}
    help: {en: "Cleric, no slot: 1d8 unless dodged", ru: "Жрец, без ячейки: 1d8, если цель не увернётся"}
    cost: 2
    range: 12
    weapon: false
    steps:
      - do: as_cleric
      - let: {save: dex_save, type: radiant}
      - do: resist
      - if: not saved
        then: [{roll: {damage: "{1 + actor.level / 5}d8"}}, {hurt: damage}]
  hold:
    name: {en: Hold person, ru: Удержание личности}
    help: {en: "Circle 2: paralyses a humanoid", ru: "2-й круг: парализует гуманоида"}
    cost: 2
    range: 12
    weapon: false
    steps:
      - let: {circle: 2, save: wis_save}
      - do: spend
      - do: resist
      - if: not saved
        then: [{condition: {add: held, lasts: 1m}}]

heal:
  first_aid:
    name: {en: First aid, ru: Первая помощь}
    help: {en: Medicine 10 steadies the dying, ru: Медицина 10 стабилизирует умирающего}
    cost: 2
    weapon: false
    steps:
      - if: not target.dying
        then: [{refuse: {en: Only the dying need this., ru: Это нужно только умирающему.}}]
      - roll: {test: "1d20 + {actor.medicine + modifier}"}
      - if: test >= 10
        then: [{do: stabilise}]
  potion:
    name: {en: Give a potion, ru: Напоить зельем}
    help: {en: 2d4 + 2 hit points, ru: 2d4 + 2 хита}
    cost: 2
    weapon: false
    steps:
      - if: not actor.items.potion
        then: [{refuse: {en: You have no healing potion., ru: У вас нет зелья лечения.}}]
      - change: {actor.items.potion: -1}
      - roll: {healing: 2d4 + 2}
      - do: mend
  cure:
    name: {en: Cure wounds, ru: Лечение ран}
    help: {en: "Cleric, circle 1: 1d8 by touch", ru: "Жрец, 1-й круг: 1d8 касанием"}
    cost: 2
    weapon: false
    steps: [{do: as_cleric}, {let: {circle: 1}}, {do: spend}, {roll: {healing: "{circle}d8 + {actor.magic}"}}, {do: mend}]
  healing_word:
    name: {en: Healing word, ru: Лечащее слово}
    help: {en: "Cleric, circle 1: 1d4 from afar, quickly", ru: "Жрец, 1-й круг: 1d4 издали, быстро"}
    range: 12
    weapon: false
    steps: [{do: as_cleric}, {let: {circle: 1}}, {do: spend}, {roll: {healing: "{circle}d4 + {actor.magic}"}}, {do: mend}]

act:
  dodge:
    name: {en: Dodge, ru: Уклонение}
    help: {en: Until your next turn you are harder to hit, ru: До следующего хода в вас труднее попасть}
    cost: 2
    weapon: false
    steps: [{condition: {who: actor, add: dodging}}]
  stand:
    name: {en: Stand up, ru: Встать}
    weapon: false
    steps:
      - if: not actor.prone
        then: [{refuse: {en: You are on your feet., ru: Вы и так на ногах.}}]
      - condition: {who: actor, remove: prone}
  second_wind:
    name: {en: Second wind, ru: Второе дыхание}
    help: {en: "Fighter, once between rests: 1d10 + level", ru: "Воин, раз до отдыха: 1d10 + уровень"}
    weapon: false
    steps:
      - if: actor.calling != fighter or actor.winded
        then: [{refuse: {en: Only a rested fighter can., ru: Это может только отдохнувший воин.}}]
      - roll: {healing: "1d10 + {actor.level}"}
      - change: {actor.hp: healing}
      - condition: {who: actor, add: winded}
  spend_hit_die:
    name: {en: Spend a hit die, ru: Потратить кость хитов}
    help: {en: After an hour's rest, ru: После часа отдыха}
    weapon: false
    steps:
      - if: not (actor.rested and actor.hit_dice)
        then: [{refuse: {en: It takes an hour's rest and a hit die., ru: Нужны час отдыха и кость хитов.}}]
      - roll: {healing: "1d{actor.hit_die} + {actor.con / 2 - 5}"}
      - change: {actor.hit_dice: -1, actor.hp: "max(0, healing)"}
      - if: actor.hp == actor.max_hp or not actor.hit_dice
        then: [{condition: {who: actor, remove: rested}}]
  bless:
    name: {en: Bless, ru: Благословение}
    help: {en: "Cleric, circle 1: +d4 for the first three named", ru: "Жрец, 1-й круг: +d4 первым трём названным"}
    cost: 2
    range: 6
    targets: many
    weapon: false
    steps: [{do: as_cleric}, {let: {circle: 1}}, {do: spend}, {let: {left: circle + 2}}, {do: bless_one, each: targets}]
  cast_armour:
    name: {en: Mage armour, ru: Доспехи мага}
    help: {en: "Wizard, circle 1: +3 to the unarmoured", ru: "Волшебник, 1-й круг: +3 тому, кто без доспеха"}
    cost: 2
    range: 1
    weapon: false
    steps: [{do: as_wizard}, {let: {circle: 1}}, {do: spend}, {condition: {add: mage_armour}}]

damage:
  - let: {loss: "amount * (100 - target.resists[type]) / 100"}
  - if: loss < target.hp or loss == 0
    then: [{change: {target.hp: -loss}}, stop]
  - if: target.npc
    then: [{change: {target.hp: -loss}}, {condition: {add: dead}}, stop]
  - let: {was_down: target.hp == 0, fatal: loss - target.hp >= target.max_hp}
  - set: {target.hp: 0}
  - if: was_down
    then: [{change: {target.failures: 2 if hits == 2 else 1}}]
  - if: fatal or target.failures == 3
    then: [{do: die}]
    else: [{condition: {remove: stable}}, {condition: {add: dying}}]

round:
  - if: actor.dying
    then: [{if: actor.hp, then: [{do: end_dying}], else: [{do: death_save}]}]
  - if: actor.held
    then:
      - roll: {saving_throw: "1d20 + {actor.wis_save}"}
      - {if: saving_throw >= 13, then: [{condition: {remove: held}}]}

when:
  fight_start: [{condition: {remove: rested}}]
  turn_start: [{do: recover}]
  fight_end: [{do: recover}]
  every 1m:
    - if: actor.dying and not actor.hp
      then: [{do: death_save, until: not actor.dying}]
    - do: recover
  rest 1h:
    - condition: {remove: winded}
    - if: actor.hit_dice and 0 < actor.hp < actor.max_hp and not actor.npc
      then: [{condition: {add: rested}}]
  rest 8h:
    - if: actor.hp
      then:
        - set: {actor.hp: actor.max_hp, actor.slots1: 4, actor.slots2: 3, actor.slots3: 2}
        - change: {actor.hit_dice: "max(1, actor.level / 2)"}
        - condition: {remove: rested}

creation: {points: 75, stats: [str, dex, con, int, wis, cha]}

catalogue:
  things:
    - {name: {en: Dagger, ru: Кинжал}, kind: weapon, damage: 1d4, type: piercing, style: finesse, price: 2}
    - {name: {en: Quarterstaff, ru: Посох}, kind: weapon, damage: 1d6, price: 1}
    - {name: {en: Mace, ru: Булава}, kind: weapon, damage: 1d6, price: 5}
    - {name: {en: Spear, ru: Копьё}, kind: weapon, damage: 1d6, type: piercing, price: 1}
    - {name: {en: Shortsword, ru: Короткий меч}, kind: weapon, damage: 1d6, type: piercing, style: finesse, price: 10}
    - {name: {en: Scimitar, ru: Сабля}, kind: weapon, damage: 1d6, type: slashing, style: finesse, price: 25}
    - {name: {en: Rapier, ru: Рапира}, kind: weapon, damage: 1d8, type: piercing, style: finesse, price: 25}
    - {name: {en: Longsword, ru: Длинный меч}, kind: weapon, damage: 1d8, type: slashing, price: 15}
    - {name: {en: Warhammer, ru: Боевой молот}, kind: weapon, damage: 1d8, price: 15}
    - {name: {en: Greataxe, ru: Секира}, kind: weapon, damage: 1d12, type: slashing, price: 30}
    - {name: {en: Greatsword, ru: Двуручный меч}, kind: weapon, damage: 2d6, type: slashing, price: 50}
    - {name: {en: Shortbow, ru: Короткий лук}, kind: weapon, damage: 1d6, type: piercing, style: ranged, range: 16, price: 25}
    - {name: {en: Longbow, ru: Длинный лук}, kind: weapon, damage: 1d8, type: piercing, style: ranged, range: 30, price: 50}
    - {name: {en: Crossbow, ru: Арбалет}, kind: weapon, damage: 1d8, type: piercing, style: ranged, range: 16, price: 25}
    - {name: {en: Leather armour, ru: Кожаный доспех}, worn: {armour: 1}, price: 10}
    - {name: {en: Studded leather, ru: Клёпаная кожа}, worn: {armour: 2}, price: 45}
    - {name: {en: Scale mail, ru: Чешуйчатый доспех}, worn: {armour: 4, bulk: 1}, price: 50}
    - {name: {en: Chain mail, ru: Кольчуга}, worn: {armour: 6, bulk: 2}, price: 75}
    - {name: {en: Plate armour, ru: Латы}, worn: {armour: 8, bulk: 2}, price: 1500}
    - {name: {en: Shield, ru: Щит}, worn: {shield: 2}, price: 10}
    - id: potion
      name: {en: Healing potion, ru: Зелье лечения}
      price: 50
      use: [{roll: {healing: 2d4 + 2}}, {do: mend}]
    - id: antidote
      name: {en: Antidote, ru: Противоядие}
      price: 50
      use: [{condition: {remove: poisoned}}]
    - {name: {en: Lockpicks, ru: Отмычки}, price: 25}
    - {name: {en: Holy symbol, ru: Священный символ}, price: 5}
    - {name: {en: Spellbook, ru: Книга заклинаний}, price: 50}
    - {name: {en: Rope, ru: Верёвка}, price: 1}
    - {name: {en: Lantern, ru: Фонарь}, price: 5}
    - {name: {en: Rations, ru: Паёк}, price: 1}
  creatures:
    - {name: {en: Bandit, ru: Разбойник}, full_health: 11, str: 11, dex: 12, con: 12, weapons: [Scimitar, Crossbow], items: [Leather armour], money: 4}
    - {name: {en: Goblin, ru: Гоблин}, full_health: 7, str: 8, dex: 14, wis: 8, cha: 8, weapons: [Scimitar, Shortbow], items: [Leather armour, Shield]}
    - {name: {en: Orc, ru: Орк}, full_health: 15, str: 16, dex: 12, con: 16, int: 7, armour: 12, weapons: [Greataxe]}
    - name: {en: Wolf, ru: Волк}
      full_health: 11
      stats: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, armour: 11}
      features: [pack]
      weapons: [{name: {en: Bite, ru: Укус}, damage: 2d4, type: piercing, style: finesse, innate: true}]
    - name: {en: Skeleton, ru: Скелет}
      full_health: 13
      stats: {dex: 14, con: 15, int: 6, wis: 8, cha: 5, armour: 11, resists: {bludgeoning: -100, poison: 100}}
      weapons: [Shortsword, Shortbow]
    - name: {en: Zombie, ru: Зомби}
      full_health: 22
      stats: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, resists: {poison: 100}}
      weapons: [{name: {en: Slam, ru: Кулачище}, damage: 1d6, innate: true}]
    - name: {en: Ogre, ru: Огр}
      full_health: 59
      stats: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7, armour: 12}
      weapons: [{name: {en: Tree trunk, ru: Бревно}, damage: 2d8}]
  kits:
    - name: {en: Fighter, ru: Воин}
      stats: {calling: fighter, str: 16, dex: 13, con: 15, int: 8, wis: 13, cha: 10}
      weapons: [Longsword, Crossbow]
      items: [Chain mail, Shield, Rope]
      money: 10
    - name: {en: Rogue, ru: Плут}
      stats: {calling: rogue, str: 8, dex: 16, con: 14, int: 12, wis: 13, cha: 12}
      weapons: [Rapier, Shortbow]
      items: [Leather armour, Lockpicks]
      money: 15
    - name: {en: Cleric, ru: Жрец}
      stats: {calling: cleric, str: 14, dex: 10, con: 14, int: 8, wis: 16, cha: 13}
      weapons: [Mace]
      items: [Scale mail, Shield, Holy symbol]
      money: 15
    - name: {en: Wizard, ru: Волшебник}
      stats: {calling: wizard, str: 8, dex: 14, con: 14, int: 16, wis: 13, cha: 10}
      weapons: [Quarterstaff]
      items: [Spellbook, Healing potion]
      money: 10

party:
  - name: {en: Brenna, ru: Бренна}
    stats: {calling: fighter, str: 16, dex: 12, con: 14, int: 8, wis: 13}
    weapons: [{en: Longsword, ru: Длинный меч}]
    items: [{name: {en: Chain mail, ru: Кольчуга}, worn: true}, {name: {en: Shield, ru: Щит}, worn: true}]
  - name: {en: Tam, ru: Тэм}
    stats: {calling: rogue, str: 8, dex: 16, con: 13, int: 12, wis: 14}
    weapons: [{en: Rapier, ru: Рапира}]
    items: [{name: {en: Leather armour, ru: Кожаный доспех}, worn: true}]
  - name: {en: Osric, ru: Осрик}
    stats: {calling: cleric, str: 14, con: 13, int: 8, wis: 16, cha: 12}
    weapons: [{en: Mace, ru: Булава}]
    items: [{name: {en: Scale mail, ru: Чешуйчатый доспех}, worn: true}]
  - name: {en: Ilva, ru: Ильва}
    stats: {calling: wizard, str: 8, dex: 14, con: 13, int: 16, wis: 12}
    weapons: [{en: Dagger, ru: Кинжал}]
    items: [{en: Healing potion, ru: Зелье лечения}]
  - name: {en: Goblin-1, ru: Гоблин-1}
    npc: true
    full_health: 7
    stats: {str: 8, dex: 14, wis: 8, armour: 13}
    weapons: [{en: Scimitar, ru: Сабля}]
  - name: {en: Orc-1, ru: Орк-1}
    npc: true
    full_health: 15
    stats: {str: 16, dex: 12, con: 16, armour: 12}
    weapons: [{en: Greataxe, ru: Секира}]

examples:
  - {name: "Strength 17 adds 3", actor: {str: 17}, check: str, faces: {test: [12]}, says: medium task}
  - {name: "A fighter's save adds proficiency", actor: {con: 14}, check: con_save, faces: {test: [16]}, says: hard task}
  - name: A total that meets the armour class hits
    actor: {str: 16, weapons: [Longsword]}
    attack: strike
    faces: {test: [5], damage: [4]}
    expect: {target.hp: 3}
  - {name: A natural 1 misses, actor: {attack: 20}, attack: strike, faces: {test: [1]}, says: a miss}
  - name: A natural 20 rolls the dice twice, and advantage takes the higher die
    actor: {str: 14, weapons: [Longsword]}
    target: {armour: 30}
    attack: strike
    advantage: 1
    faces: {test: [2, 20], damage: [3], critical: [4]}
    expect: {target.hp: 1}
  - name: A rogue with advantage adds a sneak attack
    actor: {calling: rogue, level: 3, dex: 16, weapons: [Dagger]}
    attack: strike
    advantage: 1
    faces: {test: [9, 3], damage: [1], sneak: [2, 2]}
    expect: {target.hp: 2}
  - name: Heavy armour takes no Dexterity
    actor: {dex: 18, armour: 16, bulk: 2, shield: 2}
    act: dodge
    expect: {actor.ac: 18, actor.dodging: 1}
  - {name: "Resistance halves, rounding down", actor: {resists: {fire: 50}}, damage: 7, type: fire, expect: {actor.hp: 7}}
  - name: A save halves a fireball
    actor: {calling: wizard, level: 5, int: 16}
    target: {level: 5}
    attack: fireball
    faces: {flames: [3, 3, 3, 3, 3, 3, 3, 4], saving_throw: [14]}
    expect: {target.hp: 34 - 12, actor.slots3: 1}
  - {name: No fireball before level 5, actor: {calling: wizard, level: 4}, attack: fireball, refused: true}
  - name: A fire bolt has two dice at level 5
    actor: {calling: wizard, level: 5, int: 16}
    attack: fire_bolt
    faces: {test: [4], damage: [2, 3]}
    expect: {target.hp: 5}
  - name: Magic missile never misses
    actor: {calling: wizard}
    attack: missiles
    faces: {dart: [2]}
    expect: {target.hp: 1, actor.slots1: 1}
  - name: Shield turns a hit into a miss
    target: {calling: wizard}
    attack: strike
    faces: {test: [12]}
    answers: {defence: ward}
    expect: {target.hp: 6, target.slots1: 1, target.ac: 15}
  - name: An opportunity attack spends the reaction
    attack: opportunity
    faces: {test: [2]}
    expect: {actor.reacted: 1}
  - {name: At 0 a hero is dying, damage: 19, expect: {actor.dying: 1, actor.dead: 0}}
  - {name: Damage of a whole maximum beyond 0 kills, damage: 20, expect: {actor.dead: 1}}
  - name: A 1 on a death save is two failures
    actor: {state: {pools: {hp: 0}, conditions: [dying]}}
    round: 2
    faces: {death: [1, 9]}
    expect: {actor.dead: 1}
  - name: Three death saves steady a hero
    actor: {state: {pools: {hp: 0}, conditions: [dying]}}
    round: 3
    faces: {death: [10, 15, 19]}
    expect: {actor.stable: 1, actor.dying: 0}
  - name: Healing raises the dying
    actor: {calling: cleric, wis: 16}
    target: {state: {pools: {hp: 0, failures: 2}, conditions: [dying]}}
    heal: cure
    faces: {healing: [4]}
    expect: {target.hp: 7, target.dying: 0, target.failures: 0}
  - name: A potion is drunk
    actor: {items: [Healing potion], state: {pools: {hp: 1}}}
    use: potion
    faces: {healing: [1, 3]}
    expect: {actor.hp: 7, actor.items.potion: 0}
  - {name: No hit die without a rest, actor: {state: {pools: {hp: 2}}}, act: spend_hit_die, refused: true}
  - {name: A short rest allows hit dice, actor: {state: {pools: {hp: 2}}}, rest: 1h, expect: {actor.rested: 1}}
  - name: A hit die adds Constitution
    actor: {con: 14, state: {pools: {hp: 2}, conditions: [rested]}}
    act: spend_hit_die
    faces: {healing: [5]}
    expect: {actor.hp: 9, actor.hit_dice: 0}
  - name: A long rest restores health, slots and half the hit dice
    actor: {calling: wizard, level: 4, state: {pools: {hp: 1, hit_dice: 0, slots1: 0, slots2: 0}}}
    rest: 8h
    expect: {actor.hp: 18, actor.slots1: 4, actor.slots2: 3, actor.hit_dice: 2}
