rule-checks =
    {""}**An attribute:** a d10 at or under its value. A 1 always succeeds and a 10 always fails.
    {""}**A skill:** a d100 at or under the adjusted skill. A success at or under Luck is critical; 97–100 is a critical failure at any skill.
    A critical failure calls for a Charisma test. Pass, and nothing follows; fail, and the GM picks a mishap; on a 10, a disaster. Dressings and operations have their own results instead.
    In a contest, the highest roll that succeeds wins.
    Fractions are rounded down once, at the end of a formula.
    The book never defines the tests: the d10 is from Fallout 2, and the automatic 1 and 10 are a house rule. Command: `/roll`.
rule-attributes =
    Strength, Perception, Endurance, Charisma, Intelligence, Agility and Luck run from 1 to 10 before traits; 5 is ordinary.
    A new character has 40 points, two traits and three tagged skills, as in Fallout 2. A sheet over budget is accepted with a warning.
    Health = 15 + Strength + 2×Endurance, and 3 + Endurance/2 for each level after the first.
    Temporary changes affect tests, skills, evasion and AP, but not maximum health.
    The carry limit is 25 + 25×Strength pounds (Fallout 2). An overloaded character cannot run (a house rule).
rule-low_attributes =
    An attribute is low at 1–2 after traits, or up to 3 for the Gifted. The bot rolls the tests.
    {""}**Strength:** two Endurance tests before a weapon attack, to keep hold of it and to stay standing.
    {""}**Perception:** an Intelligence test before an action, or it is lost.
    {""}**Endurance:** a Strength test when wounded, or the character faints. The GM picks the chronic ailments.
    {""}**Charisma:** a Luck test before a politician's skill; others' politician skills get +30.
    {""}**Intelligence:** a Charisma test before a politician's skill, and a Perception test before a shot.
    {""}**Luck:** enemies get +5 to critical events; +1 on the die after a critical failure.
    Low Agility has no effect.
rule-skills =
    Starting values:
    {""}**Shooter:** Small Guns 5+4AG, Big Guns 3ST, Energy Weapons 3AG.
    {""}**Fighter:** Kung Fu 25+2(AG+ST), Fencing 15+2(AG+ST), Throwing 5+2(AG+ST).
    {""}**Mechanic:** Driving 2(AG+PE), Mechanics 4IN, Gadgets 10+PE+AG.
    {""}**Doctor:** Science 4IN, Herbalism 10+2(PE+EN), Medicine 2(IN+PE).
    {""}**Politician:** Speech 5CH, Barter 4CH, Gambling 5LK.
    {""}**Scout:** Stealth 5+3AG, Survival 2(EN+IN), Shamanism 2(PE+LK).
    A hobby brings its own formula: `hobbies: [{"{"}name: Cook, formula: 25 + Endurance + Intelligence{"}"}]`.
    A tagged skill grows twice as fast, but has no starting bonus.
rule-levels =
    The GM grants levels with `/gm level`. Each brings 5 + 2×Intelligence skill points, and every third a perk (as in Fallout 2). Spend them with `/sheet level`; the rest are kept.
    Every 30 points that a skill gains make a tier. By tier, a step costs 1, 1, 2, 3, 4, 5 and then 10 points. A step is 1, or 2 for a tagged skill.
    {""}**Synergy:** when a skill reaches tier N, both others of its group get N points, and N more for each test passed, one of Intelligence and one of Luck. Hobbies have no group. Importing a sheet rolls no synergy.
    The GM is told when experience reaches a level: 1,000 for the second, 3,000 for the third, 6,000 for the fourth, and so on (as in Fallout 2).
rule-learning =
    {""}**A book** (`/act read`): an hour's lesson gives d3 points, and one more for each of Perception, Intelligence and Charisma while the tests succeed. Each tier of difference between the book and the reader costs one point. A used book helps nobody else.
    {""}**Study** (`/act study`): a month of daily work gives a point one time in ten. Up to five days may be missed.
    {""}**A mentor** is that command's target, and must be of a higher tier. Each month, their Charisma test adds as many points as they are tiers ahead. The GM sets any trial under extreme conditions.
    These points go straight into the skill studied.
