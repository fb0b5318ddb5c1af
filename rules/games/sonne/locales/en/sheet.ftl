sonne-pair = { $name } { $value }
sonne-noted = { $name } ({ $note })
sonne-list = { $items }
sonne-labelled = **{ CAP($label) }:** { $items }
sonne-at-least = { $name } { $value } or more

sonne-sheet-summary = Level { $level }
sonne-sheet-body = Condition
sonne-sheet-attributes = Attributes
sonne-sheet-skills = Skills
sonne-sheet-gifts = Traits and perks
sonne-sheet-gear = Gear
sonne-sheet-machine = A machine: repaired, not healed
sonne-sheet-combat = AP { $ap } · evasion { $evasion } · initiative { $initiative }
sonne-sheet-resistance = Resists poison { $poison }%, radiation { $radiation }%
sonne-sheet-unspent = Unspent skill points: { $points }, perks: { $perks } — `/sheet level`
sonne-sheet-limb = { CAP($location) }: { $percent }% damage{ $state ->
        [destroyed] , **destroyed**
        [damaged] , **crippled**
       *[sound] {""}
    }{ $treated ->
        [yes] , healing
       *[no] {""}
    }
sonne-ailment-poison = 🧪 poisoned: up to { $damage } damage to come
sonne-ailment-wounds = { $count } open { $count ->
        [one] wound
       *[other] wounds
    }
sonne-sheet-radiation = ☢️ { $rads } rad: { $band }
sonne-sheet-poison = Poison: { $damage } damage every { $every }, ticks left: { $ticks }
sonne-sheet-lost = Endurance lost: { $lost }
sonne-sheet-loss = { $name } −1 until healed: { $location }
sonne-sheet-operated = Until another operation ({ $location }): { $wait }
sonne-sheet-wound = Wound, { $location }: { $open } open, { $bandaged } bandaged{ $wait ->
        [none] {""}
       *[other] ; next dressing in { $wait }
    }
sonne-sheet-low = { $attribute ->
        [strength] Low Strength: using a weapon takes Endurance tests to hold it and to stay up.
        [perception] Low Perception: every action starts with an Intelligence test.
        [endurance] Low Endurance: any wound may cause a faint. Pick d3 chronic ailments with the GM.
        [charisma] Low Charisma: a conversation starts with a Luck test, and others' politician skills get +30.
        [intelligence] Low Intelligence: being understood takes a Charisma test, and shooting a Perception test.
       *[luck] Low Luck: enemies get +5 to critical events, and critical failures are worse.
    }
sonne-sheet-skill = { $name } { $value }{ $tagged ->
        [yes] ★
       *[no] {""}
    }
sonne-sheet-penalty = To every skill test: { PARTS($penalty) }
sonne-sheet-weapon = **{ $name }**: { $value ->
        [none] never misses
       *[other] { $skill } { $value }
    }, damage { $damage }, { $ap } AP{ $range ->
        [none] {""}
       *[other] , range { $range }
    }{ $burst ->
        [none] {""}
       *[other] , burst { $burst }
    }{ $magazine ->
        [none] {""}
       *[other] , rounds { $loaded }/{ $magazine }
    }
sonne-sheet-supplies = Supplies
sonne-sheet-heals = heals { $heals }
sonne-sheet-drug = { CAP($name) }: { $does }{ $count ->
        [none] {""}
       *[other] , { $count } left
    }
sonne-sheet-food = { CAP($name) }: nutrition { $nutrition }{ $count ->
        [none] {""}
       *[other] , { $count } lb
    }
sonne-sheet-load = Load: { $load } of { $carry } lb{ $over ->
        [yes] , overloaded
       *[no] {""}
    }
sonne-fight-remark = { $crippled ->
        [none] poisoned
       *[other] crippled: { $crippled }{ $poisoned ->
            [yes] ; poisoned
           *[no] {""}
        }
    }

## Warnings

sonne-warn-budget = { CAP($field) }: the sheet has { $used }, and the allowance is { $allowed }.
sonne-warn-perk = The perk { $perk } needs: { $lacking }.
sonne-warn-rank = The perk { $perk } stops at rank { $ranks }. Further ranks add nothing.
sonne-warn-choice = The trait { $trait } works only in part: its field "{ $field }" is empty. `/rule traits` has an example.
sonne-warn-load = Overloaded: { $load } lb against a limit of { $carry }. Running is impossible.

## Refusals

sonne-attributes-missing = The sheet lacks these attributes: { $missing }. Give each a number from 1 to 10.
sonne-hobby-name-taken = The rules already use the name "{ $name }". Call the hobby something else.
sonne-bad-formula = I cannot read the formula "{ $text }". Use a sum of numbers and attributes, such as `25 + 2*Intelligence`.
sonne-trait-takes-no = The trait { $trait } has no field "{ $field }". Remove it.
sonne-trait-group = For the trait { $trait }, choose one of these groups: { $groups }.
sonne-trait-weaker = For the trait { $trait }, name two weaker groups: one combat group and one other.
sonne-never-rolled = "{ $quantity }" takes only numbers. Dice can be added to these: { $rolled }.
sonne-dice-too-large = "{ $dice }" is too much: its maximum must be { $limit } or less.
sonne-fixed-zero = The fixed value of { $name } must be at least 1.
sonne-weapon-no-damage = The weapon "{ $weapon }" has no damage. Give it `damage`, or `ammo`: 9mm, 10mm, .44, buckshot, slug.
