play-hint =
    /attack target:Heretic
    /attack target:Heretic move:semi distance:20
    /crit location:arm type:rending value:7
    /sheet show

rule-tests =
    Roll a d100 and pass if it is no more than the characteristic with its modifiers, which are capped at ±60. A characteristic's bonus is its tens digit.
    Each full 10 between the roll and that number is a degree of success or failure. A bare success has none.
    A trained skill tests its characteristic plus mastery (+10 or +20). An untrained basic skill tests half. Only the GM may roll an untrained advanced skill, also at half.
    An opposed test goes to the success with more degrees, then to the higher bonus. Two failures are a draw.
    A specialised skill is written `Forbidden Lore (Heresy)`. Conditions that the GM creates add their `effect`.
    Example: `/roll Awareness -10`.
rule-turns =
    Initiative is 1d10 plus the Agility Bonus, and higher Agility breaks a tie. A fight by sides does not roll it.
    A turn is a full action or two halves. A standard attack, aiming, moving, standing up and readying a weapon take a half. Other attacks, treatment and putting out a fire take a full action. Reloading takes what the weapon says.
    Someone who is surprised loses their first turn and has no reaction until it ends: `/gm condition`, “surprised”.
    Someone with “half actions only” has one half action a turn. Actions are not counted outside a fight.
rule-attacks =
    An attack is a test of Weapon Skill or Ballistic Skill.
    • Standard: no modifier.
    • Aimed: +10. Or use `/act Aim` first: +10 for a half action, +20 for a full one. Another action or a reaction spoils the aim.
    • Called shot: −20, and you choose the location in `aim`. A burst cannot be called.
    • Charge: +10, in melee only.
    • All-out: +20 in melee, but the attacker has no reaction until their next turn.
    An unarmed blow deals 1d5−3 plus the Strength Bonus, impact and primitive. Put darkness and the like in `modifier`.
    Attacking with a weapon that is not in hand first takes a half action to draw it, and `/act Ready a weapon` picks a dropped one up.
rule-shooting =
    Range: +30 within 3 m, +10 under half the weapon's range, −10 beyond twice it, −30 beyond three times. Nothing reaches past four times.
    A semi-auto burst is +10, with another hit for every two degrees. Full auto is +20, with another for each degree. There are never more hits than shots.
    On 96–100, or 94–100 in a burst, the weapon jams and the attack is lost. Clearing it takes a full action and a Ballistic Skill test.
    Ammunition is counted only for a weapon with a magazine.
rule-reactions =
    Once a round, someone who sees an attack coming may react, after the hit and before its damage.
    A dodge cancels one hit, and against a burst one more for each degree, the last hits first. A parry tests Weapon Skill, and is no use against shots.
    `/fight defend` sets the default defence: “auto” takes the better chance, and “ask” posts buttons. A question still open when the round ends is settled as “auto”.
    The stunned, the surprised and the unconscious cannot react. For a sneak attack, use the option `unaware`.
rule-locations =
    Reverse the digits of the attack roll: 34 gives 43, 5 gives 50, and 100 gives 00.
    01–10 head, 11–20 right arm, 21–30 left arm, 31–70 body, 71–85 right leg, 86–00 left leg.
    The later hits of a burst follow from the first, and the last in each list repeats:
    • head: head, arm, body, arm, body
    • arm: arm, body, head, body, arm
    • body: body, arm, head, arm, body
    • leg: leg, body, arm, head, body
    They keep the first hit's side, or else take the right.
rule-damage =
    Damage is the weapon's dice, plus the Strength Bonus in melee, less the location's armour and the Toughness Bonus.
    Penetration lowers only armour. Against a primitive weapon, armour that is not primitive doubles before penetration. A tearing weapon rolls an extra die and drops the lowest.
    `/gm damage` works the same way, but armour and Toughness count there only with `soak`.
rule-fury =
    When a d10 of damage shows 10, the attack test is repeated. A success adds 1d10, and each further 10 adds another with no new test.
    It is open to players' characters and to NPCs with Fate. The bot rolls it all.
rule-criticals =
    Damage beyond Wounds gathers in one total for the whole body. Exactly 0 Wounds is not yet critical.
    Each hit that raises the total applies the row with that number, from the table for its own damage type and location. No die picks the row, and anything from 10 up is row 10. A burst's hits apply one at a time.
    The bot rolls the row's tests and records the results. Earlier fatigue hinders such a test, but the row's own does not. There is no single lethal row: one table kills at 6, and another can be survived at 9.
    A row may kill, send its victim fleeing for a turn, or make getting up a full action.
    `/crit` shows any row. With a target it applies the row and leaves the damage totals alone.