rule-traits =
    {""}**{ trait-fast_metabolism }:** { trait-fast_metabolism.help }
    {""}**{ trait-bruiser }:** { trait-bruiser.help }
    {""}**{ trait-small_frame }:** { trait-small_frame.help }
    {""}**{ trait-cowboy }:** { trait-cowboy.help }
    {""}**{ trait-finesse }:** { trait-finesse.help }
    {""}**{ trait-kamikaze }:** { trait-kamikaze.help }
    {""}**{ trait-heavy_handed }:** { trait-heavy_handed.help }
    {""}**{ trait-fast_shot }:** { trait-fast_shot.help }
    {""}**{ trait-bdsm }:** { trait-bdsm.help }
    {""}**{ trait-wild_luck }:** { trait-wild_luck.help }
    {""}**{ trait-specialist }:** { trait-specialist.help }
    {""}**{ trait-civilian_specialist }:** { trait-civilian_specialist.help }
    Write a choice as `{"{"}name: Specialist, group: Doctor, weaker: [Fighter, Politician]{"}"}`; Sex Appeal takes `gender`. The rest are under "traits 2".
rule-more_traits =
    {""}**{ trait-junkie }:** { trait-junkie.help }
    {""}**{ trait-rastaman }:** { trait-rastaman.help }
    {""}**{ trait-vampire }:** { trait-vampire.help }
    {""}**{ trait-skilled }:** { trait-skilled.help }
    {""}**{ trait-gifted }:** { trait-gifted.help }
    {""}**{ trait-sex_appeal }:** { trait-sex_appeal.help }
    {""}**{ trait-radioactive }:** { trait-radioactive.help }
    {""}**{ trait-four_eyes }:** { trait-four_eyes.help }
    {""}**{ trait-ham_fisted }:** { trait-ham_fisted.help }
    {""}**{ trait-mothers_darling }:** { trait-mothers_darling.help }
    {""}**{ trait-berserk }:** { trait-berserk.help }
    {""}**{ trait-chipped }:** { trait-chipped.help }
    {""}**{ trait-metal_implants }:** { trait-metal_implants.help }
rule-perks =
    Slashes separate ranks; name a perk twice for rank 2. `/sheet level` lists those whose requirements are met.
    {""}**{ perk-die_hard }:** { perk-die_hard.help }
    {""}**{ perk-insider }:** { perk-insider.help }
    {""}**{ perk-awareness }:** { perk-awareness.help }
    {""}**{ perk-strong_blows }:** { perk-strong_blows.help }
    {""}**{ perk-caution }:** { perk-caution.help }
    {""}**{ perk-comprehension }:** { perk-comprehension.help }
    {""}**{ perk-drunken_master }:** { perk-drunken_master.help }
    {""}**{ perk-faster_healing }:** { perk-faster_healing.help }
    {""}**{ perk-quick_actions }:** { perk-quick_actions.help }
    {""}**{ perk-gunner }:** { perk-gunner.help }
    {""}**{ perk-healer }:** { perk-healer.help }
    {""}**{ perk-techie }:** { perk-techie.help }
    {""}**{ perk-herbalist }:** { perk-herbalist.help }
    {""}**{ perk-kama_sutra }:** { perk-kama_sutra.help }
    {""}**{ perk-racer }:** { perk-racer.help }
    {""}**{ perk-night_vision }:** { perk-night_vision.help }
    {""}**{ perk-quick_pockets }:** { perk-quick_pockets.help }
    {""}**{ perk-smooth_talker }:** { perk-smooth_talker.help }
    {""}**{ perk-nurse }:** { perk-nurse.help }
    {""}**{ perk-admin }:** { perk-admin.help }
    {""}**{ perk-stonewall }:** { perk-stonewall.help }
    {""}**{ perk-strong_back }:** { perk-strong_back.help }
    {""}**{ perk-toughness }:** { perk-toughness.help }
rule-custom_perks =
    A perk of your own is a list of modifiers on the sheet:
    `{"{"}name: Sniper, modifiers: [{"{"}quantity: crit_damage_chance, add: 10, when: [shooting]{"}"}]{"}"}`
    The quantity is an attribute, a skill, a skill group or a number of the rules: attack_power, defence_power, crit_chance, crit_power, armour_class, ap, evasion, max_hp, initiative and others. Besides `add` there are `percent`, `becomes` and `add_dice`.
    Circumstances: day, night, melee, shooting, throwing, one_handed, two_handed, drunk, badly_hurt, first_rounds and others.
    Repeat the name for a higher rank. Killer is built in: +5 to critical events a rank.
rule-action_points =
    A turn has 5 + Agility/2 AP, and what is left is lost. They are counted only in a fight.
    A punch costs 3, a melee weapon or a throw 4, a shot 5, a burst 6, aiming +1, reloading 2, the backpack 4, standing up 3. A weapon's own cost replaces these, and nothing costs less than 1.
    Initiative is 2×Perception with no roll; Luck breaks ties.
    The book has none of these numbers, so they follow Fallout 2. House rules: picking a weapon up costs 2; a long action gathers AP over several turns, and any other action cancels it.
