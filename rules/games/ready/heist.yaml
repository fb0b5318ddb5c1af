# This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
# developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0
# Unported license (http://creativecommons.org/licenses/by/3.0/). The rules are shortened, changed and reworded.
game: {en: Heist, ru: Налёт}
help:
  en: >-
    A crew of thieves. Roll a d6 for each point of an action, and read the highest: 6 succeeds, 4 or 5 succeeds at a
    price, 1 to 3 goes badly, and two sixes are a critical. Roll Insight, Prowess or Resolve to resist a consequence.
    Based on Blades in the Dark by John Harper, One Seven Design (bladesinthedark.com), under CC BY 3.0.
  ru: >-
    Шайка воров. Бросьте по d6 за каждое очко действия и смотрите на старшую: 6 — успех, 4 или 5 — успех с
    последствием, от 1 до 3 — провал, две шестёрки — крит. Чтобы сопротивляться последствию, бросьте Чутьё, Удаль или Волю.
    На основе Blades in the Dark Джона Харпера, One Seven Design (bladesinthedark.com), по лицензии CC BY 3.0.

words:
  action: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
  outcome:
    critical: {en: Critical, ru: Крит}
    clean: {en: Success, ru: Успех}
    costly: {en: Success at a price, ru: Успех с последствием}
    bad: {en: Failure, ru: Провал}
  position:
    controlled: {en: Controlled, ru: Надёжная}
    risky: {en: Risky, ru: Рискованная}
    desperate: {en: Desperate, ru: Отчаянная}
  effect:
    nil: {en: None, ru: Нулевой}
    limited: {en: Limited, ru: Слабый}
    standard: {en: Standard, ru: Обычный}
    great: {en: Great, ru: Сильный}
    extreme: {en: Extreme, ru: Огромный}

stats:
  hunt: {name: {en: Hunt, ru: Охота}, min: 0, max: 3}
  study: {name: {en: Study, ru: Изучение}, min: 0, max: 3}
  survey: {name: {en: Survey, ru: Наблюдение}, min: 0, max: 3}
  tinker: {name: {en: Tinker, ru: Ремесло}, min: 0, max: 3}
  finesse: {name: {en: Finesse, ru: Сноровка}, min: 0, max: 3}
  prowl: {name: {en: Prowl, ru: Скрытность}, min: 0, max: 3}
  skirmish: {name: {en: Skirmish, ru: Драка}, min: 0, max: 3}
  wreck: {name: {en: Wreck, ru: Погром}, min: 0, max: 3}
  attune: {name: {en: Attune, ru: Ворожба}, min: 0, max: 3}
  command: {name: {en: Command, ru: Приказ}, min: 0, max: 3}
  consort: {name: {en: Consort, ru: Связи}, min: 0, max: 3}
  sway: {name: {en: Sway, ru: Уговоры}, min: 0, max: 3}

derived:
  insight: {name: {en: Insight, ru: Чутьё}, formula: (hunt > 0) + (study > 0) + (survey > 0) + (tinker > 0)}
  prowess: {name: {en: Prowess, ru: Удаль}, formula: (finesse > 0) + (prowl > 0) + (skirmish > 0) + (wreck > 0)}
  resolve: {name: {en: Resolve, ru: Воля}, formula: (attune > 0) + (command > 0) + (consort > 0) + (sway > 0)}

pools:
  harm: {name: {en: Harm, ru: Раны}, max: 4, counts: up}
  stress: {name: {en: Stress, ru: Стресс}, max: 9, counts: up}
  trauma: {name: {en: Trauma, ru: Надломы}, max: 4, counts: up}
  practice: {name: {en: Practice, ru: Выучка}, max: 12, start: 0}
  downtime: {name: {en: Downtime, ru: Досуг}, max: 2}
health: harm
shared:
  heat: {name: {en: Heat, ru: Шум}, max: 9, counts: up}
  wanted: {name: {en: Wanted level, ru: Розыск}, max: 4, counts: up}
  coin: {name: {en: Coin, ru: Общак}, max: 40, start: 2}
  rep: {name: {en: Rep, ru: Слава}, max: 12, start: 0}
  tier: {name: {en: Tier, ru: Ранг}, max: 4, start: 0}