rule-injuries =
    An effect “for 1 round” covers the victim's next turn and ends with it. The same effect does not stack: the longer one stays.
    Broken bones, and characteristics halved with no duration, mend when the critical damage does. The Toughness Bonus falls at once. Permanent losses and ruined armour change the sheet itself.
    A helmet or body armour is worn if the armour there is above 0. The right hand holds the weapon last used, or else the first; basic and heavy weapons take both hands.
    A useless arm rules out two-handed weapons, and a useless leg a charge. Losing the second eye blinds.
    Loose ribs and an open belly are a risk at the end of each turn until a medic helps, unless you `/act Keep still`. Neither armour nor Toughness reduces that damage.
rule-bystanders =
    The bot rolls the radius and the damage. The map says who was near, and the GM is asked only about those who are not on it. “Nearby” is 3 m. Each takes their own test; damage strikes the body, less armour and Toughness.
    On a map a victim is thrown until something stops them, a burning body runs a full move, and slippery ground tests the Agility of whoever enters it. With no map the GM is asked about a wall, and `/act Cross slippery ground` takes that test.
    Anyone with a gun carries ammunition. Grenades are thrown explosive weapons, or those with the quality “grenade”. Power and chain weapons have a power source, and a tearing melee weapon counts as a chain weapon.
    Each grenade that a row sets off hits its owner and everyone in its blast, with its own damage. A stray shot is one hit from the weapon on a random target.
rule-fatigue =
    Any fatigue gives −10 to every test, however many levels there are.
    With more levels than the Toughness Bonus, a character is unconscious for 10 minutes less that bonus, and wakes with levels equal to it. `/time advance` counts the minutes.
    An hour of rest removes a level, and eight in a row remove all. A whole day of ordinary life includes a night's sleep.
rule-senses =
    The stunned can neither act nor react, and attacks on them gain +20. A Fate point ends a stun.
    The blind fail Ballistic Skill tests and take −30 to Weapon Skill.
    The tables give no numbers for these, so they are house rules:
    • deaf: −20 to Awareness; a lost ear: −10
    • a lost eye: −10 to Weapon Skill, Ballistic Skill, Awareness and Search
    • each lost or broken finger: −5 to attacks and parries with that hand
    • slurred speech: −10 to Fellowship
rule-fire =
    At the end of each round, someone on fire takes a level of fatigue and 1d10 energy damage to the body. Armour does not help, but the Toughness Bonus does.
    Each turn begins with a Willpower test, and a failure loses the turn.
    `/act Put out the fire` is a full action: drop prone and test Agility at −20.
    Entering a burning cell of the map, or ending a turn there, sets a character alight.
    If time is skipped, the fire burns for up to a minute.
rule-blood_loss =
    At the end of each round, blood loss kills with a chance of 10%. The first roll comes at the end of the round after the wound.
    “Stop bleeding” ends it: a Medicae test at −10, or −30 if the patient is straining. It may be tried again and again.
    It does no harm as real time passes. Before skipping game time, the bot asks the GM.
rule-first_aid =
    A character is lightly wounded with damage up to twice the Toughness Bonus, heavily beyond that, and critically with any critical damage.
    First aid is a full action and a Medicae test, with one try until the next wound. Success heals the medic's Intelligence Bonus if the wounds are light, and otherwise 1 point. It also ends whatever lasts until treated. Blood loss needs its own test.
    Failing by three degrees or more deals 1 damage. With no Wounds left, the patient then tests Toughness or dies.
rule-recovery =
    Light wounds heal 1 a day, and heavy ones 1 a week. Resting for that whole time heals the Toughness Bonus instead. Critical damage heals 1 a week, and only with both rest and care.
    Extended care is one Medicae test for that day or week. Success doubles the healing and adds 1 for each degree. A failure still counts as care.
    Use `/heal` first, then `/time advance` in the mode “rest”.
rule-fate =
    Spend a Fate point through `/act`:
    • reroll: repeat the command that failed; in a fight, an attack that just missed is free to repeat
    • at the ready: the bot rerolls your next failure, be it a reaction, a treatment or a table's test
    • a degree on your next success
    • 10 on the initiative die
    • 1d5 Wounds back, but no critical damage
    • an end to a stun
    Only the GM refreshes spent points.
    A player's character about to die is asked to burn a point permanently, even a spent one. They survive, unconscious for an hour, no longer bleeding or burning, with their injuries.
