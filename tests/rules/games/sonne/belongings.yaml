cast:
  hero:
    money: 100
    weapons:
      - {name: gun, ammo: "44", magazine: 8}
      - {name: club, skill: fencing, damage: 10}
      - {name: knife, skill: fencing, damage: 4, ap: 3}
    items: [{name: rope, count: 2}]
cases:
  - name: giving, taking and using cost the backpack's 4 of 7 points, and dropping nothing
    steps:
      - {fight: [hero, foe]}
      - {do: [bag, drop], actor: hero, options: {item: rope}}
      - {do: [bag, give], actor: hero, target: pal, options: {item: money}}
      - {do: [bag, take], actor: hero, options: {item: rope}, refused: out-of-points}
      - {do: [bag, use], actor: hero, options: {item: rope}, refused: out-of-points}
    expect: {pal: {money: 1}, hero: {items: [{count: null}]}}

  - name: reloading draws on the calibre, as far as it goes
    given: {hero: {items: [{name: "патроны .44", count: 3}], state: {fired: {gun: 8}}}}
    steps:
      - {do: [act, reload], actor: hero}
      - {do: [act, reload], actor: hero, refused: sonne-no-spare-rounds}
    expect: {hero: {items: null, state: {fired: {gun: 5}}}}
  - name: reloading takes only what the magazine lacks
    given: {hero: {items: [{name: "44", count: 30}], state: {fired: {gun: 2}}}}
    steps: [{do: [act, reload], actor: hero}]
    expect: {hero: {items: [{count: 28}], state: {fired: null}}}
  - name: rounds that were given away do not become endless, and new ones serve
    given: {hero: {items: [{name: "44", count: 5}], state: {fired: {gun: 2}}}}
    steps:
      - {do: [bag, drop], actor: hero, amount: 5, options: {item: "44"}}
      - {do: [act, reload], actor: hero, refused: sonne-no-spare-rounds}
      - {do: [bag, take], actor: hero, amount: 5, options: {item: "44"}}
      - {do: [act, reload], actor: hero}
    expect: {hero: {items: [{count: 3}], state: {out_of: null}}}
  - name: a calibre that is not listed is endless
    given: {hero: {items: [{name: 9mm}], state: {fired: {gun: 8}}}}
    steps: [{do: [act, reload], actor: hero}]
    expect: {hero: {items: [{name: 9mm}], state: {fired: null}}}

  # Strength 5 carries 150.
  - name: items, weapons and food weigh on top of the load
    given:
      hero:
        load: 100
        items: [{name: brick, count: 4, weight: 10}]
        weapons: [{name: club, damage: 1, weight: 8}]
        food: [{name: roast, nutrition: 1, count: 3}]
    steps:
      - {do: [act, run], actor: hero, refused: sonne-overloaded}
      - {do: [bag, drop], actor: hero, options: {item: roast}}
      - {do: [act, run], actor: hero}

  - name: a drug's effect lasts its time, and needs no wound and no test
    given: {hero: {drugs: [{name: buffout, effect: strength +2, lasts: 2h, count: 2}]}}
    steps: [{do: [bag, use], actor: hero, options: {item: buffout}}, {time: 3600}]
    expect:
      hero: {drugs: [{count: 1}], derived: {attributes: {strength: 7}, max_hp: 30}, state: {conditions: [{seconds: 3600}]}}
  - name: rads below zero remove exactly that, for each dose
    given: {hero: {items: [{name: radaway, rads: -50, count: 3}], state: {radiation: 130}}}
    steps: [{do: [bag, use], actor: hero, amount: 2, options: {item: radaway}}]
    expect: {hero: {items: [{count: null}], state: {radiation: 30}}}
  - name: the patient's own drug serves a healer who has none
    given: {pal: {drugs: [{name: stim, heals: "6", count: 2}], state: {wounds: [{location: body, open: 20}]}}}
    steps: [{do: [heal, drug], actor: hero, target: pal, faces: {test: 50}}]
    expect: {pal: {drugs: [{count: 1}], derived: {hp: 76}}}
  - name: a dose that is no longer needed stays in the bag
    given: {hero: {drugs: [{name: stim, heals: "6", count: 3}], state: {wounds: [{location: body, open: 5}]}}}
    steps: [{do: [bag, use], actor: hero, amount: 3, options: {item: stim}, faces: {test: 50}}]
    expect: {hero: {drugs: [{count: 2}], derived: {hp: 30}}}

  - name: a sale waits for the other side, and then moves goods and money at the markup
    given: {pal: {items: [{name: map, count: 3}], fixed: {barter: 40}}, hero: {fixed: {barter: 20}}}
    steps:
      - {do: [act, trade], actor: hero, target: pal, options: {item: map, count: 2, price: 10}}
      - {answer: proceed}
    expect: {hero: {money: 76, items: [{name: rope}, {name: map, count: 2}]}, pal: {money: 24}}
  - name: a player learns nothing of an NPC's goods by offering to buy them
    steps: [{do: [act, trade], actor: hero, target: foe, options: {item: gold, price: 1}}]
    asks: [confirm]
  - name: nobody buys what they cannot pay for
    by_gm: true
    steps:
      - {do: [act, trade], actor: hero, target: pal, options: {item: rope, price: 5, sell: true}, refused: bag-too-few}
    expect: {hero: {items: [{count: 2}]}}

  - name: a crippled arm drops only the weapon in hand
    given: {hero: {state: {drawn: club}}}
    steps: [{do: [crit, chain], target: hero, location: right_arm, faces: {endurance: [9, 1], limb: 1}}]
    expect: {hero: {state: {conditions: [{id: disarmed, applies_to: [club]}, {id: bleeding}]}}}
  - name: a third weapon costs the backpack on top of its blow
    steps:
      - {fight: [hero, foe]}
      - {do: [attack, plain], actor: hero, target: foe, weapon: knife, faces: {hit: 90}}
      - {do: [act, move], actor: hero, refused: out-of-points}
    expect: {hero: {state: {drawn: knife}}}
  - name: a club in hand is not swung at someone five hexes away
    given: {hero: {state: {drawn: club}}}
    steps: [{do: [attack, plain], actor: hero, target: foe, distance: 5, faces: {hit: 96}}]
    expect: {hero: {state: {fired: {gun: 1}}}}
  - name: an endless supply gives any number of doses
    given: {hero: {drugs: [{name: herbs, heals: "4"}], state: {wounds: [{location: body, open: 20}]}}}
    steps: [{do: [bag, use], actor: hero, amount: 2, options: {item: herbs}, faces: {test: [50, 50]}}]
    expect: {hero: {drugs: [{name: herbs}], derived: {hp: 18}}}