rule-movement =
    A hex is two metres. Walking costs 2 AP a hex and running 1. The GM gives the distances.
    The first action after a run is harder: +2 armour class for an attack's target, −20 to other tests. The option `settle` pays 2 AP instead.
    {""}**A charge** of 3 to 8 hexes adds 10 attack power a hex; aiming it adds 1 more armour class. A spear gains +10 to critical events a hex; its +25 to critical damage does not add to that.
    {""}**On a run** of 6 hexes or more, one shot a round is free, at +5 armour class.
    Someone prone can only crawl (a house rule).
rule-attack =
    An attack is a test of the weapon's skill. The target rolls nothing.
    Each point of armour class takes a tenth off the skill, so 10 leaves none. Penalties from conditions come before that; range and the modifier come after.
    Unaimed, the roll's last digit gives the location: 1–5 body, 6 and 7 legs, 8 and 9 arms, 0 head. So at Luck 5 or less every unaimed critical hits the body.
    Aiming adds armour class and critical damage chance: leg 1 and +10, arm 2 and +10, groin 2 and +15, head 3 and +15, eyes 5 and +25.
rule-range =
    A target no farther than the shooter's Perception (Strength, for a throw) is hit at +10. Each hex beyond the weapon's range is −5. With no distance given, neither applies.
    The GM sets the penalties for poor light and for a moving vehicle: the options `darkness=20` and `vehicle=20`.
rule-damage =
    {""}**Attack power:** a separate d100, the weapon's efficiency and perks; in melee also (Strength − 5)×20.
    {""}**Defence:** evasion (Kung Fu/5 + 3×Agility), armour and perks. An aimed hit uses that zone's armour, if the sheet gives one.
    The difference is the efficiency. Damage = base × (100 + efficiency)/100, never below zero. Each hit is a wound of its own.
    Above 100 efficiency, each full hundred has a 20% chance to wear d10 off the armour.
    Evasion is lost with a crippled leg or groin, under foresight, and when unconscious (the last is a house rule).
rule-criticals =
    A hit at or under Luck (plus perks) is a **critical event**: extra damage, bleeding and a chain of effects. Aiming widens only the chance of **critical damage**, which has no chain.
    Critical power is a d10 plus the location's dice: arm and leg d3, groin d6, head d10, eyes 2d6. Each point is +20 attack power.
    A 1 cancels the extra damage but not the chain. A 10 adds another d10, on which a 1 means −6, and a 10 becomes a d100 and starts the chain. If a chain was already due, its tests are at −2. Power has no upper limit.
rule-chains =
    After a critical event the victim tests Endurance until they pass. Each failure adds the next effect on that part's list, which `/crit` shows.
    Past the end of the list, each failure penetrates: it adds critical power and makes the bleeding 10 harder to stop. Then comes one d10: at or under the number of penetrations, the part's attributes drop by 1 until it is fully healed.
    The chain is rolled before the damage, but the victim keeps the defence that they had.
rule-conditions =
    {""}**Shock:** half AP on the next turn.
    {""}**Winded:** half AP; a test after each turn spent idle.
    {""}**Pain shock:** −20 to skills.
    {""}**Stunned:** a lost turn.
    {""}**Unconscious:** no actions and no evasion.
    {""}**Prone:** only crawling, until one stands up for 3 AP.
    {""}**Disarmed:** the weapon in hand is on the ground, until it is picked up for 2 AP.
    {""}**Blind:** Perception 1, and −50 to skills.
    Recovery is an Endurance test at the start of the turn; after a hit to the head or eyes it may come every second or third turn. A condition does not stack with itself, and different halvings of AP multiply. Out of a fight all of these pass with time. That and the test are house rules.
    The GM sets "drunk" and "without glasses" with `/gm condition`; they matter only to the traits and perks that name them.
rule-limbs =
    A part takes d10% damage for each 5 critical power and each failure in the chain. A hit for more than a third of health adds 2d10% for each full third.
    {""}**From 50%:** a leg or the groin doubles the cost of moving (each) and ends evasion; an arm's attacks are at −20; the head gives −15 to skills; the eyes halve Perception and give −25; the body leaves one winded. Critical events on that part are +5.
    {""}**From 100%:** an arm or a leg is useless; the groin allows only crawling; the eyes give Perception 1 and −50; the head gives −5 Intelligence, Charisma and Perception and −30; the body gives −5 Strength, Agility and Endurance and −20.
    The GM decides whether a destroyed head or body is survived.
