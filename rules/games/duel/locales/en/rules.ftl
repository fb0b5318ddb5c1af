rule-successes =
    Roll a d100 against a skill or an attribute. Up to the value is a **success**, up to half of it a **hard success**, and up to a fifth a **legendary** one. Fractions are dropped: a skill of 55 gives 55, 27 and 11.
    A roll of 100 always fails, with no further harm. A modifier changes the value, and every threshold with it.
    Example: `/roll Fencing -10`.
rule-advantage =
    Each advantage or hindrance adds a tens die, and the units stay as rolled. An advantage keeps the lowest result and a hindrance the highest; 00 and 0 read as 100.
    They cancel one for one, and no more than two remain. At a skill of 50, the chances from two hindrances to two advantages are 12.5, 25, 50, 75 and 87.5%.
    The bot counts wounds, parries, manoeuvres and treatment by itself. Put anything else in `advantage`: 1 or 2, or −1 or −2 for hindrances.
rule-opposed =
    Both sides roll, and the better grade of success wins. If both fail, nothing happens.
    On equal grades a dodge or a flight succeeds, and a parry does not. Any other contest goes to the higher skill or attribute, and is a draw if those are equal too.
    To hold one, use `/roll` with `against`.
rule-initiative =
    Initiative is d100 + Speed + the sheet's modifier, rolled once on joining a fight. A tie goes to the higher die, and if the dice match too, both reroll.
    For cover and flight, what counts is whether you act before that particular attacker in this round.
rule-declarations =
    A round lasts about a second and holds one action. In a fight `/attack`, `/heal` and `/act` are declarations. They are made from slowest to fastest, and carried out from fastest to slowest, in one post after the last is in. The GM may let everyone declare together.
    You can replace yours until someone faster has declared, or, when all declare together, until the round resolves. One that has become impossible is lost.
    `/act yield` moves your action to just after a chosen fighter, or to the end of the round. Yield before you declare.
    Whoever does not declare uses their default defence (`/fight defend`), or repeats a declaration that was made with the option `repeat`. Repeating stops when the target falls.
rule-attack =
    An attack rolls the weapon's skill: Brawl, Fencing, Throwing, Firearms or Archery. Everyone has fists, which deal 1d3 blunt damage.
    A success rolls damage once, and a hard success takes the better of two rolls. A legendary success deals the maximum, plus another roll if the damage is lethal.
rule-damage =
    Damage is **blunt** (a fist, a club, a fall), **lethal** (a blade, an arrow, a bullet) or **ultimate** (flame, a blast, a spell).
    Armour is subtracted from blunt and lethal damage. If any is left, the bot rolls the target's Endurance: a success absorbs 1 point, a hard one 2 and a legendary one 3.
    Only special protection is subtracted from ultimate damage. Otherwise it counts as lethal.
    Health stops at zero, and the last blow decides what happens there: a blunt one knocks out, and any other leaves the target dying.
rule-manoeuvres =
    A manoeuvre (the `move` of `/attack`) deals no damage. It must reach its grade and beat the target's defence. In a contest of Strength the attacker has an advantage.
    - **Grapple**: a hard success, then Strength against Strength. A held character can neither attack nor defend until they escape (Strength against Strength) or are let go.
    - **Ram or trip**: a hard success, then Strength against Build. A fallen character cannot flee until they stand; any other hindrance is the GM's call.
    - **Disarm**: a hard success in Fencing. Picking the weapon up takes an action.
    - **Snatch a weapon**: a hard success in Brawl, then Strength against Strength. The weapon moves to your sheet. Brawl weapons cannot be knocked away or taken.
    - **Knock out**: a hard success in Fencing, or a legendary one in Brawl. The target is unconscious for d6 hours and loses no health.
    A grapple or a ram uses Brawl or Fencing. If you name no weapon, the bot takes the one with the best chance.
