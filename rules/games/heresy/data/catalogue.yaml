# Every number is ours: this is not the book's equipment list. Weights are in kilograms.
# `fair_fight` comes from benchmarks/creatures.py. At 0, one is too much for a new character alone.

things:
  - name: {en: Knife, ru: Нож}
    also: [combat knife, dagger, боевой нож, кинжал]
    about:
      en: Everyone in the hive has one.
      ru: В улье есть у каждого.
    kind: weapon
    class: melee
    damage: 1d5+1
    type: rending
    qualities: [primitive]
    weight: 0.4
    price: 6
    house: true

  - name: {en: Club, ru: Дубинка}
    also: [cudgel, baton, дубина]
    about:
      en: A length of pipe will do.
      ru: Сойдёт и обрезок трубы.
    kind: weapon
    class: melee
    damage: 1d10
    type: impact
    qualities: [primitive]
    weight: 2
    price: 4
    house: true

  - name: {en: Sword, ru: Меч}
    also: [sabre, blade, сабля, клинок]
    about:
      en: Parries well, and does poorly against modern armour.
      ru: Хорош для парирования, плох против современной брони.
    kind: weapon
    class: melee
    damage: 1d10+1
    type: rending
    qualities: [primitive, balanced]
    weight: 2
    price: 20
    house: true

  - name: {en: Great hammer, ru: Боевой молот}
    also: [warhammer, hammer, молот]
    about:
      en: Too heavy to parry with.
      ru: Слишком тяжёл, чтобы парировать.
    kind: weapon
    class: melee
    damage: 1d10+4
    type: impact
    qualities: [primitive, unwieldy]
    two_handed: true
    weight: 6
    price: 45
    house: true

  - name: {en: Shock maul, ru: Шоковая дубинка}
    also: [shock baton, шоковая булава, электродубинка]
    about:
      en: For taking a suspect alive.
      ru: Чтобы брать подозреваемых живыми.
    kind: weapon
    class: melee
    damage: 1d10+1
    type: impact
    qualities: [shocking]
    weight: 2
    price: 120
    house: true

  - name: {en: Chainsword, ru: Цепной меч}
    also: [chain sword, пиломеч]
    about:
      en: Loud, and leaves terrible wounds.
      ru: Ревёт и оставляет страшные раны.
    kind: weapon
    class: melee
    damage: 1d10+2
    type: rending
    pen: 2
    qualities: [tearing]
    weight: 5
    price: 300
    house: true

  - name: {en: Power sword, ru: Силовой меч}
    also: [power blade, силовой клинок]
    about:
      en: Cuts through armour, and through the blades that it parries.
      ru: Режет и броню, и клинки, которые парирует.
    kind: weapon
    class: melee
    damage: 1d10+4
    type: energy
    pen: 5
    qualities: [power_field, balanced]
    weight: 3
    price: 2200
    house: true

  - name: {en: Laspistol, ru: Лазпистолет}
    also: [las pistol, laser pistol, лазерный пистолет]
    about:
      en: Seldom jams, and seldom runs dry.
      ru: Редко отказывает и долго не разряжается.
    kind: weapon
    class: pistol
    damage: 1d10+2
    type: energy
    range: 30
    magazine: 30
    qualities: [reliable]
    weight: 1
    price: 50
    house: true

  - name: {en: Autopistol, ru: Автопистолет}
    also: [auto pistol, автоматический пистолет]
    about:
      en: Empties itself in four bursts.
      ru: Выплёвывает магазин за четыре очереди.
    kind: weapon
    class: pistol
    damage: 1d10+1
    type: impact
    rate: S/-/5
    range: 20
    magazine: 20
    weight: 2
    price: 70
    house: true

  - name: {en: Revolver, ru: Револьвер}
    also: [stub revolver, stub gun, стаб-револьвер, стаб-пистолет]
    about:
      en: Simple and sure, and slow to load.
      ru: Прост и безотказен, но долго заряжается.
    kind: weapon
    class: pistol
    damage: 1d10+3
    type: impact
    range: 25
    magazine: 6
    reload: 4
    qualities: [reliable]
    weight: 1.5
    price: 35
    house: true

  - name: {en: Bolt pistol, ru: Болт-пистолет}
    also: [boltpistol, болтпистолет, болт пистолет]
    about:
      en: Its shells burst inside the target.
      ru: Его снаряды рвутся внутри цели.
    kind: weapon
    class: pistol
    damage: 1d10+5
    type: explosive
    pen: 3
    rate: S/2/-
    range: 25
    magazine: 6
    weight: 3
    price: 400
    house: true

  - name: {en: Plasma pistol, ru: Плазменный пистолет}
    also: [плазма-пистолет]
    about:
      en: Dangerous at both ends.
      ru: Опасен с обоих концов.
    kind: weapon
    class: pistol
    damage: 1d10+7
    type: energy
    pen: 5
    range: 25
    magazine: 8
    reload: 6
    qualities: [overheats, recharge]
    weight: 4
    price: 3000
    house: true

  - name: {en: Lasgun, ru: Лазган}
    also: [las gun, las rifle, лазружьё, лазвинтовка]
    about:
      en: A soldier's rifle that forgives mud and neglect.
      ru: Солдатская винтовка, прощает грязь и небрежность.
    kind: weapon
    class: basic
    damage: 1d10+3
    type: energy
    rate: S/2/-
    range: 90
    magazine: 50
    qualities: [reliable]
    weight: 4
    price: 90
    house: true

  - name: {en: Autogun, ru: Автоган}
    also: [auto gun, assault rifle, автомат, автовинтовка]
    about:
      en: Fires bursts, and can pin an enemy down.
      ru: Бьёт очередями и годится для огня на подавление.
    kind: weapon
    class: basic
    damage: 1d10+3
    type: impact
    rate: S/3/8
    range: 80
    magazine: 32
    weight: 4
    price: 120
    house: true

  - name: {en: Shotgun, ru: Дробовик}
    also: [pump shotgun, ружьё]
    about:
      en: Best at point-blank range.
      ru: Страшнее всего в упор.
    kind: weapon
    class: basic
    damage: 1d10+4
    type: impact
    range: 20
    magazine: 5
    reload: 4
    qualities: [scatter]
    weight: 4
    price: 70
    house: true

  - name: {en: Hunting rifle, ru: Охотничья винтовка}
    also: [sniper rifle, rifle, винтовка, снайперская винтовка]
    about:
      en: Rewards a shooter who takes aim.
      ru: Вознаграждает того, кто целится.
    kind: weapon
    class: basic
    damage: 1d10+4
    type: impact
    range: 140
    magazine: 4
    qualities: [accurate]
    weight: 5
    price: 130
    house: true

  - name: {en: Boltgun, ru: Болтер}
    also: [bolter, болтган]
    about:
      en: Each shot costs more than a worker's week.
      ru: Каждый выстрел дороже недели труда рабочего.
    kind: weapon
    class: basic
    damage: 1d10+6
    type: explosive
    pen: 3
    rate: S/2/-
    range: 80
    magazine: 20
    weight: 8
    price: 800
    house: true

  - name: {en: Flamer, ru: Огнемёт}
    also: [flamethrower]
    about:
      en: Sets fire to everyone in a cone, behind cover too.
      ru: Поджигает всех в конусе, даже за укрытием.
    kind: weapon
    class: basic
    damage: 1d10+3
    type: energy
    pen: 2
    range: 16
    magazine: 4
    reload: 4
    qualities: [flame]
    weight: 7
    price: 350
    house: true

  - name: {en: Heavy stubber, ru: Тяжёлый стаббер}
    also: [stubber, machine gun, стаббер, пулемёт]
    about:
      en: Fires only long bursts.
      ru: Стреляет только длинными очередями.
    kind: weapon
    class: heavy
    damage: 1d10+5
    type: impact
    pen: 2
    rate: -/-/8
    range: 100
    magazine: 80
    reload: 4
    weight: 25
    price: 900
    house: true

  - name: {en: Frag grenade, ru: Осколочная граната}
    also: [grenade, grenades, frag grenades, frag, граната, гранаты, фраг-граната]
    about:
      en: Hits everyone within three metres.
      ru: Задевает всех в трёх метрах.
    kind: weapon
    class: thrown
    damage: 2d10
    type: explosive
    qualities: [blast 3]
    weight: 0.5
    price: 15
    house: true

  - name: {en: Krak grenade, ru: Крак-граната}
    also: [krak, krak grenades, бронебойная граната]
    about:
      en: For one well-armoured target.
      ru: Для одной цели в крепкой броне.
    kind: weapon
    class: thrown
    damage: 2d10+3
    type: explosive
    pen: 5
    weight: 0.5
    price: 60
    house: true

  - name: {en: Charge pack, ru: Батарея}
    also: [charge packs, power pack, батареи, аккумулятор]
    about:
      en: For las weapons. Reloading does not spend it by itself.
      ru: Для лазерного оружия. Сама при перезарядке не списывается.
    kind: ammunition
    weight: 0.3
    price: 12
    house: true

  - name: {en: Bullets, ru: Патроны}
    also: [bullet, rounds, ammo, патрон, патрона, патронов, пули]
    about:
      en: For revolvers, rifles and automatic guns. Reloading does not spend them by itself.
      ru: Для револьверов, винтовок и автоматов. Сами при перезарядке не списываются.
    kind: ammunition
    weight: 0.02
    price: 1
    house: true

  - name: {en: Shotgun shells, ru: Картечь}
    also: [shells, buckshot, дробь]
    about:
      en: For a shotgun. Reloading does not spend them by itself.
      ru: Для дробовика. Сама при перезарядке не списывается.
    kind: ammunition
    weight: 0.05
    price: 1
    house: true

  - name: {en: Bolt shells, ru: Болты}
    also: [bolts, болтов, болтерные снаряды]
    about:
      en: For bolt weapons. Reloading does not spend them by itself.
      ru: Для болтерного оружия. Сами при перезарядке не списываются.
    kind: ammunition
    weight: 0.1
    price: 15
    house: true

  - name: {en: Leathers, ru: Кожаная броня}
    also: [leather armour, leather armor, кожанка, кожаная куртка]
    about:
      en: What gangers and labourers wear.
      ru: В такой ходят бандиты и работяги.
    kind: armour
    armour: {body: 2, arms: 1, legs: 1}
    primitive_armour: true
    weight: 5
    price: 25
    house: true

  - name: {en: Flak vest, ru: Флак-жилет}
    also: [flak jacket, бронежилет, флак жилет]
    about:
      en: Covers the body only.
      ru: Прикрывает только корпус.
    kind: armour
    armour: {body: 3}
    weight: 4
    price: 50
    house: true

  - name: {en: Flak helmet, ru: Флак-шлем}
    also: [helmet, шлем, каска]
    about:
      en: Covers the head only.
      ru: Прикрывает только голову.
    kind: armour
    armour: {head: 3}
    weight: 2
    price: 30
    house: true

  - name: {en: Flak coat, ru: Флак-плащ}
    also: [flak cloak, armoured coat, бронеплащ]
    about:
      en: Passes for a heavy overcoat.
      ru: Сойдёт за тяжёлую шинель.
    kind: armour
    armour: {body: 3, arms: 2, legs: 2}
    weight: 7
    price: 110
    house: true

  - name: {en: Flak armour, ru: Флак-броня}
    also: [flak armor, guard flak, гвардейская броня, флак броня]
    about:
      en: A soldier's full suit, with a helmet.
      ru: Полный солдатский комплект со шлемом.
    kind: armour
    armour: {head: 3, body: 4, arms: 3, legs: 3}
    weight: 12
    price: 280
    house: true

  - name: {en: Carapace armour, ru: Панцирная броня}
    also: [carapace, carapace armor, панцирь]
    about:
      en: Rigid plates that stop most bullets.
      ru: Жёсткие пластины держат почти любую пулю.
    kind: armour
    armour: {head: 5, body: 6, arms: 5, legs: 5}
    worn: {silent_move: -10}
    weight: 18
    price: 1800
    house: true

  - name: {en: Medikit, ru: Аптечка}
    also: [medkit, medi-kit, first aid kit, медпакет, меднабор]
    about:
      en: Helps with Medicae while it is worn.
      ru: Помогает лечить, пока висит на поясе.
    worn: {medicae: 10}
    weight: 2
    price: 120
    house: true

  - name: {en: Auspex, ru: Ауспик}
    also: [scanner, ауспекс, сканер]
    about:
      en: Senses movement and heat while it is worn.
      ru: Чует движение и тепло, пока висит на поясе.
    worn: {awareness: 10}
    weight: 0.5
    price: 150
    house: true

  - name: {en: Combi-tool, ru: Комби-инструмент}
    also: [combitool, tools, инструменты, мультитул]
    about:
      en: Helps with Tech-Use while it is worn.
      ru: Помогает с техникой, пока висит на поясе.
    worn: {tech_use: 10}
    weight: 1
    price: 160
    house: true

  - name: {en: Stimm, ru: Стимм}
    also: [stim, stimms, стимулятор, стим]
    about:
      en: Dulls pain for ten minutes.
      ru: На десять минут глушит боль.
    effect: t +10
    lasts: 10m
    weight: 0.1
    price: 25
    house: true

  - name: {en: Amasec, ru: Амасек}
    also: [liquor, выпивка]
    about:
      en: Strong drink that makes friends and dulls the senses.
      ru: "Крепкий напиток: сближает людей и притупляет чувства."
    effect: fel +5, per -10
    lasts: 1h
    weight: 1
    price: 30
    house: true

  - name: {en: Glow-globe, ru: Светосфера}
    also: [glowglobe, lamp, lantern, фонарь, фонарик]
    about:
      en: Lights a room for a night.
      ru: Освещает комнату целую ночь.
    weight: 0.5
    price: 15
    house: true

  - name: {en: Micro-bead, ru: Микробусина}
    also: [microbead, vox, radio, вокс, рация]
    about:
      en: An earpiece that reaches across a few streets.
      ru: Наушник для связи на несколько кварталов.
    weight: 0.1
    price: 25
    house: true

  - name: {en: Respirator, ru: Респиратор}
    also: [gas mask, противогаз]
    about:
      en: For the air of the lower levels.
      ru: Для воздуха нижних уровней.
    weight: 0.5
    price: 20
    house: true

  - name: {en: Data-slate, ru: Инфопланшет}
    also: [dataslate, data slate, планшет, датапланшет]
    about:
      en: Stores notes, pictures and evidence.
      ru: Хранит записи, снимки и улики.
    weight: 0.5
    price: 30
    house: true

  - name: {en: Manacles, ru: Наручники}
    also: [handcuffs, кандалы]
    about:
      en: For those who must live to be questioned.
      ru: Для тех, кто должен дожить до допроса.
    weight: 1
    price: 25
    house: true

  - name: {en: Rations, ru: Паёк}
    also: [ration, food, сухпаёк, пайки, еда]
    about:
      en: A day's food. Do not ask what it is made of.
      ru: Еда на день. Не спрашивайте, из чего она.
    weight: 0.5
    price: 3
    house: true