weapon:
  skill: {name: {en: Action, ru: Действие}, of: action, default: skirmish}
  damage: {name: {en: Harm, ru: Рана}, default: 1}
  range: {name: {en: Range, ru: Дальность}, default: 1}

features:
  hardened:
    name: {en: Hardened, ru: Закалка}
    modifiers: {max_stress: 1}
  wary:
    name: {en: Wary, ru: Настороже}
    help: {en: +1 die to resist, ru: +1 кость к сопротивлению}
  reckless_streak:
    name: {en: Nothing to lose, ru: Терять нечего}
    help: {en: +1 die in a desperate position, ru: +1 кость в отчаянной позиции}
  sawbones:
    name: {en: Sawbones, ru: Костоправ}
    help: {en: +1 die to treat harm, ru: +1 кость к лечению}

conditions:
  battered:
    name: {en: Battered, ru: Ушибы}
    help: {en: Effect is one step lower, ru: Эффект на ступень ниже}
    while: harm == 1 and not npc
  wounded:
    name: {en: Wounded, ru: Ранение}
    help: {en: One die fewer, ru: На одну кость меньше}
    while: harm >= 2 and not npc
  broken:
    name: {en: Barely standing, ru: Еле на ногах}
    help: {en: Acting without help costs 2 stress, ru: Действие без помощи стоит 2 стресса}
    while: harm >= 3 and not npc
  assisted: {name: {en: Assisted, ru: Подмога}, help: {en: +1 die to the next action, ru: +1 кость к следующему действию}, lasts: 1h}
  prepared: {name: {en: Prepared, ru: Наводка}, help: {en: +1 die to the next action, ru: +1 кость к следующему действию}}
  dented: {name: {en: Armour spent, ru: Броня пробита}}
  shaken: {name: {en: Out of the job, ru: Вне дела}, helpless: true, lasts: 8h}
  retired: {name: {en: Retired, ru: На покое}, helpless: true}
  cold: {name: {en: Cold, ru: Чёрствость}}
  haunted: {name: {en: Haunted, ru: Кошмары}}
  paranoid: {name: {en: Paranoid, ru: Паранойя}}
  reckless: {name: {en: Reckless, ru: Безрассудство}}
  vicious: {name: {en: Vicious, ru: Жестокость}}

exploring: {unlock: tinker, force: wreck, search: survey}
creation: {points: 7, stats: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]}

check:
  - let: {dice: value + modifier + advantage}
  - if: stat == insight or stat == prowess or stat == resolve
    then: [{do: resist}, {result: best}, success, stop]
  - if: actor.npc
    then: [{do: throw}, {result: {show: outcome, rank: best + crit}}, {if: best >= 4, then: [success]}, stop]
  # One question for both, since each question is a post.
  - ask: stakes
    text: {en: "What position and effect did the GM name?", ru: "Какие позицию и эффект назвал мастер?"}
    default: risky_standard
    choices:
      controlled_limited:
        name: {en: "Controlled, limited effect", ru: "Надёжная, слабый эффект"}
        steps: [{let: {position: controlled, level: 1}}]
      controlled_standard:
        name: {en: "Controlled, standard effect", ru: "Надёжная, обычный эффект"}
        steps: [{let: {position: controlled, level: 2}}]
      controlled_great:
        name: {en: "Controlled, great effect", ru: "Надёжная, сильный эффект"}
        steps: [{let: {position: controlled, level: 3}}]
      risky_limited:
        name: {en: "Risky, limited effect", ru: "Рискованная, слабый эффект"}
        steps: [{let: {position: risky, level: 1}}]
      risky_standard:
        name: {en: "Risky, standard effect", ru: "Рискованная, обычный эффект"}
        steps: [{let: {position: risky, level: 2}}]
      risky_great:
        name: {en: "Risky, great effect", ru: "Рискованная, сильный эффект"}
        steps: [{let: {position: risky, level: 3}}]
      desperate_limited:
        name: {en: "Desperate, limited effect", ru: "Отчаянная, слабый эффект"}
        steps: [{let: {position: desperate, level: 1}}]
      desperate_standard:
        name: {en: "Desperate, standard effect", ru: "Отчаянная, обычный эффект"}
        steps: [{let: {position: desperate, level: 2}}]
      desperate_great:
        name: {en: "Desperate, great effect", ru: "Отчаянная, сильный эффект"}
        steps: [{let: {position: desperate, level: 3}}]
  - let: {dice: dice + (position == desperate and actor.reckless_streak)}
  - do: seek_edge
  - do: action_roll
  - result: {show: outcome, rank: best + crit}
  - if: best >= 4
    then:
      - success
      - let: {effect: nil if level < 1 else limited if level == 1 else standard if level == 2 else great if level == 3 else extreme}
      - say: {en: "Effect: {effect}.", ru: "Эффект: {effect}."}
  - if: best < 6
    then: [{do: consequence}]
  - if: position == desperate
    then: [{change: {actor.practice: 1}}]
  - do: test_nerve