rule-defence =
    In a fight a defence takes the whole round, so whoever declares anything else is undefended. In return, a declared dodge, parry or flight applies to every attack of the round.
    Outside a fight nobody declares: the default defence (`/fight defend`) is used, as if the target had lost the initiative. It also covers a fighter who does not declare.
    “Auto” picks the likelier of the dodge and the parry. “Ask” shows buttons outside a fight, and works as “auto” inside one.
rule-dodge =
    Dodge is opposed to the attack roll, and equal grades favour the defender. Arrows and thrown weapons can be dodged.
    Only cover saves you from a bullet, a flame or a blast. The roll is the same, but you get it only if you act before the attacker.
    Any firearm counts as a bullet, and any ultimate damage as flame. A weapon's `dodgeable` makes an exception.
rule-parry =
    A parry works only in close combat. It rolls the better of Brawl and Fencing with a hindrance, and needs a higher grade than the attack.
    The winner either strikes at once with a hindrance (the opponent has no defence), or gains an advantage against that opponent next round. With no answer, they keep the advantage. To skip the question, put `riposte: now` or `later` on the sheet.
rule-flight =
    A runner rolls Athletics. A plain success escapes everyone slower. Against someone faster it is opposed to their attack, and equal grades favour the runner.
    Whoever gets away is out of close combat for the rest of the round; the GM decides whether they have left the fight. Flight does not stop a shot or a throw. A failed try still spends the action.
rule-serious_wound =
    At a third of their health or less, a character has a serious wound: a hindrance to attacks, defences, treatment and every check. It does not hinder soaking damage or daily recovery.
    It comes and goes by itself as health changes.
rule-unconsciousness =
    Someone brought to zero by blunt damage is unconscious for d6 hours. Successful first aid cuts that to one.
    On waking they gain a quarter of their maximum health (at least 1), on top of what first aid gave. Someone knocked out by the manoeuvre wakes with the health they had.
    A lethal blow to someone lying at zero health leaves them dying, and kills if the GM agrees.
rule-dying =
    Someone brought to zero by lethal or ultimate damage is dying. Only successful first aid saves them, and once more than 15 minutes of game time have passed, they die.
    `/time advance` counts the minutes, and the bot checks with the GM before anyone dies of it. Rounds are too short to count.
    A further lethal blow kills the dying, if the GM confirms it.
rule-first_aid =
    First aid (`/heal`) is a Medicine roll. A success restores d4 health, a hard one d6 and a legendary one d10.
    A medical kit gives an advantage, a hospital two in its place, and an ongoing fight a hindrance. The bot reads the kit from the sheet and notices a fight; name a hospital in `options`.
    After each new injury every medic has one try, and only one success counts. Lethal damage can be treated this way for 15 minutes, and blunt damage at any time.
rule-recovery =
    For each day in the mode “rest” (`/time advance`), the wounded roll Endurance. Parts of days add up.
    Blunt damage: a failure restores 2, a plain or hard success d4+2, and a legendary one d6+2.
    Lethal and ultimate damage: a failure restores nothing, a plain or hard success d4, and a legendary one d6.
    While any lethal damage remains, the slower rate applies, and that damage mends first.
rule-care =
    A doctor can take a patient into care with `/heal` and the treatment “care”. There is no roll. The patient gains an advantage on each daily Endurance roll, or two in a hospital.
    Care lasts until they are well. It ends sooner if the doctor goes down, or gives the option `stop`.
rule-sheet =
    The rules do not cover making a character, so the GM sets the numbers. Strength, Build, Endurance, Speed and skills run from 1 to 100; a skill that is left out is 0.
    Health does not depend on attributes: 10 to 15 suits a person. Armour and special protection are numbers to subtract from damage. A weapon has a skill, damage dice and a damage type.
rule-conditions =
    - **Prone**: cannot flee until they stand, which takes an action.
    - **Disarmed**: the weapon in hand is on the ground. Picking it up takes an action; another can be drawn as part of an attack.
    - **Stunned**: can neither act nor defend. Only the GM gives it.
    - **Blind**: a label; what it hinders is the GM's call.
    The GM can make any other with `/gm condition` and an `effect`.
