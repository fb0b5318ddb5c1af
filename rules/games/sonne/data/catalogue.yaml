things:
  - {name: {en: Knife, ru: Нож}, kind: weapon, skill: fencing, damage: 4, ap: 3, weight: 1, price: 40, house: true}
  - {name: {en: Leather armour, ru: Кожаная броня}, also: [leather armor], kind: armour, armour: 20, weight: 8, price: 700, house: true}
  - {name: {en: Stimpak, ru: Стимпак}, also: [stimpaks, стимпака, стимпаков], kind: drug, heals: 2d10, price: 175, house: true}
  - {name: {en: RadAway, ru: Антирадин}, kind: drug, rads: -150, price: 500, house: true}
  - {name: {en: Jerky, ru: Вяленое мясо}, kind: food, nutrition: 100, price: 10, house: true}
  - {name: {en: 9 mm rounds, ru: Патроны 9 мм}, kind: ammunition, price: 2, house: true}
  - {name: {en: Lighter, ru: Зажигалка}, price: 10, house: true}
creatures:
  - name: {en: Wild dog, ru: Дикий пёс}
    house: true
    fixed: {max_hp: 14, kung_fu: 60}
    weapons: [{name: {en: Bite, ru: Укус}, skill: kung_fu, damage: 5}]
kits:
  - name: {en: Drifter, ru: Бродяга}
    house: true
    items: [Knife, Leather armour, Stimpak ×2]
    money: 50
