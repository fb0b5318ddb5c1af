things:
  - {name: {en: Laspistol, ru: Лазпистолет}, kind: weapon, class: pistol, damage: 1d10+2, type: energy, range: 30, magazine: 30, price: 50}
  - {name: {en: Flak vest, ru: Флак-жилет}, kind: armour, armour: {body: 3}, price: 50}
  - {name: {en: Glow-globe, ru: Светосфера}, price: 15}
creatures:
  - name: {en: Cultist, ru: Культист}
    house: true
    max_wounds: 8
    items: [Laspistol]
kits:
  - {name: {en: Guardsman, ru: Гвардеец}, house: true, items: [Laspistol, Flak vest], money: 70}