rule-texts =
    `/campaign texts` puts your descriptions in place of ours. The mechanics stay. The bot names any missing rows, and keeps its own words for them.
    It takes text pasted from a PDF: a heading such as “Rending damage - Arm”, then rows that begin with their numbers. Broken words are joined again.
    It also takes YAML, with English or Russian keys:
    ```
    rending:
      arm:
        1: Your text.
    ```
    A row may have up to 1,000 characters.
rule-cover =
    Cover does not make a target harder to hit. Its armour points come off a hit on a covered location first, whatever the penetration, and the rest meets armour and Toughness. Each hit that gets through lowers it by 1. Flame ignores it.
    • 4: light wood or metal, armour-glas
    • 8: heavy wood, flakboard, sandbags, ice
    • 16: rockcrete, thick iron, stone
    • 32: plasteel, armaplas
    The head and arms are exposed, unless the sheet's `exposed` lists other parts.
    On a map, a cover cell shields against ranged attacks. Without a map, give `options:cover=8`.
rule-circumstances =
    • Prone: −10 to Weapon Skill and Ballistic Skill, −20 to Dodge, and melee attackers get +10. Standing up is a half action.
    • The unconscious and the snared are helpless: melee hits without a test and rolls its damage dice twice. Shots get +20, a house rule.
    • Size, from minuscule to massive, gives attackers −30 to +30, in melee too. Concealment takes the opposite, and movement changes by −3 to +3 m.
    • Ganging up in melee: +10 at two to one, +20 at three.
    • Shooting at someone in melee with another: −20. A pistol fired in melee has no range modifier.
    On a map, enemies on neighbouring cells are in melee. Without a map, give `options:outnumber=2`, `into_melee` or `engaged`.
rule-two_weapons =
    An attack with the off hand is at −20, except for the Ambidextrous.
    `move:both_hands` is a full action, with two one-handed weapons. With Two-Weapon Wielder for each kind in use, both attacks are at −20; Ambidextrous takes 10 off that, and so does Gunslinger with two pistols. With no talent they are at −20 and −40. It gives no extra parry.
    The options `second`, `mode` and `second_mode` choose the other weapon and how guns fire. A `second_target` must be within 10 m of the first.
    Swift Attack is a full action of two melee attacks, and needs Weapon Skill 35. Lightning Attack, which replaces it, makes three. `second` adds one off-hand attack to either, and the penalties for two weapons.
rule-suppression =
    Suppressive fire is a full action on full auto, over a cone of 45° out to half range. Everyone in it tests Willpower at −20 or is pinned. The firer tests Ballistic Skill at −20: a success hits a random target there, friend or foe, and one more for two degrees, up to the shots fired. It jams on 94.
    The pinned have one half action and −20 to Ballistic Skill. They stay in cover or move towards it, or else back away. They test Willpower as their turn ends, at +30 if nobody has shot at them since the last. Melee ends it.
    `/act Overwatch` is a full action. Until your next turn, the first enemy to move in that cone draws the same fire. With no map, your named target draws it, the GM is asked about others, and you may also fire it yourself with `move:suppress`.
rule-grenades =
    A grenade is a Ballistic Skill test, with a range of three times the Strength Bonus and no Strength in its damage. Each throw uses one of its `count`.
    A miss lands 1d5 m away, in a direction given by a d10 (a d6 on hexes), clockwise from straight on. On 96 or more roll 1d10: 1–5 is a dud, 6–8 is rolled again as the next round ends, and 9–10 explodes on the user.
    A blast hits everyone within its radius, each with their own location and damage. Smoke has no numbers, so the GM decides its effect.
    Flame needs no roll to hit, and fills a cone of 30° to the weapon's range. Each target tests Agility or is hit in the body, and if hurt tests again or catches fire. A 9 on its damage die jams it.
    An area is dodged only if its edge is within the Agility Bonus in metres. With no map, the GM says who else was in it.
rule-movement =
    A half action covers the Agility Bonus in metres, changed by size and halved by some wounds. A full one covers twice that, a charge three times and a run six. On a map, a move goes at least one cell.
    Until a runner's next turn, shots at them are at −20 and blows at +20.
    Leaving melee gives each foe a free attack, unless you `/act Disengage`: a full action for a half move. With no map, add `options:engaged` to the move, and the GM names the foes.
    `/act Delay` keeps a half action. Spend it out of turn with any ordinary command before the round ends.