creatures:
  - name: {en: Sump rat, ru: Сточная крыса}
    also: [rat, крыса]
    about:
      en: Hard to hit, and dangerous only in a swarm.
      ru: В неё трудно попасть, а опасна она только в стае.
    fair_fight: 2
    max_wounds: 2
    size: puny
    characteristics: {ws: 25, bs: 0, s: 10, t: 10, ag: 35, int: 10, per: 35, wp: 15, fel: 5}
    weapons:
      - {name: {en: Bite, ru: Укус}, class: melee, damage: 1d5+1, type: rending, qualities: [natural]}
    house: true

  - name: {en: Attack hound, ru: Бойцовый пёс}
    also: [dog, hound, пёс, собака, гончая]
    about:
      en: Follows a scent through the whole hive.
      ru: Пройдёт по следу через весь улей.
    fair_fight: 1
    max_wounds: 5
    size: scrawny
    characteristics: {ws: 35, bs: 0, s: 30, t: 25, ag: 40, int: 15, per: 40, wp: 25, fel: 10}
    skills: {awareness: 10, tracking: 10}
    weapons:
      - {name: {en: Bite, ru: Укус}, class: melee, damage: 1d10, type: rending, qualities: [natural, primitive]}
    house: true

  - name: {en: Dreg, ru: Оборванец}
    also: [beggar, scavenger, бродяга, нищий]
    about:
      en: Would kill for a ration.
      ru: Убьёт за паёк.
    fair_fight: 3
    max_wounds: 5
    characteristics: {ws: 22, bs: 18, s: 25, t: 22, ag: 25, int: 20, per: 28, wp: 20, fel: 15}
    items: [Knife]
    money: 1
    house: true

  - name: {en: Cultist, ru: Культист}
    also: [heretic, еретик, сектант]
    about:
      en: A clerk by day.
      ru: Днём служит писарем.
    fair_fight: 2
    max_wounds: 7
    characteristics: {ws: 28, bs: 22, s: 28, t: 28, ag: 28, int: 25, per: 28, wp: 35, fel: 25}
    items: [Laspistol, Knife]
    money: 8
    house: true

  - name: {en: Ganger, ru: Бандит}
    also: [thug, gangster, гангер, громила]
    about:
      en: Holds one corridor, and charges a toll.
      ru: Держит один коридор и берёт плату за проход.
    fair_fight: 1
    max_wounds: 9
    characteristics: {ws: 32, bs: 30, s: 32, t: 30, ag: 32, int: 24, per: 28, wp: 26, fel: 26}
    skills: {intimidate: 0}
    items: [Revolver, Knife, Bullets ×12, Leathers]
    money: 15
    house: true

  - name: {en: Mutant, ru: Мутант}
    also: [twist, выродок]
    about:
      en: Driven into the depths, and has not forgiven it.
      ru: Его загнали на дно, и он этого не простил.
    fair_fight: 1
    max_wounds: 11
    characteristics: {ws: 32, bs: 18, s: 38, t: 38, ag: 24, int: 18, per: 28, wp: 24, fel: 10}
    items: [Club]
    house: true

  - name: {en: Walking corpse, ru: Ходячий мертвец}
    also: [zombie, plague zombie, зомби, мертвец]
    about:
      en: Slow, and does not stop.
      ru: Бредёт медленно и не останавливается.
    fair_fight: 2
    max_wounds: 7
    fear: 1
    characteristics: {ws: 22, bs: 0, s: 32, t: 35, ag: 12, int: 5, per: 18, wp: 30, fel: 1}
    weapons:
      - {name: {en: Teeth, ru: Зубы}, class: melee, damage: 1d10, type: rending, qualities: [natural, primitive]}
    house: true

  - name: {en: Renegade soldier, ru: Солдат-отступник}
    also: [renegade, traitor, soldier, ренегат, предатель, солдат]
    about:
      en: Kept his training and his armour.
      ru: Выучка и броня остались при нём.
    fair_fight: 0
    max_wounds: 12
    characteristics: {ws: 35, bs: 38, s: 35, t: 35, ag: 32, int: 26, per: 32, wp: 28, fel: 24}
    skills: {dodge: 0, awareness: 0}
    items: [Lasgun, Knife, Frag grenade, Charge pack, Flak armour]
    money: 20
    house: true

  - name: {en: Cult leader, ru: Глава культа}
    also: [magus, demagogue, магус, демагог]
    about:
      en: Speaks well, and knows who is above him.
      ru: Складно говорит и знает, кто стоит над ним.
    gender: male
    fair_fight: 0
    max_wounds: 14
    characteristics: {ws: 42, bs: 38, s: 34, t: 38, ag: 36, int: 42, per: 38, wp: 48, fel: 48}
    skills: {dodge: 0, charm: 10, deceive: 10, command: 10}
    items: [Chainsword, Bolt pistol, Bolt shells ×6, Flak coat, Data-slate]
    money: 200
    house: true

  - name: {en: Combat servitor, ru: Боевой сервитор}
    also: [servitor, сервитор]
    about:
      en: Obeys its last order.
      ru: Выполняет последний полученный приказ.
    fair_fight: 0
    max_wounds: 14
    armour: 4
    characteristics: {ws: 35, bs: 25, s: 48, t: 45, ag: 15, int: 10, per: 20, wp: 35, fel: 5}
    weapons:
      - {name: {en: Saw arm, ru: Рука-пила}, class: melee, damage: 1d10+2, type: rending, pen: 2, qualities: [natural, tearing]}
    house: true

  - name: {en: Hulking mutant, ru: Мутант-великан}
    also: [brute, abomination, великан, чудище]
    about:
      en: Easy to hit, and hard to stop.
      ru: Попасть в него легко, остановить трудно.
    fair_fight: 0
    max_wounds: 22
    size: hulking
    fear: 1
    characteristics: {ws: 36, bs: 10, s: 55, t: 50, ag: 22, int: 12, per: 24, wp: 28, fel: 5}
    items: [Great hammer]
    house: true

  - name: {en: Lesser daemon, ru: Младший демон}
    also: [daemon, demon, демон]
    about:
      en: The end of an investigation, for a whole group.
      ru: Финал расследования, противник для всего отряда.
    fair_fight: 0
    max_wounds: 16
    fear: 2
    unnatural: {t: 2}
    characteristics: {ws: 45, bs: 0, s: 42, t: 35, ag: 45, int: 28, per: 40, wp: 45, fel: 10}
    skills: {dodge: 0}
    talents: [swift_attack]
    weapons:
      - {name: {en: Claws, ru: Когти}, class: melee, damage: 1d10+2, type: rending, pen: 2, qualities: [natural]}
    house: true