rules:
  # Rolls `dice`, and gives `best`, `crit` and `outcome`. With no dice the lower of two counts.
  throw:
    - roll: {pool: "{dice if dice > 0 else 2}d6"}
    - let:
        best: highest(pool) if dice > 0 else lowest(pool)
        crit: dice > 0 and count(pool == 6) >= 2
        outcome: critical if crit else clean if best == 6 else costly if best >= 4 else bad
  seek_edge:
    - ask: edge
      text: {en: "Do you want an edge?", ru: "Поднажать?"}
      default: plain
      choices:
        plain: {name: {en: Just roll, ru: Просто бросить}}
        push:
          name: {en: "+1 die, 2 stress", ru: +1 кость за 2 стресса}
          steps: [{change: {actor.stress: 2}}, {let: {dice: dice + 1}}]
        force:
          name: {en: "+1 effect, 2 stress", ru: +1 эффект за 2 стресса}
          steps: [{change: {actor.stress: 2}}, {let: {level: level + 1}}]
        bargain:
          name: {en: "Bargain: +1 die, 1 heat", ru: "Сделка: +1 кость за 1 шум"}
          steps: [{let: {noise: 1, dice: dice + 1}}, {do: draw_heat}]
  # Needs `dice` and the effect's `level`, and changes both.
  action_roll:
    - if: actor.wounded or actor.assisted or actor.prepared
      then:
        - let: {dice: dice + actor.assisted + actor.prepared - actor.wounded}
        - change: {actor.stress: 2 * (actor.broken and not actor.assisted)}
        - condition: {who: actor, remove: assisted}
        - condition: {who: actor, remove: prepared}
    - do: throw
    - let: {level: level + crit - actor.battered}
  consequence:
    - match: position
      cases:
        controlled:
          - say:
              en: "A minor consequence: a small snag, harm 1 or a risky position. Or back off and try another way."
              ru: "Лёгкое последствие: заминка, рана 1 или рискованная позиция. Можно отступить и зайти иначе."
        risky:
          - say:
              en: "A consequence: a complication, harm 2 or a desperate position."
              ru: "Последствие: осложнение, рана 2 или отчаянная позиция."
        desperate:
          - say:
              en: "A severe consequence: serious trouble, harm 3 or the chance lost for good."
              ru: "Тяжёлое последствие: большая беда, рана 3 или упущенный шанс."
  resist:
    - let: {dice: dice + actor.wary}
    - do: throw
    - say: {en: "The consequence is softened. Best die: {best}.", ru: "Последствие смягчено. Старшая кость: {best}."}
    - change: {actor.stress: -1 if crit else 6 - best}
    - do: test_nerve
  test_nerve:
    - if: actor.stress == actor.max_stress
      then: [{do: break_down}]
  break_down:
    - set: {actor.stress: 0, actor.trauma: actor.trauma + 1}
    - if: actor.trauma == actor.max_trauma
      then: [{condition: {who: actor, add: retired}}]
      else: [{condition: {who: actor, add: shaken}}]
    - ask: scar
      text: {en: "It is too much. What mark does it leave?", ru: "Нервы сдали. Какой след это оставит?"}
      choices:
        cold: {if: not actor.cold}
        haunted: {if: not actor.haunted}
        paranoid: {if: not actor.paranoid}
        reckless: {if: not actor.reckless}
        vicious: {if: not actor.vicious}
    - condition: {who: actor, add: scar}
  draw_heat:
    - let: {total: shared.heat + noise}
    - set: {shared.heat: total % 9, shared.wanted: shared.wanted + total / 9}
  spend_downtime:
    - if: not (actor.downtime or shared.coin)
      then:
        - refuse:
            en: No downtime is left, and the crew has no coin. Three days of rest bring it back.
            ru: Досуг исчерпан, а общак пуст. Досуг вернётся после трёх дней отдыха.
    - if: actor.downtime
      then: [{change: {actor.downtime: -1}}]
      else: [{change: {shared.coin: -1}}]
  trade_blows:
    - do: action_roll
    - say: "{outcome}."
    - if: best >= 4
      then: [success, {hurt: level}]
    - if: best < 6 and target.npc
      then: [{do: strike_back, swap: true}]
    - do: test_nerve
  strike_back:
    - if: distance <= weapon.range and not (actor.unconscious or actor.dead)
      then: [{hurt: weapon.damage - (best >= 4)}]
      else: [{say: {en: The GM names a complication., ru: Осложнение назовёт мастер.}}]
  choose_lead:
    - ask: lead
      text: {en: "What do you find?", ru: "Что удалось найти?"}
      choices:
        way_in:
          name: {en: "A way in: +1 die", ru: "Лазейку: +1 кость"}
          if: not actor.prepared
          steps: [{condition: {who: actor, add: prepared}}]
        purse:
          name: {en: "Easy money: +1 coin", ru: "Лёгкие деньги: +1 в общак"}
          if: lead != purse
          steps: [{change: {shared.coin: 1}}]
        informer:
          name: {en: "An informer: −1 heat", ru: "Стукача: −1 шум"}
          if: shared.heat and lead != informer
          steps: [{change: {shared.heat: -1}}]
        secret:
          name: {en: A secret, ru: Тайну}
          steps: [{say: {en: The GM answers one question truthfully., ru: Мастер честно ответит на один вопрос.}}]

