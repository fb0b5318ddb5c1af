# The rulebook has no equipment, prices or creatures, so every number is ours. Weights are in pounds.
# `fair_fight` comes from benchmarks/creatures.py. At 0, one is too much for a new character alone.

things:
  - name: {en: Rapier, ru: Рапира}
    also: [foil]
    about:
      en: A long thrusting blade, made for duels.
      ru: Длинный колющий клинок для поединков.
    kind: weapon
    skill: fencing
    damage: 1d8
    weight: 2
    price: 40
    house: true

  - name: {en: Sword, ru: Шпага}
    also: [smallsword, side sword, меч]
    about:
      en: Cuts and thrusts. Every soldier has one.
      ru: Рубит и колет. Есть у каждого солдата.
    kind: weapon
    skill: fencing
    damage: 1d8
    weight: 3
    price: 35
    house: true

  - name: {en: Sabre, ru: Сабля}
    also: [saber, cutlass, палаш]
    about:
      en: A horseman's heavy curved blade.
      ru: Тяжёлый изогнутый клинок всадника.
    kind: weapon
    skill: fencing
    damage: 1d8+1
    weight: 3
    price: 60
    house: true

  - name: {en: Greatsword, ru: Двуручный меч}
    also: [two-handed sword, двуручник, эспадон]
    about:
      en: Needs both hands and plenty of room.
      ru: Требует обеих рук и простора.
    kind: weapon
    skill: fencing
    damage: 2d6
    weight: 7
    price: 120
    house: true

  - name: {en: Dagger, ru: Кинжал}
    also: [daggers, stiletto, дага, стилет, кинжала]
    about:
      en: Fits in a sleeve.
      ru: Помещается в рукаве.
    kind: weapon
    skill: fencing
    damage: 1d4+1
    weight: 1
    price: 10
    house: true

  - name: {en: Knife, ru: Нож}
    also: [knives, ножик, ножа]
    about:
      en: For bread, and for a last resort.
      ru: Для хлеба и на крайний случай.
    kind: weapon
    skill: fencing
    damage: 1d4
    weight: 0.5
    price: 3
    house: true

  - name: {en: Axe, ru: Топор}
    also: [ax, hatchet, секира]
    about:
      en: A woodcutter's tool and a poor man's weapon.
      ru: Орудие лесоруба и оружие бедняка.
    kind: weapon
    skill: fencing
    damage: 1d6+1
    weight: 4
    price: 12
    house: true

  - name: {en: Spear, ru: Копьё}
    also: [pike, пика, рогатина]
    about:
      en: Cheap, long and easy to learn.
      ru: Дешёвое, длинное и простое в обращении.
    kind: weapon
    skill: fencing
    damage: 1d6+1
    weight: 5
    price: 10
    house: true

  - name: {en: Halberd, ru: Алебарда}
    also: [poleaxe, бердыш]
    about:
      en: The weapon of gate guards.
      ru: Оружие стражи у ворот.
    kind: weapon
    skill: fencing
    damage: 1d10
    weight: 7
    price: 70
    house: true

  - name: {en: Club, ru: Дубинка}
    also: [cudgel, дубина, палица]
    about:
      en: Knocks out and does not kill.
      ru: Оглушает, но не убивает.
    kind: weapon
    skill: fencing
    damage: 1d6
    type: blunt
    weight: 3
    price: 2
    house: true

  - name: {en: Staff, ru: Посох}
    also: [quarterstaff, cane, шест, трость]
    about:
      en: A weapon that no guard takes away.
      ru: Оружие, которое не отберёт стража.
    kind: weapon
    skill: fencing
    damage: 1d6
    type: blunt
    weight: 4
    price: 2
    house: true

  - name: {en: Knuckleduster, ru: Кастет}
    also: [brass knuckles, knuckles]
    about:
      en: Settles a tavern argument.
      ru: Решает трактирные споры.
    kind: weapon
    skill: brawl
    damage: 1d4+2
    type: blunt
    built_in: false
    weight: 1
    price: 6
    house: true

  - name: {en: Throwing knife, ru: Метательный нож}
    also: [throwing knives, метательные ножи, метательных ножа, метательных ножей]
    about:
      en: Silent, and can be dodged.
      ru: Бесшумен, но от него можно увернуться.
    kind: weapon
    skill: throwing
    damage: 1d4+1
    weight: 0.5
    price: 6
    house: true

  - name: {en: Grenade, ru: Граната}
    also: [bomb, grenades, бомба, гранаты]
    about:
      en: Only cover or special protection helps against it.
      ru: Спасёт только укрытие или особая защита.
    kind: weapon
    skill: throwing
    damage: 2d6
    type: ultimate
    weight: 3
    price: 150
    house: true

  - name: {en: Pistol, ru: Пистоль}
    also: [pistols, flintlock, пистолет, пистоля]
    about:
      en: A bullet cannot be dodged, only hidden from.
      ru: От пули не увернуться, можно только укрыться.
    kind: weapon
    skill: firearms
    damage: 1d10
    weight: 3
    price: 80
    house: true

  - name: {en: Musket, ru: Мушкет}
    also: [arquebus, rifle, ружьё, аркебуза]
    about:
      en: Heavy, and goes through a cuirass.
      ru: Тяжёл, зато пробивает кирасу.
    kind: weapon
    skill: firearms
    damage: 2d6
    weight: 12
    price: 130
    house: true

  - name: {en: Bow, ru: Лук}
    also: [longbow, hunting bow, охотничий лук]
    about:
      en: Quiet, and does not mind the rain.
      ru: Не шумит и не боится дождя.
    kind: weapon
    skill: archery
    damage: 1d8
    weight: 2
    price: 25
    house: true

  - name: {en: Crossbow, ru: Арбалет}
    also: [самострел]
    about:
      en: Hits like a pistol, without the noise.
      ru: Бьёт как пистоль, только без грохота.
    kind: weapon
    skill: archery
    damage: 1d10
    weight: 8
    price: 70
    house: true

  - name: {en: Powder and shot, ru: Порох и пули}
    also: [bullets, cartridges, пули, пуль, заряды, зарядов]
    about:
      en: One charge for a pistol or a musket. Shots do not spend it by themselves.
      ru: Один заряд для пистоля или мушкета. Сам при выстреле не списывается.
    kind: ammunition
    weight: 0.1
    price: 1
    house: true

  - name: {en: Arrows, ru: Стрелы}
    also: [arrow, стрела, стрел]
    about:
      en: For a bow. Shots do not spend them by themselves.
      ru: Для лука. Сами при выстреле не списываются.
    kind: ammunition
    weight: 0.1
    price: 1
    house: true

  - name: {en: Bolts, ru: Болты}
    also: [bolt, crossbow bolts, болт, болтов]
    about:
      en: For a crossbow. Shots do not spend them by themselves.
      ru: Для арбалета. Сами при выстреле не списываются.
    kind: ammunition
    weight: 0.1
    price: 1
    house: true

  - name: {en: Padded doublet, ru: Стёганый дублет}
    also: [doublet, gambeson, дублет, стёганка]
    about:
      en: Passes for ordinary clothes.
      ru: Сойдёт за обычную одежду.
    kind: armour
    armour: 1
    weight: 4
    price: 15
    house: true

  - name: {en: Buff coat, ru: Кожаный колет}
    also: [leather armour, leather armor, колет, кожаная броня, кожаный доспех]
    about:
      en: Thick hide that turns a glancing cut.
      ru: Толстая кожа держит скользящий удар.
    kind: armour
    armour: 2
    weight: 7
    price: 35
    house: true

  - name: {en: Mail shirt, ru: Кольчуга}
    also: [chainmail, chain mail, mail]
    about:
      en: Old-fashioned, and can be worn under a cloak.
      ru: Старомодна, зато её не видно под плащом.
    kind: armour
    armour: 3
    weight: 18
    price: 60
    house: true

  - name: {en: Cuirass, ru: Кираса}
    also: [breastplate, нагрудник]
    about:
      en: A steel plate for the chest and another for the back.
      ru: Стальные пластины на грудь и на спину.
    kind: armour
    armour: 4
    weight: 16
    price: 90
    house: true

  - name: {en: Plate armour, ru: Латы}
    also: [plate, plate armor, full plate, латный доспех]
    about:
      en: Few blades get through it, but it slows its wearer.
      ru: Редкий клинок их пробьёт, но двигаться в них трудно.
    kind: armour
    armour: 6
    worn: {dodge: -20, athletics: -20}
    weight: 50
    price: 400
    house: true

  - name: {en: Warding amulet, ru: Оберег}
    also: [amulet, charm, амулет, талисман]
    about:
      en: Softens fire, blasts and magic, and nothing else.
      ru: Ослабляет огонь, взрывы и магию, и больше ничего.
    kind: armour
    protection: 2
    weight: 0.1
    price: 200
    house: true

  - name: {en: Surgeon's bag, ru: Врачебный набор}
    also: [medical kit, doctor's bag, first aid kit, аптечка, сумка лекаря]
    about:
      en: Gives advantage on first aid with the option «kit».
      ru: Даёт преимущество при первой помощи с параметром «набор».
    weight: 4
    price: 50
    house: true

  - name: {en: Bandages, ru: Бинты}
    also: [bandage, бинт, бинта, бинтов]
    about:
      en: Use them just before giving first aid.
      ru: Используйте их перед тем, как оказать первую помощь.
    effect: medicine +10
    lasts: 15m
    weight: 0.2
    price: 2
    house: true

  - name: {en: Tonic, ru: Бодрящая настойка}
    also: [elixir, настойка, эликсир]
    about:
      en: Helps to bear blows for an hour.
      ru: На час помогает сносить удары.
    effect: endurance +15
    lasts: 1h
    weight: 0.5
    price: 15
    house: true

  - name: {en: Wine, ru: Вино}
    also: [bottle of wine, бутылка вина]
    about:
      en: Adds vigour and takes away caution.
      ru: Прибавляет удали и отнимает осторожность.
    effect: strength +10, dodge -10
    lasts: 1h
    weight: 2
    price: 2
    house: true

  - name: {en: Rations, ru: Припасы}
    also: [food, ration, provisions, еда, паёк, провизия]
    about:
      en: Bread, cheese and bacon for a day.
      ru: Хлеб, сыр и сало на один день.
    weight: 2
    price: 1
    house: true

  - name: {en: Flask, ru: Фляга}
    also: [waterskin, canteen, фляжка, бурдюк]
    about:
      en: Holds a day's water.
      ru: Вмещает воду на день.
    weight: 2
    price: 2
    house: true

  - name: {en: Lantern, ru: Фонарь}
    also: [lamp, лампа]
    about:
      en: Has a shutter to hide the light.
      ru: Со шторкой, чтобы прятать свет.
    weight: 2
    price: 5
    house: true

  - name: {en: Torch, ru: Факел}
    also: [torches, факелы, факела, факелов]
    about:
      en: Burns for an hour.
      ru: Горит около часа.
    weight: 1
    price: 1
    house: true

  - name: {en: Tinderbox, ru: Огниво}
    also: [flint and steel, кресало]
    about:
      en: Flint, steel and dry tinder.
      ru: Кремень, кресало и сухой трут.
    weight: 0.3
    price: 1
    house: true

  - name: {en: Rope, ru: Верёвка}
    also: [канат]
    about:
      en: Reaches a third-floor window.
      ru: Достанет до окна третьего этажа.
    weight: 6
    price: 3
    house: true

  - name: {en: Lockpicks, ru: Отмычки}
    also: [lockpick, отмычка]
    about:
      en: Hard to explain to the watch.
      ru: Их трудно объяснить страже.
    weight: 0.3
    price: 20
    house: true

  - name: {en: Cloak, ru: Плащ}
    also: [cape, накидка]
    about:
      en: Hides a face, a blade or a mail shirt.
      ru: Скроет лицо, клинок или кольчугу.
    weight: 3
    price: 6
    house: true

  - name: {en: Spyglass, ru: Подзорная труба}
    also: [telescope]
    about:
      en: Shows a rider's colours a mile away.
      ru: Позволяет за версту разглядеть герб всадника.
    weight: 1
    price: 60
    house: true

creatures:
  - name: {en: Giant rat, ru: Огромная крыса}
    also: [rat, крыса]
    about:
      en: Bold in a cellar, and in numbers.
      ru: Смелеет в подвале и в стае.
    fair_fight: 5
    max_hp: 4
    attributes: {strength: 15, build: 15, endurance: 25, speed: 60}
    skills: {brawl: 35}
    weapons:
      - {name: {en: Bite, ru: Укус}, skill: brawl, damage: 1d3, type: lethal}
    house: true

  - name: {en: Guard dog, ru: Сторожевой пёс}
    also: [dog, hound, пёс, собака]
    about:
      en: Its bark is the greater danger.
      ru: Его лай опаснее зубов.
    fair_fight: 3
    max_hp: 6
    attributes: {strength: 35, build: 35, endurance: 40, speed: 65}
    skills: {brawl: 40, athletics: 60}
    weapons:
      - {name: {en: Bite, ru: Укус}, skill: brawl, damage: 1d4, type: lethal}
    house: true

  - name: {en: Wolf, ru: Волк}
    also: [wolves]
    about:
      en: Follows travellers in a hungry winter.
      ru: В голодную зиму идёт за путниками.
    fair_fight: 1
    max_hp: 9
    attributes: {speed: 70}
    skills: {brawl: 45, dodge: 30, athletics: 65}
    weapons:
      - {name: {en: Bite, ru: Укус}, skill: brawl, damage: 1d6, type: lethal}
    house: true

  - name: {en: Boar, ru: Кабан}
    also: [wild boar, вепрь]
    about:
      en: Charges whatever has hurt it.
      ru: Бросается на того, кто его ранил.
    fair_fight: 1
    max_hp: 12
    armour: 1
    attributes: {strength: 70, build: 70, endurance: 60, speed: 40}
    skills: {brawl: 40}
    weapons:
      - {name: {en: Tusks, ru: Клыки}, skill: brawl, damage: 1d6, type: lethal}
    house: true

  - name: {en: Bear, ru: Медведь}
    about:
      en: Quarry for a whole hunting party.
      ru: На него ходят только всем отрядом.
    gender: male
    fair_fight: 0
    max_hp: 24
    armour: 1
    attributes: {strength: 90, build: 90, endurance: 75, speed: 40}
    skills: {brawl: 55}
    weapons:
      - {name: {en: Paws, ru: Лапы}, skill: brawl, damage: 2d6, type: lethal}
    house: true

  - name: {en: Drunkard, ru: Пьяница}
    also: [drunk, brawler, забулдыга, буян]
    about:
      en: Looks for a quarrel, and has only fists.
      ru: Ищет ссоры, а из оружия только кулаки.
    gender: male
    fair_fight: 4
    max_hp: 10
    attributes: {endurance: 35, speed: 25}
    skills: {brawl: 40}
    items: [Wine]
    money: 1
    house: true

  - name: {en: Cutpurse, ru: Карманник}
    also: [thief, pickpocket, вор, воришка]
    about:
      en: Fights only when cornered.
      ru: Дерётся, только если загнать в угол.
    fair_fight: 3
    max_hp: 7
    attributes: {strength: 35, endurance: 35, speed: 65}
    skills: {fencing: 40, dodge: 45, athletics: 60}
    items: [Knife, Lockpicks]
    money: 6
    house: true

  - name: {en: Bandit, ru: Разбойник}
    also: [robber, brigand, highwayman, бандит, грабитель]
    about:
      en: Waits where the road enters the forest.
      ru: Поджидает там, где дорога входит в лес.
    fair_fight: 1
    max_hp: 10
    skills: {fencing: 40, brawl: 40, dodge: 25}
    items: [Axe, Padded doublet]
    money: 5
    house: true

  - name: {en: Watchman, ru: Стражник}
    also: [guard, guardsman, караульный]
    about:
      en: Would rather call for help than fight.
      ru: Скорее позовёт подмогу, чем полезет в драку.
    fair_fight: 1
    max_hp: 10
    attributes: {speed: 40}
    skills: {fencing: 40, brawl: 40}
    items: [Spear, Padded doublet, Lantern]
    money: 3
    house: true

  - name: {en: Bravo, ru: Бретёр}
    also: [hired blade, assassin, наёмный убийца]
    about:
      en: Picks quarrels for pay, and has won them all.
      ru: Затевает ссоры за плату и ещё ни одной не проиграл.
    fair_fight: 0
    max_hp: 14
    attributes: {endurance: 60, speed: 70}
    skills: {fencing: 75, brawl: 40, dodge: 50}
    items: [Rapier, Dagger, Buff coat]
    money: 25
    house: true

  - name: {en: Cuirassier, ru: Кирасир}
    also: [knight, officer, рыцарь, офицер]
    about:
      en: A veteran in steel. Light blades barely scratch him.
      ru: Ветеран в стали. Лёгкий клинок его едва царапает.
    fair_fight: 0
    max_hp: 14
    attributes: {strength: 65, build: 65, endurance: 60}
    skills: {fencing: 60, firearms: 50, brawl: 45}
    items: [Sabre, Pistol, Powder and shot ×6, Cuirass]
    money: 30
    house: true

  - name: {en: Warlock, ru: Чернокнижник}
    also: [sorcerer, wizard, колдун, маг]
    about:
      en: His fire ignores armour and Endurance.
      ru: Его огню не помеха ни доспех, ни выносливость.
    fair_fight: 0
    max_hp: 14
    attributes: {strength: 35, speed: 60}
    skills: {throwing: 70, fencing: 30, dodge: 40}
    weapons:
      - {name: {en: Witchfire, ru: Колдовской огонь}, skill: throwing, damage: 2d6, type: ultimate, built_in: true}
    items: [Dagger, Warding amulet]
    money: 40
    house: true

kits:
  - name: {en: Duellist, ru: Дуэлянт}
    also: [duelist, fencer, фехтовальщик]
    about:
      en: Fast, and the best blade in the group.
      ru: Быстрее всех и лучше всех владеет клинком.
    attributes: {strength: 45, build: 45, endurance: 55, speed: 75}
    skills: {fencing: 70, dodge: 55, athletics: 50, firearms: 45, brawl: 40, medicine: 20}
    max_hp: 12
    items: [Rapier, Dagger, Padded doublet, Lantern]
    money: 20
    house: true

  - name: {en: Soldier, ru: Солдат}
    also: [mercenary, наёмник]
    about:
      en: Steady and well protected.
      ru: Стоек и хорошо защищён.
    attributes: {strength: 60, build: 60, endurance: 60, speed: 40}
    skills: {fencing: 55, firearms: 55, brawl: 50, athletics: 45, dodge: 40, medicine: 35}
    max_hp: 13
    items: [Sword, Buff coat, Rations ×3, Flask]
    money: 10
    house: true

  - name: {en: Musketeer, ru: Мушкетёр}
    also: [marksman, стрелок]
    about:
      en: Hits hardest, and wears no armour.
      ru: Бьёт сильнее всех, но не носит доспеха.
    attributes: {strength: 55, build: 50, endurance: 55, speed: 60}
    skills: {firearms: 65, fencing: 55, athletics: 50, dodge: 45, brawl: 40, medicine: 25}
    max_hp: 11
    items: [Musket, Dagger, Powder and shot ×20, Cloak]
    money: 5
    house: true

  - name: {en: Brawler, ru: Силач}
    also: [bruiser, strongman, борец, драчун]
    about:
      en: Grapples, throws and knocks out, and seldom kills.
      ru: Хватает, валит и вырубает, а убивает редко.
    attributes: {strength: 75, build: 65, endurance: 55, speed: 25}
    skills: {brawl: 70, athletics: 60, throwing: 50, fencing: 45, dodge: 35, medicine: 20}
    max_hp: 15
    items: [Knuckleduster, Padded doublet, Wine, Rope]
    money: 15
    house: true

  - name: {en: Hunter, ru: Охотник}
    also: [archer, ranger, лучник, егерь]
    about:
      en: Shoots quietly, and knows the forest.
      ru: Стреляет без шума и знает лес.
    attributes: {strength: 50, build: 45, endurance: 60, speed: 65}
    skills: {archery: 65, athletics: 55, dodge: 50, fencing: 40, medicine: 40, brawl: 30}
    max_hp: 12
    items: [Bow, Knife, Arrows ×20, Padded doublet, Tinderbox, Rations ×3]
    money: 10
    house: true

  - name: {en: Physician, ru: Лекарь}
    also: [doctor, surgeon, medic, врач, доктор]
    about:
      en: Brings the dying back, and has advantage on first aid.
      ru: Вытаскивает умирающих и оказывает первую помощь с преимуществом.
    attributes: {strength: 45, build: 50, endurance: 60, speed: 65}
    skills: {medicine: 70, fencing: 55, dodge: 50, athletics: 40, firearms: 35, brawl: 30}
    max_hp: 11
    kit: true
    items: [Sword, Padded doublet, Surgeon's bag, Bandages ×3]
    money: 25
    house: true
