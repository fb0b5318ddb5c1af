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
    Example: `/roll Awareness -10`.
rule-turns =
    Initiative is 1d10 plus the Agility Bonus, and higher Agility breaks a tie. A fight by sides does not roll it.
    A turn is a full action or two halves. A standard attack, aiming, moving, standing up and readying a weapon take a half. Other attacks, treatment and putting out a fire take a full action. Reloading takes what the weapon says.
    Someone who is surprised loses their first turn and has no reaction until it ends: `/gm condition`, “surprised”.
    Actions are not counted outside a fight.
rule-attacks =
    An attack is a test of Weapon Skill or Ballistic Skill.
    • Standard: no modifier.
    • Aimed: +10. Or use `/act Aim` first: +10 for a half action, +20 for a full one. Another action or a reaction spoils the aim.
    • Called shot: −20, and you choose the location in `aim`.
    • Charge: +10, in melee only.
    • All-out: +20 in melee, but the attacker has no reaction until their next turn.
    An unarmed blow deals 1d5−3 plus the Strength Bonus, impact and primitive. Put cover, darkness, size and a prone target in `modifier`.
rule-shooting =
    Range: +30 within 3 m, +10 under half the weapon's range, −10 beyond twice it, −30 beyond three times. Nothing reaches past four times.
    A semi-auto burst is +10, with another hit for every two degrees. Full auto is +20, with another for each degree. There are never more hits than shots.
    On 96–100, or 94–100 in a burst, the weapon jams and the attack is lost. Clearing it takes a full action and a Ballistic Skill test.
    Ammunition is counted only for a weapon with a magazine.
rule-reactions =
    Once a round, someone who sees an attack coming may react, after the hit and before its damage.
    A dodge cancels one hit, and against a burst one more for each degree, the last hits first. A parry tests Weapon Skill, and is no use against shots.
    `/fight defend` sets the standing choice: “auto” takes the better chance, and “ask” posts buttons. A question still open when the round ends is settled as “auto”.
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
    Other weapon qualities are left to the GM.
    `/gm damage` takes the same road, though armour and Toughness count there only with `soak`.
rule-fury =
    When a d10 of damage shows 10, the attack test is repeated. A success adds 1d10, and each further 10 adds another with no new test.
    It is open to players' characters and to NPCs with Fate. The bot rolls it all.
rule-criticals =
    Damage beyond Wounds gathers in one total for the whole body. Exactly 0 Wounds is not yet critical.
    Each hit that raises the total reads the row with that number, in the table for its own damage type and location. No die picks the row, and anything from 10 up is row 10. A burst's hits apply one at a time.
    The bot takes the row's tests and writes down what follows. Earlier fatigue hinders such a test, but the row's own does not. There is no single lethal row: one table kills at 6, and another can be survived at 9.
    `/crit` shows any row. With a target it applies the row and leaves the damage totals alone.
rule-injuries =
    An effect “for 1 round” covers the victim's next turn and ends with it. The same effect does not stack: the longer one stays.
    Broken bones, and characteristics halved with no duration, mend when the critical damage does. The Toughness Bonus falls at once. Permanent losses and ruined armour change the sheet itself.
    A helmet or body armour is worn if the armour there is above 0. The right hand holds the weapon last used, or else the first; basic and heavy weapons take both hands.
    A useless arm rules out two-handed weapons, and a useless leg a charge. Losing the second eye blinds.
    Loose ribs and an open belly are a risk at the end of each turn until a medic helps, unless you `/act Keep still`. Neither armour nor Toughness reduces that damage.
rule-bystanders =
    The bot has no map. It rolls the radius and the damage, and the GM picks who was near. Each takes their own test; damage strikes the body, less armour and Toughness.
    The bot also asks the GM about a wall behind the victim. The rest of the row applies at once.
    Anyone with a gun carries ammunition. Grenades are thrown explosive weapons, or those with the quality “grenade”. Power and chain weapons have a power source, and a tearing melee weapon counts as a chain weapon.
    The GM sets the damage of grenades that go off, and of a stray shot.
rule-fatigue =
    Any fatigue gives −10 to every test, however many levels there are.
    With more levels than the Toughness Bonus, a character is unconscious for 10 minutes less that bonus, and wakes with levels equal to it. `/time advance` counts the minutes.
    An hour of rest removes a level, and eight in a row remove all. A whole day of ordinary life includes a night's sleep.
rule-senses =
    The stunned can neither act nor react, and attacks on them gain +20. A Fate point ends a stun.
    The blind fail Ballistic Skill tests and take −30 to Weapon Skill.
    The GM judges what deafness, slurred speech and lying prone mean for a test.
rule-fire =
    At the end of each round, someone on fire takes a level of fatigue and 1d10 energy damage to the body. Armour does not help, but the Toughness Bonus does.
    Each turn begins with a Willpower test, and a failure loses the turn.
    `/act Put out the fire` is a full action: drop prone and test Agility at −20.
    If time is skipped, the fire burns for up to a minute.
rule-blood_loss =
    At the end of each round, blood loss kills with a chance of 10%. The first roll comes at the end of the round after the wound.
    “Stop bleeding” ends it: a Medicae test at −10, or −30 if the patient is straining. It may be tried again and again.
    Real time harms nobody. Before skipping game time, the bot asks the GM.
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
    A player's character about to die is asked to burn a point for good, even a spent one. They survive, unconscious for an hour, no longer bleeding or burning, with their injuries.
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