rule-bleeding =
    A critical event starts bleeding: 1 HP at the end of each round, all into one wound. It does not stack, and machines never bleed.
    Stopping it costs 10 AP and restores 1 HP. It tests the better of Herbalism and Medicine, at −10 for each penetration.
    A round has no stated length, so nothing is lost outside a fight, and the bot asks the GM before time passes (a house rule).
rule-dying =
    An NPC dies at zero health. A player's character falls unconscious and goes negative: each 10 HP below zero costs a point of Endurance. They die when that takes it to −1; temporary penalties do not count.
    Reviving, or any healing above zero, brings them round. They are then **weakened**, with half AP, until a successful general surgery or full health.
    Endurance returns at one point for each successful operation on the body or week of rest (a house rule).
rule-bursts =
    The first bullet is an ordinary attack, and the only one that can be critical. Then comes the spread: a d100, −5 a point of armour class, −50 if the first bullet missed, +50 for a test of half the skill. That is the percentage of the other bullets that hit.
    Each bullet is its own wound with its own attack power; if it is not aimed, a d10 gives its location.
    The book gives no burst size: write it on the weapon, as `burst`.
rule-manoeuvres =
    {""}**Stance:** 2 AP and a Fencing test give +1 armour class until one's next turn. Critical damage against it takes d10 efficiency off the defender's blade.
    {""}**Foresight:** 2 AP and a Throwing test deny the target evasion for one attack, from anyone.
    {""}**Inspecting:** 5 AP and a healer's test (a technician's, for a machine) reveal health and weapons.
    {""}**A trip:** 3 AP; the attacker must pass a Strength test and the target fail one.
    The durations, the blade's wear and the trip's cost are house rules.
rule-weapons =
    Ammunition sets damage and range: 9 mm 6 and 10; 10 mm 6 and 12; .44 8 and 10; buckshot 12 and 5; slug 10 and 8. A fist deals 3. Melee weapons and Lt batteries need their damage on the sheet.
    Rounds are counted only for a weapon with a `magazine`; reloading costs 2 AP, as in Fallout 2.
    A weapon's `kind` lets another skill stand in: Mechanics for a flamer or a homemade weapon, and at −20 for a tool; Science for a launcher or a gadget, at 2 AP more. The bot takes the higher skill.
    The recoil of 10 mm and .44 stays a reminder for the GM.
    Two weapons are ready: the one last used, and the first other on the sheet. Any other must be taken from the backpack for 4 AP. Reloading uses up the item that is named after the calibre (house rules).
rule-aid =
    {""}**Combat aid** (10 AP) ends pain shock, windedness, a stun and a faint. The test is at −20 if the patient is below a third of health.
    {""}**Reviving** (20 AP) brings the dying back with 1 HP, at −10 for each point of Endurance lost.
    Both use the better of Herbalism and Medicine. If a turn has too few AP, the work continues automatically on the next turns (a house rule).
rule-dressing =
    Each wound takes its own Herbalism test, with its size as a penalty, once a day and outside a fight. Old bandages are changed too; name a part to leave the others alone.
    {""}**Success:** d10 points heal and the rest are bandaged.
    {""}**Critical success:** extra points heal, equal to the healer's Intelligence.
    {""}**Failure:** only d10 points are bandaged.
    {""}**97–100:** the wound grows by d10.
    A wound takes a fifth of the roll in minutes, and three more on a critical success. The GM moves the clock.
rule-bandages =
    Bandaged points are still missing health, but heal faster. Below zero health, every three of them absorb 1 damage and open again.
    {""}**Mummification** is −10 to all skills. It comes on a dressing roll of 97 or more, and each earlier dressing lowers that by 3. General surgery lifts the penalty for a day; it goes for good with the last bandage.
    Taking the bandages off reopens the wounds and resets the count.
rule-operations =
    An operation is an hour and a Medicine test. The wait is a day for the same part and an hour for another. Poison, radiation and general surgery count as the body.
    {""}**Limb.** Success: −30 damage (−20 from 50%, −10 from 100%), wounds bandaged, and it mends by itself. Critical: whole, and +d10 HP. 97–100: +5d10% and 2d10 damage.
    {""}**Poison.** Always d6 damage. Success: ticks drop by the doctor's Intelligence + resistance/10, and resistance rises by Medicine/10 for a day. Critical: all gone. 97–100: resistance halved for a day.
    {""}**Radiation.** Always 2d10 damage. Success: the roll in rads is removed. Critical: 250. 97–100: Endurance −1.
    The damage of a successful purge or detox is bandaged.
    {""}**General**, at −1 for each open wound. Success: all bandaged and +2d10 (d10 if mummified). Critical: doubled. Failure: half of the wounds are bandaged, largest first. 97–100: a new 2d10 wound.
    If health could reach zero, the bot shows the odds and asks.