attack:
  fight:
    name: {en: Fight, ru: Схватка}
    help:
      en: Roll the weapon's action. Below a 6 the foe strikes back. An NPC does not roll, and simply deals harm
      ru: Бросок действия оружия. Без шестёрки враг отвечает. Персонаж мастера не бросает, а сразу наносит рану
    steps:
      - if: actor.npc
        then: [success, {hurt: weapon.damage}, stop]
      - let: {dice: "actor[weapon.skill] + modifier + advantage", level: weapon.damage}
      - do: trade_blows
  press:
    name: {en: Fight all out, ru: Схватка на пределе}
    help: {en: "A fight with an edge: push yourself, or take a bargain", ru: "Схватка с преимуществом: за стресс или сделку"}
    steps:
      - if: actor.npc
        then: [success, {hurt: weapon.damage + 1}, stop]
      - let: {dice: "actor[weapon.skill] + modifier + advantage", level: weapon.damage}
      - do: seek_edge
      - do: trade_blows

# The amount is a level of harm. An NPC adds the levels up.
damage:
  - if: target.npc
    then:
      - change: {target.harm: amount}
      - if: target.harm == target.max_harm
        then: [{condition: {who: target, add: unconscious}}]
      - stop
  - ask: defence
    who: target
    text: {en: "Harm is coming. How do you meet it?", ru: "Грозит рана. Что делать?"}
    default: armour
    choices:
      take: {name: {en: Take it, ru: Принять}}
      resist:
        name: {en: Resist with Prowess, ru: Сопротивляться Удалью}
        steps: [{let: {dice: target.prowess}}, {do: resist, swap: true}]
      armour:
        name: {en: Spend armour, ru: Подставить броню}
        if: target.items.armour and not target.dented
        steps: [{condition: {who: target, add: dented}}]
  - let: {suffered: amount - (defence != take)}
  - set: {target.harm: "suffered + 1 if 0 < suffered == target.harm else max(suffered, target.harm)"}
  - if: target.harm == target.max_harm
    then: [{condition: {who: target, add: dead}}]
fire: [{hurt: amount}]

