entry_group-thing = вещи
    .also = предметы
entry_group-creature = существа
    .also = монстры, твари
entry_group-kit = наборы

entry_kind-item = вещь
    .also = предмет, вещи, предметы
entry_kind-weapon = оружие
entry_kind-armour = броня
    .also = доспех, доспехи
entry_kind-ammunition = боеприпасы
    .also = патроны
entry_kind-drug = лекарство
    .also = лекарства, препарат
entry_kind-food = еда
entry_kind-creature = существо
    .also = монстр, существа, монстры
entry_kind-kit = набор
    .also = наборы

field-kind = вид
field-also = другие названия
    .also = также, синонимы
field-about = описание
field-price = цена
    .also = стоимость
field-secret = тайна
    .also = секрет, тайное, тайный, тайная, тайно, секретно, секретный, секретная, секретное
field-house = самодельное
field-fair_fight = честный бой
field-worn = надето
field-while_worn = пока надето

kind-entry_kind = вид
kind-catalogue_entry = запись каталога
weapon-natural_weapon = Зубы и когти
