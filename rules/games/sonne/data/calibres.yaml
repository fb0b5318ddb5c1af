9mm: {damage: 6, range: 10}
10mm: {damage: 6, range: 12, recoil: true}
"44": {damage: 8, range: 10, recoil: true}
buckshot: {damage: 12, range: 5}
slug: {damage: 10, range: 8}
lt: {} # the rulebook gives no numbers, so the weapon must
