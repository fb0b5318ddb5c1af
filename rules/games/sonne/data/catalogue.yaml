# The rulebook gives only each calibre's damage and range. Every other number is ours.
# Rounds have no `also`: any way to write a calibre is already one name.
# `fair_fight` comes from benchmarks/creatures.py. At 0, one is too much for a new character alone.

things:
  - name: {en: Knife, ru: Нож}
    also: [combat knife, knives, ножик, боевой нож, ножа, ножей]
    about:
      en: Quick in the hand, and weak against armour.
      ru: Быстрый, но против брони слабоват.
    kind: weapon
    skill: fencing
    damage: 4
    ap: 3
    weight: 1
    price: 40
    house: true

  - name: {en: Club, ru: Дубина}
    also: [cudgel, baseball bat, дубинка, бита]
    about:
      en: A heavy stick with a taped grip.
      ru: Тяжёлая палка с обмотанной рукоятью.
    kind: weapon
    skill: fencing
    damage: 5
    ap: 4
    weight: 3
    price: 15
    house: true

  - name: {en: Machete, ru: Мачете}
    also: [cleaver, тесак]
    about:
      en: Cuts brush and raiders alike.
      ru: Рубит и кусты, и рейдеров.
    kind: weapon
    skill: fencing
    damage: 7
    ap: 4
    weight: 2
    price: 120
    house: true

  - name: {en: Spear, ru: Копьё}
    also: [pike, пика]
    about:
      en: At the end of a run it lands far more critical hits.
      ru: С разбега куда чаще наносит критические удары.
    kind: spear
    skill: fencing
    damage: 6
    ap: 4
    two_handed: true
    weight: 4
    price: 60
    house: true

  - name: {en: Sledgehammer, ru: Кувалда}
    also: [sledge, молот]
    about:
      en: Slow and crushing. A mechanic can swing it with Mechanics, at a penalty.
      ru: Бьёт медленно и страшно. Механик может бить ею по Механике, со штрафом.
    kind: tool
    skill: fencing
    damage: 10
    ap: 5
    two_handed: true
    weight: 12
    price: 150
    house: true

  - name: {en: Wrench, ru: Гаечный ключ}
    also: [spanner, разводной ключ]
    about:
      en: For bolts and for arguments. A mechanic can swing it with Mechanics, at a penalty.
      ru: Для гаек и для споров. Механик может бить им по Механике, со штрафом.
    kind: tool
    skill: fencing
    damage: 5
    ap: 4
    weight: 3
    price: 45
    house: true

  - name: {en: Brass knuckles, ru: Кастет}
    also: [knuckles, knuckleduster]
    about:
      en: Makes a punch count, and uses Kung-fu.
      ru: Утяжеляет кулак. Бьют им по навыку кунг-фу.
    kind: weapon
    skill: kung_fu
    damage: 5
    ap: 3
    built_in: false
    weight: 1
    price: 50
    house: true

  - name: {en: Throwing knife, ru: Метательный нож}
    also: [throwing knives, метательные ножи, метательных ножа, метательных ножей]
    about:
      en: Silent, and good for one throw.
      ru: Бесшумный, на один бросок.
    kind: weapon
    skill: throwing
    damage: 5
    ap: 3
    range: 6
    weight: 0.5
    price: 25
    house: true

  - name: {en: Grenade, ru: Граната}
    also: [grenades, frag grenade, гранаты, гранат, осколочная граната]
    about:
      en: Hits one target hard. The GM decides who else is caught.
      ru: Сильно бьёт по одной цели. Кого ещё задело, решает мастер.
    kind: weapon
    skill: throwing
    damage: 3d10
    ap: 5
    range: 8
    weight: 1
    price: 200
    house: true

  - name: {en: 9 mm pistol, ru: Пистолет 9 мм}
    also: [pistol, handgun, 9mm pistol, пистолет, пистолет 9мм]
    about:
      en: The commonest gun, with the cheapest rounds.
      ru: Самый ходовой ствол под самый дешёвый патрон.
    kind: weapon
    skill: small_guns
    ammo: 9mm
    ap: 4
    magazine: 12
    weight: 2
    price: 200
    house: true

  - name: {en: 10 mm pistol, ru: Пистолет 10 мм}
    also: [10mm pistol, пистолет 10мм]
    about:
      en: Reaches farther than a 9 mm, and kicks harder.
      ru: Бьёт дальше девятимиллиметрового, но и отдача сильнее.
    kind: weapon
    skill: small_guns
    ammo: 10mm
    ap: 4
    efficiency: 10
    magazine: 12
    weight: 3
    price: 280
    house: true

  - name: {en: Revolver, ru: Револьвер}
    also: [magnum, .44 magnum, .44 revolver, магнум, револьвер .44]
    about:
      en: Six heavy .44 rounds, and a recoil to match.
      ru: Шесть тяжёлых патронов .44 и отдача им под стать.
    kind: weapon
    skill: small_guns
    ammo: "44"
    efficiency: 20
    magazine: 6
    weight: 4
    price: 450
    house: true

  - name: {en: Submachine gun, ru: Пистолет-пулемёт}
    also: [SMG, 9mm SMG, ПП, автомат, узи]
    about:
      en: Fires 9 mm rounds singly or in bursts of five.
      ru: "Стреляет патронами 9 мм: одиночными или очередью по пять."
    kind: weapon
    skill: small_guns
    ammo: 9mm
    burst: 5
    magazine: 30
    weight: 6
    price: 800
    house: true

  - name: {en: Hunting rifle, ru: Охотничья винтовка}
    also: [rifle, carbine, винтовка, карабин]
    about:
      en: A long barrel carries a .44 round twice as far.
      ru: Из длинного ствола пуля .44 летит вдвое дальше.
    kind: weapon
    skill: small_guns
    ammo: "44"
    range: 20
    efficiency: 30
    magazine: 8
    two_handed: true
    weight: 8
    price: 700
    house: true

  - name: {en: Shotgun, ru: Дробовик}
    also: [sawn-off, sawed-off, обрез, двустволка]
    about:
      en: Two barrels of buckshot, for close range. It uses Big guns.
      ru: Два ствола с картечью, для стрельбы вблизи. Считается тяжёлым оружием.
    kind: weapon
    skill: big_guns
    ammo: buckshot
    magazine: 2
    weight: 6
    price: 400
    house: true

  - name: {en: Slug gun, ru: Охотничье ружьё}
    also: [pump shotgun, ружьё, помповое ружьё]
    about:
      en: A 12-gauge loaded with slugs. It uses Big guns.
      ru: Двенадцатый калибр, заряженный пулями. Считается тяжёлым оружием.
    kind: weapon
    skill: big_guns
    ammo: slug
    efficiency: 10
    magazine: 5
    weight: 8
    price: 550
    house: true

  - name: {en: Laser pistol, ru: Лазерный пистолет}
    also: [laser, лазер, лазерник]
    about:
      en: A civilian laser that is cheap to run.
      ru: Гражданский лазер, дешёвый в обслуживании.
    kind: weapon
    skill: energy_weapons
    ammo: lt
    damage: 6
    range: 12
    ap: 4
    efficiency: 20
    magazine: 20
    weight: 3
    price: 500
    house: true

  - name: {en: 9 mm rounds, ru: Патроны 9 мм}
    about:
      en: For the 9 mm pistol and the submachine gun.
      ru: Для пистолета 9 мм и пистолета-пулемёта.
    kind: ammunition
    weight: 0.02
    price: 2
    house: true

  - name: {en: 10 mm rounds, ru: Патроны 10 мм}
    about:
      en: For the 10 mm pistol.
      ru: Для пистолета 10 мм.
    kind: ammunition
    weight: 0.03
    price: 3
    house: true

  - name: {en: ".44 rounds", ru: Патроны .44}
    about:
      en: For the revolver and the hunting rifle.
      ru: Для револьвера и охотничьей винтовки.
    kind: ammunition
    weight: 0.05
    price: 4
    house: true

  - name: {en: Buckshot, ru: Картечь}
    about:
      en: 12-gauge shells for the shotgun.
      ru: Патроны 12 калибра для дробовика.
    kind: ammunition
    weight: 0.1
    price: 5
    house: true

  - name: {en: Slug rounds, ru: Жакан}
    about:
      en: 12-gauge slugs for the slug gun.
      ru: Пулевые патроны 12 калибра для охотничьего ружья.
    kind: ammunition
    weight: 0.1
    price: 5
    house: true

  - name: {en: Lt battery, ru: Батарея Lt}
    about:
      en: For lasers. One is one shot.
      ru: Для лазеров. Одной хватает на один выстрел.
    kind: ammunition
    weight: 0.02
    price: 2
    house: true

  - name: {en: Leather jacket, ru: Кожаная куртка}
    also: [jacket, куртка, кожанка]
    about:
      en: Better than a shirt.
      ru: Всё лучше, чем рубашка.
    kind: armour
    armour: 10
    weight: 5
    price: 200
    house: true

  - name: {en: Leather armour, ru: Кожаная броня}
    also: [leather armor, кожаный доспех]
    about:
      en: Boiled hide, in several layers.
      ru: Варёная кожа в несколько слоёв.
    kind: armour
    armour: 20
    weight: 8
    price: 700
    house: true

  - name: {en: Metal armour, ru: Металлическая броня}
    also: [metal armor, железная броня]
    about:
      en: Strong, heavy and loud.
      ru: Прочная, тяжёлая и гремит на ходу.
    kind: armour
    armour: 40
    worn: {stealth: -20}
    weight: 35
    price: 1400
    house: true

  - name: {en: Combat armour, ru: Боевая броня}
    also: [combat armor, body armour, body armor, бронежилет]
    about:
      en: Army plates from before the war.
      ru: Довоенные армейские пластины.
    kind: armour
    armour: 55
    weight: 20
    price: 4000
    house: true

  - name: {en: Helmet, ru: Шлем}
    also: [hard hat, каска]
    about:
      en: Counts against attacks aimed at the head.
      ru: Защищает от прицельных атак в голову.
    kind: armour
    armour: {head: 45}
    weight: 3
    price: 150
    house: true

  - name: {en: Stimpak, ru: Стимпак}
    also: [stimpaks, stimpack, stim, стимпаки, стимпака, стимпаков, стимулятор, стим]
    about:
      en: Closes wounds in moments. Too many in a day are an overdose.
      ru: Мигом затягивает раны. Слишком много за день — передозировка.
    kind: drug
    heals: 2d10
    weight: 0.1
    price: 175
    house: true

  - name: {en: Super stimpak, ru: Суперстимпак}
    also: [super stim, супер стимпак, суперстимулятор]
    about:
      en: Twice a stimpak. It takes Medicine to use well.
      ru: Вдвое сильнее стимпака. Чтобы вколоть как надо, нужна Медицина.
    kind: drug
    heals: 4d10
    skill: medicine
    weight: 0.5
    price: 450
    house: true

  - name: {en: Healing powder, ru: Целебный порошок}
    also: [лечебный порошок, порошок]
    about:
      en: Ground roots, sold in any village.
      ru: Толчёные коренья, продаются в любой деревне.
    kind: drug
    heals: 1d10
    weight: 0.2
    price: 50
    house: true

  - name: {en: RadAway, ru: Антирадин}
    also: [rad away, rad-away, антирад, антирадина, радэвей]
    about:
      en: Flushes radiation out of the body.
      ru: Выводит из организма радиацию.
    kind: drug
    rads: -150
    weight: 0.5
    price: 500
    house: true

  - name: {en: Buffout, ru: Баффаут}
    also: [steroids, бафаут, стероиды]
    about:
      en: Borrowed muscle, for two hours.
      ru: Мускулы взаймы, на два часа.
    kind: drug
    effect: strength +2, endurance +1
    lasts: 2h
    weight: 0.1
    price: 200
    house: true

  - name: {en: Mentats, ru: Ментаты}
    also: [mentat, ментат, ментатов]
    about:
      en: Sharpens the mind and the eyes for two hours.
      ru: На два часа обостряют ум и зрение.
    kind: drug
    effect: intelligence +2, perception +1
    lasts: 2h
    weight: 0.1
    price: 220
    house: true

  - name: {en: Jerky, ru: Вяленое мясо}
    also: [dried meat, сушёное мясо, солонина]
    about:
      en: A pound of tough meat that keeps for months.
      ru: Фунт жёсткого мяса, хранится месяцами.
    kind: food
    nutrition: 4
    price: 10
    house: true

  - name: {en: Canned meat, ru: Тушёнка}
    also: [canned food, tinned meat, консервы, тушёнки]
    about:
      en: Older than you, and still a good dinner.
      ru: Старше вас, но всё ещё сытная.
    kind: food
    nutrition: 8
    price: 25
    house: true

  - name: {en: Moonshine, ru: Самогон}
    also: [booze, vodka, выпивка, водка]
    about:
      en: Loosens the tongue and blurs the eyes.
      ru: Развязывает язык и туманит взгляд.
    effect: charisma +1, perception -1
    lasts: 1h
    weight: 1
    price: 20
    house: true

  - name: {en: Water flask, ru: Фляга с водой}
    also: [canteen, flask, фляга, фляжка]
    about:
      en: A day's clean water.
      ru: Чистая вода на день пути.
    weight: 2
    price: 15
    house: true

  - name: {en: Lighter, ru: Зажигалка}
    also: [zippo, зиппо]
    about:
      en: Usually lights on the third try.
      ru: Обычно загорается с третьего раза.
    weight: 0.1
    price: 10
    house: true

  - name: {en: Flashlight, ru: Фонарик}
    also: [torch, фонарь]
    about:
      en: Wound by hand, so it needs no batteries.
      ru: Заводится рукой, батарейки не нужны.
    weight: 1
    price: 40
    house: true

  - name: {en: Rope, ru: Верёвка}
    also: [трос, канат]
    about:
      en: Fifteen metres, enough to hold two people.
      ru: Пятнадцать метров, выдержит двоих.
    weight: 5
    price: 25
    house: true

  - name: {en: Lockpicks, ru: Отмычки}
    also: [lockpick, отмычка, набор отмычек]
    about:
      en: Bent wire that helps with one lock, and then breaks.
      ru: "Гнутая проволока: поможет с одним замком и сломается."
    effect: gadgets +20
    lasts: 10m
    weight: 0.2
    price: 30
    house: true

  - name: {en: Tool belt, ru: Пояс с инструментами}
    also: [tools, toolkit, инструменты, набор инструментов]
    about:
      en: Helps with repairs while it is worn.
      ru: Помогает в ремонте, пока надет.
    worn: {mechanics: 10}
    weight: 6
    price: 180
    house: true

  - name: {en: Doctor's bag, ru: Сумка врача}
    also: [first aid kit, medkit, аптечка, докторская сумка]
    about:
      en: Bandages and instruments. Helps with treatment while it is worn.
      ru: Бинты и инструменты. Помогает лечить, пока висит на плече.
    worn: {medicine: 10, herbalism: 10}
    weight: 5
    price: 300
    house: true

creatures:
  - name: {en: Giant rat, ru: Гигантская крыса}
    also: [rat, крыса]
    about:
      en: The size of a cat, and never alone.
      ru: Размером с кошку и никогда не ходит одна.
    fair_fight: 4
    fixed: {max_hp: 8, ap: 5, evasion: 10, kung_fu: 50}
    weapons:
      - {name: {en: Bite, ru: Укус}, skill: kung_fu, damage: 3}
    house: true

  - name: {en: Giant roach, ru: Радтаракан}
    also: [radroach, roach, cockroach, таракан]
    about:
      en: A nuisance of cellars and drains.
      ru: Напасть подвалов и стоков.
    fair_fight: 5
    fixed: {max_hp: 4, ap: 4, evasion: 0, kung_fu: 40}
    armour: 20
    weapons:
      - {name: {en: Mandibles, ru: Жвала}, skill: kung_fu, damage: 3}
    house: true

  - name: {en: Wild dog, ru: Дикий пёс}
    also: [dog, пёс, собака, дикая собака]
    about:
      en: Hunts in a pack, and goes for stragglers.
      ru: Охотится стаей и бросается на отставших.
    fair_fight: 2
    fixed: {max_hp: 14, ap: 6, evasion: 15, kung_fu: 60}
    weapons:
      - {name: {en: Bite, ru: Укус}, skill: kung_fu, damage: 5}
    house: true

  - name: {en: Mole rat, ru: Кротокрыс}
    also: [molerat, кротокрыса]
    about:
      en: Bursts from the ground and defends its burrow.
      ru: Выскакивает из-под земли и защищает нору.
    fair_fight: 2
    fixed: {max_hp: 17, ap: 5, evasion: 5, kung_fu: 50}
    armour: 10
    weapons:
      - {name: {en: Incisors, ru: Резцы}, skill: kung_fu, damage: 6}
    house: true

  - name: {en: Feral ghoul, ru: Дикий гуль}
    also: [ghoul, гуль]
    about:
      en: Was once a person. Knows neither pain nor fear.
      ru: Когда-то был человеком. Не знает ни боли, ни страха.
    gender: male
    fair_fight: 1
    fixed: {max_hp: 24, ap: 6, evasion: 10, kung_fu: 60}
    weapons:
      - {name: {en: Claws, ru: Когти}, skill: kung_fu, damage: 4, ap: 3}
    house: true

  - name: {en: Radscorpion, ru: Радскорпион}
    also: [scorpion, скорпион]
    about:
      en: A thick shell and a long sting. The GM may add poison to a hit.
      ru: Толстый панцирь и длинное жало. К удару мастер может добавить яд.
    fair_fight: 1
    fixed: {max_hp: 24, ap: 5, evasion: 0, kung_fu: 60}
    armour: 45
    weapons:
      - {name: {en: Sting, ru: Жало}, skill: kung_fu, damage: 8}
    house: true

  - name: {en: Scavenger, ru: Мародёр}
    also: [looter, scav, падальщик]
    about:
      en: Robs those who cannot fight back.
      ru: Грабит тех, кто не даст сдачи.
    fair_fight: 2
    fixed: {max_hp: 18, ap: 6, fencing: 45}
    items: [Club, Jerky]
    money: 8
    house: true

  - name: {en: Raider, ru: Рейдер}
    also: [bandit, бандит, налётчик]
    about:
      en: Shoots first, and searches the pockets afterwards.
      ru: Сначала стреляет, потом шарит по карманам.
    fair_fight: 1
    fixed: {max_hp: 24, small_guns: 55, fencing: 50}
    items: [9 mm pistol, Knife, 9 mm rounds ×12, Leather jacket]
    money: 20
    house: true

  - name: {en: Raider boss, ru: Главарь рейдеров}
    also: [boss, главарь, атаман]
    about:
      en: Leads a gang by being its best shot.
      ru: Держит банду тем, что стреляет лучше всех.
    gender: male
    fair_fight: 0
    fixed: {max_hp: 50, ap: 8, small_guns: 75, fencing: 70}
    items: [Revolver, Machete, .44 rounds ×12, Metal armour, Stimpak]
    money: 150
    house: true

  - name: {en: Guard robot, ru: Робот-охранник}
    also: [robot, робот]
    about:
      en: Still asks for a pass that nobody has.
      ru: До сих пор требует пропуск, которого ни у кого нет.
    fair_fight: 0
    machine: true
    fixed: {max_hp: 40, ap: 6, evasion: 0, energy_weapons: 65}
    armour: 55
    weapons:
      - {name: {en: Laser, ru: Лазер}, skill: energy_weapons, damage: 6, ap: 3, range: 10, built_in: true}
    house: true

  - name: {en: Super mutant, ru: Супермутант}
    also: [mutant, supermutant, мутант]
    about:
      en: Huge, tireless and easily fooled.
      ru: Огромный, неутомимый и доверчивый.
    fair_fight: 0
    attributes: {strength: 9, endurance: 9, intelligence: 3}
    fixed: {max_hp: 70, fencing: 65}
    armour: 25
    items: [Sledgehammer]
    house: true

  - name: {en: Deathclaw, ru: Коготь смерти}
    also: [death claw]
    about:
      en: A whole group should think twice.
      ru: Даже целому отряду стоит подумать дважды.
    gender: male
    fair_fight: 0
    attributes: {strength: 9, perception: 7, endurance: 9, agility: 8}
    fixed: {max_hp: 110, ap: 9, kung_fu: 80}
    armour: 35
    weapons:
      - {name: {en: Claws, ru: Когти}, skill: kung_fu, damage: 8}
    house: true

kits:
  - name: {en: Drifter, ru: Бродяга}
    also: [wanderer, странник]
    about:
      en: Travels light, and is quick with a knife.
      ru: Ходит налегке и ловко управляется с ножом.
    attributes: {strength: 6, perception: 6, endurance: 6, charisma: 4, intelligence: 5, agility: 8, luck: 5}
    tagged: [fencing, survival, stealth]
    items: [Knife, Leather armour, Stimpak ×2, Jerky ×2, Water flask]
    money: 50
    house: true

  - name: {en: Gunslinger, ru: Стрелок}
    also: [shooter, ганфайтер]
    about:
      en: Shoots first and shoots twice.
      ru: Стреляет первым и дважды за ход.
    attributes: {strength: 5, perception: 7, endurance: 5, charisma: 4, intelligence: 4, agility: 9, luck: 6}
    tagged: [small_guns, gambling, stealth]
    items: [10 mm pistol, Knife, 10 mm rounds ×36, Leather jacket, Stimpak]
    money: 40
    house: true

  - name: {en: Brawler, ru: Боец}
    also: [fighter, bruiser, вышибала]
    about:
      en: Strong and hard to put down. Fights up close.
      ru: Силён и живуч. Дерётся вплотную.
    attributes: {strength: 8, perception: 4, endurance: 8, charisma: 4, intelligence: 4, agility: 7, luck: 5}
    tagged: [kung_fu, fencing, throwing]
    items: [Brass knuckles, Leather jacket, Healing powder ×2, Moonshine]
    money: 30
    house: true

  - name: {en: Medic, ru: Медик}
    also: [doctor, healer, врач, доктор]
    about:
      en: Keeps the others alive, and carries a pistol in case.
      ru: Не даёт умереть остальным, а на всякий случай носит пистолет.
    attributes: {strength: 4, perception: 7, endurance: 5, charisma: 4, intelligence: 8, agility: 8, luck: 4}
    tagged: [small_guns, medicine, herbalism]
    items: [9 mm pistol, 9 mm rounds ×24, Leather jacket, Doctor's bag, Stimpak ×3]
    money: 30
    house: true

  - name: {en: Mechanic, ru: Механик}
    also: [tinker, engineer, техник, инженер]
    about:
      en: Mends machines, opens locks and carries a home-made laser.
      ru: Чинит машины, вскрывает замки и носит самодельный лазер.
    attributes: {strength: 6, perception: 5, endurance: 5, charisma: 3, intelligence: 8, agility: 9, luck: 4}
    tagged: [energy_weapons, mechanics, gadgets]
    items: [Laser pistol, Wrench, Lt battery ×40, Leather jacket, Tool belt, Lockpicks ×2, Stimpak]
    money: 20
    house: true

  - name: {en: Trader, ru: Торговец}
    also: [merchant, caravaner, караванщик]
    about:
      en: Would rather talk than shoot, and has money to spend.
      ru: Предпочитает договариваться, а не стрелять, и всегда при деньгах.
    attributes: {strength: 5, perception: 5, endurance: 5, charisma: 8, intelligence: 5, agility: 8, luck: 4}
    tagged: [small_guns, barter, speech]
    items: [9 mm pistol, 9 mm rounds ×24, Leather jacket, Stimpak, Canned meat ×2, Lighter]
    money: 300
    house: true
