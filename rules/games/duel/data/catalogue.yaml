things:
  - {name: {en: Rapier, ru: Рапира}, kind: weapon, skill: fencing, damage: 1d8, weight: 2, price: 40, house: true}
  - {name: {en: Cuirass, ru: Кираса}, kind: armour, armour: 4, price: 90, house: true}
  - {name: {en: Lantern, ru: Фонарь}, price: 5, house: true}
creatures:
  - name: {en: Wolf, ru: Волк}
    house: true
    max_hp: 9
    skills: {brawl: 45}
    weapons: [{name: {en: Bite, ru: Укус}, skill: brawl, damage: 1d6, type: lethal}]
kits:
  - {name: {en: Duellist, ru: Дуэлянт}, house: true, skills: {fencing: 60}, items: [Rapier, Lantern], money: 20}