rule-drugs =
    A drug from the sheet works at 50% on a failed test and 100% on a passed one. Further passes against the skill −100 and −200 raise that to 150 and 200%.
    In a fight it costs the same AP as using the backpack, and half takes effect on each of the patient's next two turns. The smallest wounds heal first.
    The safe number of doses a day equals Endurance. Each one beyond is another −50 to the test, and failing it is an overdose for the GM to rule on.
    {""}**A remedy** (`/act brew`): a passed Herbalism test makes one dose worth a fifth of the roll, and at least a twentieth of the skill (a house rule).
    The patient's own drugs may be used. A drug's `effect` and `rads` come in full, with no test.
rule-food =
    A pound of meat is worth a fifth of the Survival roll, and at least a twentieth of the skill. In an hour's rest the eater absorbs up to a twentieth of their own Survival.
    Each further pound within five hours is worth half as much and needs an Endurance test.
    House rules: any meal gives at least 1 HP; overeating gives nothing and stops meals for five hours; plain food is worth half of meat; a passed test of a cook's hobby (the option `skill`) doubles both nutrition and absorption.
    `/act cook` makes food for later. With none in stock, the treatment "food" roasts a pound on the spot.
rule-robots =
    The book mentions repairs only in perks, so they follow the pattern of healing. A machine (`machine: true` on the sheet) does not bleed, ignores poison and never heals by itself.
    The treatment "repair" tests the better of Mechanics and Science. Each wound is tried once a day, with its size as a penalty: success restores d10, and 97–100 adds d10 damage.
    With no wound left to try today, it mends a damaged part as limb surgery would. Lost Endurance returns with the last point of health.
    The same treatment restarts a robot that is down: 10 AP, or 20 from zero health.
rule-recovery =
    A day heals Endurance/3 HP, at least 1 (Fallout 2), smallest wounds first. Bandaged points get twice that on top when travelling and five times when resting; ordinary life counts as travel (a house rule).
    A part that was operated on loses 10% damage a day, or 20% at rest. Without an operation it does not mend.
    The GM moves time with `/time advance`. Healing comes with each full day on the game clock.
rule-poison =
    A poison has a damage per tick, a number of ticks and a time between them. The default is 1 HP an hour, 18 times. Command: `/gm poison`.
    Resistance is 5×Endurance per cent, and cuts the ticks at once. They run on the game clock; if they could take someone to zero health, the bot asks the GM first.
    The book has only the cure (see "operations"): the rest is Fallout and a house rule.
rule-radiation =
    Resistance is 2×Endurance per cent and cuts each dose (Fallout 2). A character loses d10 rads a day; an operation is faster.
    The bands at 100, 200, 400, 600 and 1000 rads are also Fallout 2's, and the bot calls the GM when one is crossed. The book gives no effects, so attributes drop only with the setting "radiation sickness": from −1 Strength to as much as −6 at a lethal dose.
rule-dealings =
    {""}**Trade** (`/act trade`): the markup in per cent is the seller's skill less the buyer's, less any discount. Haggling between people is an opposed `/roll`: the higher success wins.
    {""}**Theft** (`/act steal`): Stealth less three times the target's Perception. On a failure the target tests Perception to notice.
    {""}**Talk** (`/act check`) allows for the listener's sex, and with the options `respected` and `intimate` for the perks that need them.
    {""}**A curse** or a blessing is a Shamanism test; the GM decides what it does.
    With the options `item` and `price`, a trade moves the goods and the money, once the other side agrees.
rule-bestiary =
    {""}**Mummy:** 5 AP, armour 50, a club at 75 for 6 damage and 3 AP.
    {""}**Orb:** a machine with 6 AP and 30 health. Quick laser: 50, damage 4, range 5, 3 AP. Heavy laser: 70, range 15, 6 AP. Corona: 2d6, range 3.
    The book leaves out the rest, so `/gm spawn` asks the GM. Our suggestions: mummy health 30, orb armour 30, heavy laser 10, corona 3 AP with no roll. Attributes are 5, and there is no evasion.