kits:
  - name: {en: Guardsman, ru: Гвардеец}
    also: [soldier, солдат]
    about:
      en: A trained shot, with a rifle and a helmet.
      ru: Обученный стрелок с винтовкой и в шлеме.
    characteristics: {ws: 34, bs: 38, s: 34, t: 34, ag: 31, int: 26, per: 29, wp: 28, fel: 25}
    max_wounds: 12
    fate: 2
    skills: {dodge: 0, awareness: 0, swim: 0, drive: 0}
    items: [Lasgun, Knife, Charge pack ×2, Flak vest, Flak helmet, Rations ×3]
    money: 70
    house: true

  - name: {en: Enforcer, ru: Арбитратор}
    also: [arbitrator, arbiter, арбитр, законник]
    about:
      en: Asks the questions, and breaks down the door.
      ru: Задаёт вопросы и вышибает двери.
    characteristics: {ws: 32, bs: 34, s: 31, t: 36, ag: 27, int: 30, per: 33, wp: 30, fel: 26}
    max_wounds: 12
    fate: 2
    skills: {inquiry: 0, intimidate: 0, scrutiny: 0, search: 0}
    items: [Shotgun, Club, Shotgun shells ×15, Flak vest, Manacles, Glow-globe]
    money: 50
    house: true

  - name: {en: Assassin, ru: Убийца}
    also: [killer, sniper, ассасин, снайпер]
    about:
      en: Gets close unseen, or does not need to.
      ru: Подбирается незаметно или стреляет издалека.
    characteristics: {ws: 35, bs: 37, s: 28, t: 28, ag: 39, int: 27, per: 33, wp: 28, fel: 24}
    max_wounds: 11
    fate: 2
    skills: {dodge: 0, silent_move: 0, concealment: 0, awareness: 0}
    items: [Hunting rifle, Sword, Bullets ×16, Leathers, Stimm]
    money: 40
    house: true

  - name: {en: Preacher, ru: Проповедник}
    also: [cleric, priest, клирик, священник]
    about:
      en: Persuades with a sermon, and then with a hammer.
      ru: Убеждает проповедью, а потом молотом.
    characteristics: {ws: 36, bs: 28, s: 33, t: 31, ag: 26, int: 27, per: 25, wp: 36, fel: 37}
    max_wounds: 12
    fate: 2
    skills: {charm: 0, command: 0, literacy: 0, common_lore: 0}
    items: [Great hammer, Revolver, Bullets ×12, Flak coat]
    money: 60
    house: true

  - name: {en: Adept, ru: Адепт}
    also: [scholar, medic, учёный, медик]
    about:
      en: Reads the records, and stitches up the others.
      ru: Читает архивы и зашивает остальных.
    characteristics: {ws: 25, bs: 31, s: 25, t: 30, ag: 30, int: 40, per: 34, wp: 34, fel: 30}
    max_wounds: 10
    fate: 2
    skills: {medicae: 0, literacy: 0, logic: 0, scholastic_lore: 0}
    items: [Laspistol, Knife, Charge pack, Flak vest, Medikit, Data-slate]
    money: 90
    house: true

  - name: {en: Tech-priest, ru: Техножрец}
    also: [techpriest, tech priest, механикус]
    about:
      en: Gets on with locks and machines better than with people.
      ru: С замками и машинами ладит лучше, чем с людьми.
    characteristics: {ws: 29, bs: 33, s: 31, t: 35, ag: 27, int: 38, per: 30, wp: 33, fel: 23}
    max_wounds: 11
    fate: 2
    skills: {tech_use: 0, literacy: 0, logic: 0, security: 0}
    items: [Laspistol, Club, Charge pack, Flak vest, Combi-tool, Respirator]
    money: 60
    house: true
