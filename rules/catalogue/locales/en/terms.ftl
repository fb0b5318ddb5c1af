entry_group-thing = things
    .also = items
entry_group-creature = creatures
    .also = monsters
entry_group-kit = kits

entry_kind-item = item
    .also = thing, items, things
entry_kind-weapon = weapon
    .also = weapons
entry_kind-armour = armour
    .also = armor
entry_kind-ammunition = ammunition
    .also = ammo
entry_kind-drug = drug
    .also = drugs
entry_kind-food = food
entry_kind-creature = creature
    .also = monster, creatures, monsters
entry_kind-kit = kit
    .also = kits

field-kind = kind
field-also = also
    .also = other names
field-about = about
    .also = description
field-price = price
    .also = cost
field-secret = secret
field-house = house-made
field-fair_fight = fair fight
field-worn = worn
field-while_worn = while worn

kind-entry_kind = kind
kind-catalogue_entry = catalogue entry
weapon-natural_weapon = Teeth and claws