heal:
  treat:
    name: {en: Treat harm, ru: Лечить раны}
    help:
      en: Downtime. Roll Tinker. A 4 or more heals one level, and a critical two
      ru: Досуг. Бросок Ремесла. 4 и выше лечит одну ступень, крит — две
    steps:
      - if: not target.harm
        then: [{refuse: {en: There is no harm to treat., ru: Лечить нечего.}}]
      - do: spend_downtime
      - let: {dice: actor.tinker + actor.sawbones + modifier}
      - do: throw
      - if: best < 4
        then: [{say: {en: It is no better., ru: Лучше не стало.}}, stop]
      - success
      - change: {target.harm: -1 - crit}
      - condition: {who: target, remove: unconscious}

act:
  assist:
    name: {en: Assist, ru: Помочь}
    help: {en: Take 1 stress to give a friend +1 die, ru: За 1 стресс дать товарищу +1 кость}
    targets: other
    anytime: true
    cost: 0
    steps:
      - if: target.assisted
        then: [{refuse: {en: Only one may assist a roll., ru: Броску помогает только один.}}]
      - change: {actor.stress: 1}
      - condition: {who: target, add: assisted}
      - do: test_nerve
  flashback:
    name: {en: Flashback, ru: Флешбэк}
    help: {en: Tell how you saw this coming, ru: "Расскажите, как вы подготовились заранее"}
    anytime: true
    cost: 0
    steps:
      - ask: stretch
        text: {en: "How unlikely does the GM find it?", ru: "Насколько это, по словам мастера, невероятно?"}
        choices:
          0: {name: {en: "Easy: no stress", ru: "Просто: без стресса"}}
          1: {name: {en: "Tricky: 1 stress", ru: "Хитро: 1 стресс"}}
          2: {name: {en: "Far-fetched: 2 stress", ru: "Невероятно: 2 стресса"}}
      - say: {en: It was all arranged beforehand., ru: Всё было устроено заранее.}
      - change: {actor.stress: stretch}
      - do: test_nerve
  scout:
    name: {en: Case the place, ru: Разведать место}
    help:
      en: Downtime. Roll Survey, and choose one find on a 4 or 5, two on a 6, or three on a critical
      ru: Досуг. Бросок Наблюдения. На 4 или 5 выберите одну находку, на 6 — две, на крите — три
    steps:
      - do: spend_downtime
      - let: {dice: actor.survey + modifier}
      - do: throw
      - if: best < 4
        then: [{say: {en: You were noticed., ru: Вас заметили.}}, {let: {noise: 1}}, {do: draw_heat}, stop]
      - success
      - {do: choose_lead, times: 1 + (best == 6) + crit}
  vice:
    name: {en: Indulge a vice, ru: Предаться пороку}
    help:
      en: Downtime. Roll your lowest attribute, and clear that much stress. Clearing too much draws 2 heat
      ru: Досуг. Бросок худшего из Чутья, Удали и Воли снимает столько же стресса. Перебор даёт 2 шума
    steps:
      - if: not actor.stress
        then: [{refuse: {en: There is no stress to clear., ru: Стресса и так нет.}}]
      - do: spend_downtime
      - let: {dice: "min(actor.insight, actor.prowess, actor.resolve) + modifier"}
      - do: throw
      - if: best > actor.stress
        then: [{say: {en: "You overdo it, and talk.", ru: Загул развязал вам язык.}}, {let: {noise: 2}}, {do: draw_heat}]
      - change: {actor.stress: -best}
  lie_low:
    name: {en: Cover the tracks, ru: Замести следы}
    help: {en: "Downtime. Roll Consort, and clear 1, 2, 3 or 5 heat", ru: "Досуг. Бросок Связей снимает 1, 2, 3 или 5 шума"}
    steps:
      - if: not shared.heat
        then: [{refuse: {en: The crew has no heat., ru: Шума и так нет.}}]
      - do: spend_downtime
      - let: {dice: actor.consort + modifier}
      - do: throw
      - change: {shared.heat: -(5 if crit else 3 if best == 6 else 2 if best >= 4 else 1)}
  train:
    name: {en: Train, ru: Тренироваться}
    help: {en: Downtime. Gain 1 practice, ru: Досуг. +1 к выучке}
    steps: [{do: spend_downtime}, {change: {actor.practice: 1}}]
  advance:
    name: {en: Improve an action, ru: Улучшить действие}
    help: {en: 6 practice buy one point, ru: Одно очко за 6 выучки}
    steps:
      - if: actor.practice < 6
        then: [{refuse: {en: That takes 6 practice., ru: Нужно 6 выучки.}}]
      - {ask: action, of: action, text: {en: "Which action?", ru: "Какое действие?"}}
      - if: actor[action] >= 3
        then: [{refuse: {en: An action goes no higher than 3., ru: Действие не бывает выше 3.}}]
      - change: {actor.practice: -6, "actor[action]": 1}
  rise:
    name: {en: Raise the crew's tier, ru: Поднять ранг шайки}
    help: {en: "12 rep, and 8 coin for each level of the new tier", ru: 12 славы и по 8 из общака за каждую ступень нового ранга}
    steps:
      - let: {price: 8 * (shared.tier + 1)}
      - if: shared.tier == 4
        then: [{refuse: {en: There is no higher tier., ru: Выше ранга нет.}}]
      - if: shared.rep < 12 or shared.coin < price
        then: [{refuse: {en: "That takes 12 rep and {price} coin.", ru: "Нужно 12 славы и {price} в общаке."}}]
      - change: {shared.rep: -12, shared.coin: -price, shared.tier: 1}
  engage:
    name: {en: Begin a job, ru: Начать дело}
    help: {en: Name any thief as the target. One die and the modifier set the first position, ru: Целью укажите любого вора. Одна кость и модификатор задают первую позицию}
    gm: true
    steps:
      - let: {dice: 1 + modifier}
      - do: throw
      - let: {position: controlled if best == 6 else risky if best >= 4 else desperate}
      - say: {en: "Opening position: {position}.", ru: "Начальная позиция: {position}."}
      - if: crit
        then: [{say: {en: The first obstacle is already behind you., ru: Первая преграда уже позади.}}]
  payoff:
    name: {en: End a job, ru: Закончить дело}
    help: {en: "Name any thief as the target. The crew gets coin, rep and heat", ru: "Целью укажите любого вора. Шайка получает деньги, славу и шум"}
    gm: true
    steps:
      - ask: haul
        who: gm
        text: {en: "How much coin did the job bring?", ru: "Сколько дело принесло в общак?"}
        number: {min: 0, max: 20}
        default: 4
      - ask: noise
        who: gm
        text: {en: "How did it go?", ru: "Как всё прошло?"}
        default: 2
        choices:
          0: {name: {en: "Unseen: no heat", ru: "Чисто: без шума"}}
          2: {name: {en: "Contained: 2 heat", ru: "Тихо: шум 2"}}
          4: {name: {en: "Loud: 4 heat", ru: "Громко: шум 4"}}
          6: {name: {en: "Wild: 6 heat", ru: "На весь город: шум 6"}}
      - change: {shared.coin: haul, shared.rep: 2}
      - do: draw_heat

when:
  rest 3d:
    - set: {actor.downtime: actor.max_downtime}
    - condition: {who: actor, remove: dented}

catalogue:
  things:
    - {name: {en: Dagger, ru: Кинжал}, kind: weapon, damage: 2, price: 5}
    - {name: {en: Rapier, ru: Рапира}, kind: weapon, skill: finesse, damage: 2, price: 20}
    - {name: {en: Maul, ru: Молот}, kind: weapon, skill: wreck, damage: 2, price: 10}
    - {name: {en: Greatsword, ru: Двуручный меч}, kind: weapon, damage: 3, price: 60}
    - {name: {en: Pistol, ru: Пистоль}, kind: weapon, skill: hunt, damage: 2, range: 8, price: 25}
    - {name: {en: Long rifle, ru: Штуцер}, kind: weapon, skill: hunt, damage: 3, range: 30, price: 80}
    - id: armour
      name: {en: Padded coat, ru: Стёганый камзол}
      about: {en: Once between rests it lowers harm by a level., ru: Раз между отдыхами снижает рану на ступень.}
      price: 20
    - id: tonic
      name: {en: Nerve tonic, ru: Успокоительная настойка}
      about: {en: Clears 2 stress., ru: Снимает 2 стресса.}
      price: 15
      use: [{change: {actor.stress: -2}}]
    - id: smoke
      name: {en: Smoke bomb, ru: Дымовая шашка}
      about: {en: +1 die to the next action., ru: +1 кость к следующему действию.}
      price: 10
      use: [{condition: {who: actor, add: prepared, lasts: 10m}}]
    - {name: {en: Soft boots, ru: Мягкие сапоги}, worn: {prowl: 1}, price: 120}
    - {name: {en: Fine clothes, ru: Щегольской наряд}, worn: {consort: 1}, price: 120}
    - {name: {en: Lockpicks, ru: Отмычки}, price: 10}
    - {name: {en: Rope and hook, ru: Верёвка с кошкой}, price: 5}
    - {name: {en: Shuttered lantern, ru: Потайной фонарь}, price: 5}
    - {name: {en: Disguise kit, ru: Грим и парики}, price: 10}
    - {name: {en: Forged papers, ru: Поддельные бумаги}, price: 15}
    - {name: {en: Spirit bottle, ru: Сосуд для духов}, price: 20}
  creatures:
    - {name: {en: Thug, ru: Головорез}, full_health: 2, skirmish: 1, weapons: [Dagger]}
    - {name: {en: Watchman, ru: Стражник}, full_health: 4, survey: 1, skirmish: 1, weapons: [Pistol, Dagger]}
    - name: {en: Guard dog, ru: Сторожевой пёс}
      full_health: 2
      hunt: 2
      weapons: [{name: {en: Fangs, ru: Клыки}, damage: 1, innate: true}]
    - {name: {en: Inspector, ru: Сыщик}, full_health: 6, study: 3, survey: 2, weapons: [Pistol]}
    - {name: {en: Bodyguard, ru: Телохранитель}, full_health: 8, skirmish: 3, weapons: [Greatsword]}
    - name: {en: Ghost, ru: Призрак}
      full_health: 6
      attune: 3
      weapons: [{name: {en: Cold touch, ru: Ледяное касание}, damage: 2, innate: true}]
  kits:
    - name: {en: Burglar, ru: Домушник}
      stats: {prowl: 2, finesse: 2, tinker: 1, survey: 1, consort: 1}
      features: [wary]
      weapons: [Rapier]
      items: [Lockpicks, Rope and hook, Smoke bomb]
      money: 10
    - name: {en: Muscle, ru: Костолом}
      stats: {skirmish: 2, wreck: 2, command: 2, hunt: 1}
      features: [reckless_streak]
      weapons: [Dagger, Pistol]
      items: [Padded coat]
      money: 5
    - name: {en: Swindler, ru: Аферист}
      stats: {sway: 2, consort: 2, study: 1, finesse: 1, survey: 1}
      features: [hardened]
      weapons: [Rapier]
      items: [Disguise kit, Forged papers]
      money: 25
    - name: {en: Alchemist, ru: Алхимик}
      stats: {tinker: 2, study: 2, attune: 2, wreck: 1}
      features: [sawbones]
      weapons: [Maul]
      items: [Nerve tonic ×2, Smoke bomb, Spirit bottle]
      money: 10

party:
  - name: {en: Wren, ru: Пташка}
    stats: {prowl: 2, finesse: 2, tinker: 1, survey: 1, consort: 1}
    features: [wary]
    weapons: [{en: Rapier, ru: Рапира}]
    items: [{en: Lockpicks, ru: Отмычки}, {en: Rope and hook, ru: Верёвка с кошкой}, {en: Smoke bomb, ru: Дымовая шашка}]
  - name: {en: Bruno, ru: Бруно}
    stats: {skirmish: 2, wreck: 2, command: 2, hunt: 1}
    features: [reckless_streak]
    weapons: [{en: Dagger, ru: Кинжал}, {en: Pistol, ru: Пистоль}]
    items: [{en: Padded coat, ru: Стёганый камзол}]
  - {name: {en: Watchman-1, ru: Стражник-1}, npc: true, full_health: 4, survey: 1, skirmish: 1, weapons: [{en: Pistol, ru: Пистоль}, {en: Dagger, ru: Кинжал}]}
  - {name: {en: Thug-1, ru: Головорез-1}, npc: true, full_health: 2, skirmish: 1, weapons: [{en: Dagger, ru: Кинжал}]}

examples:
  - name: The highest die counts, and the position sets the price
    actor: {prowl: 2}
    check: prowl
    answers: {stakes: desperate_standard}
    faces: {pool: [2, 5]}
    says: A severe consequence
    expect: {actor.practice: 1}
  - name: Two sixes raise the effect
    actor: {prowl: 3}
    check: prowl
    answers: {stakes: risky_limited}
    faces: {pool: [6, 1, 6]}
    says: "Effect: Standard"
  - name: With no dice the lower of two counts
    check: sway
    faces: {pool: [6, 3]}
    says: Failure
  - name: With no dice two sixes are no critical
    check: sway
    faces: {pool: [6, 6]}
    says: "Effect: Standard"
  - name: Pushing buys a die for 2 stress
    actor: {prowl: 1}
    check: prowl
    answers: {edge: push}
    faces: {pool: [1, 6]}
    expect: {actor.stress: 2}
  - name: A bargain buys a die for heat, and the ninth heat is a wanted level
    shared: {heat: 8}
    check: prowl
    answers: {edge: bargain}
    faces: {pool: [4]}
    expect: {actor.stress: 0, shared.heat: 0, shared.wanted: 1}
  - name: Assisting costs 1 stress
    target: {}
    act: assist
    expect: {actor.stress: 1, target.assisted: 1}
  - name: Help is one die, once
    actor: {prowl: 1, state: {conditions: [{id: assisted}]}}
    check: prowl
    faces: {pool: [1, 4]}
    expect: {actor.assisted: 0}
  - name: Resisting costs 6 stress less the highest die
    actor: {hunt: 3, study: 1}
    check: insight
    faces: {pool: [4, 2]}
    expect: {actor.stress: 2}
  - name: A critical resistance clears 1 stress
    actor: {sway: 1, command: 1, state: {pools: {stress: 3}}}
    check: resolve
    faces: {pool: [6, 6]}
    expect: {actor.stress: 2}
  - name: The ninth stress is a trauma
    actor: {prowl: 1, state: {pools: {stress: 7}}}
    check: prowess
    answers: {scar: haunted}
    faces: {pool: [3]}
    expect: {actor.stress: 0, actor.trauma: 1, actor.haunted: 1, actor.shaken: 1}
  - name: The fourth trauma ends a career
    actor: {state: {pools: {stress: 8, trauma: 3}}}
    act: flashback
    answers: {stretch: 1}
    expect: {actor.retired: 1}
  - name: Resisted harm is one level lower
    target: {prowl: 1}
    damage: 3
    answers: {defence: resist}
    faces: {pool: [5]}
    expect: {target.harm: 2, target.wounded: 1, target.stress: 1}
  - name: Harm of the level that you have is one worse
    target: {state: {pools: {harm: 2}}}
    damage: 2
    expect: {target.harm: 3, target.broken: 1}
  - name: On a 4 both are hurt, the thief by one level less
    actor: {skirmish: 1, weapons: [Dagger]}
    target: {npc: true, weapons: [Dagger]}
    attack: fight
    faces: {pool: [4]}
    expect: {target.harm: 2, actor.harm: 1}
  - name: An NPC does not roll, and armour takes a level
    actor: {npc: true, weapons: [Dagger]}
    target: {items: [Padded coat]}
    attack: fight
    expect: {target.harm: 1, target.dented: 1}
  - name: A 6 chooses two finds
    actor: {survey: 1}
    act: scout
    answers: {lead: [purse, way_in]}
    faces: {pool: [6]}
    expect: {shared.coin: 3, actor.prepared: 1, actor.downtime: 1}
  - name: A vice that clears too much draws heat
    actor: {state: {pools: {stress: 3}}}
    act: vice
    faces: {pool: [5, 4]}
    expect: {actor.stress: 0, shared.heat: 2}
  - name: With no downtime left, covering tracks costs coin
    actor: {consort: 1, state: {pools: {downtime: 0}}}
    shared: {heat: 5}
    act: lie_low
    faces: {pool: [6]}
    expect: {shared.heat: 2, shared.coin: 1}
  - name: A job pays, and spare heat carries over
    shared: {heat: 7}
    act: payoff
    answers: {haul: 6, noise: 4}
    expect: {shared.coin: 8, shared.rep: 2, shared.heat: 2, shared.wanted: 1}
  - name: The first tier costs 12 rep and 8 coin
    shared: {rep: 12, coin: 9}
    act: rise
    expect: {shared.tier: 1, shared.rep: 0, shared.coin: 1}