rule-grappling =
    `/act Grapple` is a half action and a Weapon Skill test, which can be dodged but not parried.
    After that it is a full action and an opposed Strength test. A win deals unarmed damage to the body, or with `options:throw` leaves the other prone and ends the hold.
    `/act Escape` is the same test for the one who is held. For the holder it lets go, at no cost. Against a snare it tests the better of Strength and Agility.
    Neither of the two has reactions or other actions, and attacks on them get +20. The hold ends if the holder cannot act or either goes down.
rule-qualities =
    • Accurate: +10 more with an aim. Inaccurate: aiming adds nothing.
    • Parrying: balanced +10, unbalanced −10, defensive +15 (and −10 to attack). An unwieldy weapon cannot parry, and a flexible one cannot be parried.
    • Power field: its parry destroys a weapon without one 75% of the time, unless that is natural.
    • Scatter: at point blank, another hit for two degrees. At long range and beyond, armour doubles.
    • Shocking: if hurt, test Toughness at +10 for each armour point there, or be stunned for half the damage in rounds, rounded up.
    • Snare: test Agility or be helpless until you escape.
    • Toxic: if hurt, test Toughness at −5 for each point taken, or take 1d10 impact that nothing soaks.
    • Unstable: on a d10 for each hit, 1 halves the damage and 10 doubles it.
rule-mishaps =
    • Reliable: a jam is only a miss, unless a d10 shows 10.
    • Unreliable: jams on 91 or more in every mode.
    • Recharge: cannot fire again until the round after next.
    • Overheats: on 91 or more the shot is lost, and a d10 is rolled. 1–5: it cannot fire for 1d10 rounds, and the firer tests Toughness or drops it. 6–8: the firer takes 1d10+2 energy damage to the arm and drops it, and picking it up within 1d10 rounds deals 1d10+1. 9–10: it is destroyed, and hits the firer and everyone within 4 m.
rule-talents =
    • Damage: Crushing Blow +2 in melee, Mighty Shot +2 at range. A hit that deals critical damage adds 1d5−1 with Crippling Strike, or 2 with Crack Shot.
    • Deadeye Shot: called shots at −10. Marksman: no penalty for range.
    • Step Aside and Wall of Steel: one more dodge, or parry, each round.
    • True Grit halves critical damage, rounding up. Iron Jaw: a Toughness test cancels a stun. Die Hard: blood loss kills only if two rolls both say so. Hardy: always heals as if lightly wounded.
    • Swift Attack, Lightning Attack, Two-Weapon Wielder, Ambidextrous and Gunslinger: see `/rule Two weapons`.
    An unnatural characteristic multiplies its bonus, though not movement, and adds the multiplier to the degrees of an opposed test of it that succeeds.
    Any other talent may be listed, and the GM applies it.
rule-fear =
    `/act Fear test` tests Willpower at 0, −10, −20 or −30 for Fear 1 to 4. Outside a fight, failure leaves you uneasy until time passes (−10 to BS, Int, Per and WP), with 1d5 Insanity at three degrees. In a fight, roll d100, +10 a degree:
    • to 20: one half action next turn
    • 40: shaken, −10
    • 60: will not approach, −10
    • 80: frozen, then −10
    • 100: routed: flees (by itself, if the turn is not used), or if cornered has half actions at −20
    • 120: unconscious 1d5 rounds, then −10
    • 130: helpless 1d5 rounds, drops things, then half actions
    • 140: attacks at random
    • 160: breaks down 1d5+1 rounds, then −20
    • 170: catatonic 1d5 hours
    • more: hallucinates 2d10 rounds, then −20, and loses 1d10 Willpower
    From 41 it adds Insanity: 1, rising to 2d10. The shaken, frozen, routed (once clear) and those lashing out test Willpower each turn to snap out. Corruption is only counted, by the GM.
rule-belongings =
    Money is counted in thrones. In a fight, giving, taking or using a thing is a half action, and dropping one is free.
    One weapon is in hand, along with any marked `off_hand`. It is the default for an attack and a parry. Drawing another is a half action, which is spent automatically when you attack with it.
    Grenades have a `count`, and are used up. A weapon with the quality “natural” cannot be dropped or looted.
