duel-sheet-health = Health
duel-sheet-attributes = Attributes (success / hard / legendary)
duel-sheet-skills = Skills
duel-sheet-gear = In a fight
duel-sheet-hp = **{ $hp }** of { $maximum } · a serious wound at { $serious } or less
duel-sheet-damage = Damage: blunt { $blunt }, lethal { $lethal }
duel-sheet-aided = First aid has been given
duel-sheet-aid-window = First aid can be given for another { $span }
duel-sheet-rating = { $name } **{ $rating }** / { $hard } / { $legendary }
duel-sheet-weapon = { CAP($weapon) } · { $skill } · { $damage }, { $type }{ $dropped ->
        [yes] {" "}· knocked away
       *[no] {""}
    }
duel-sheet-armour = Armour { $armour }{ $protection ->
        [0] {""}
       *[other] {" "}· special protection { $protection }
    }
duel-sheet-kit = Medical kit
duel-sheet-initiative = Initiative { SIGNED($modifier) }
duel-sheet-riposte = Riposte: { $riposte }

duel-attributes-missing = { $who } lacks attributes ({ $missing }). Give each a number from 1 to 100.
duel-health-missing = { $who } has no health. Add a line such as `max_hp: 12`; a person usually has { $low } to { $high }.
duel-untrained = “{ $weapon }” uses { $skill }, which is 0, so it will never hit.

play-hint =
    /attack target:Bravo-1
    /attack target:Bravo-1 move:disarm
    /roll dice:Fencing advantage:1
    /rule topic:declarations
