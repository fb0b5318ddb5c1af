catalogue-refused =
    Каталог не изменился. Исправьте и пришлите снова:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}Это первые десять ошибок; есть и другие.
       *[no] {""}
    }
catalogue-headings = В каталоге бывают только списки `вещи`, `существа` и `наборы`.
catalogue-full = Своих записей в каталоге кампании может быть не больше { $limit }.
catalogue-name-twice = «{ $name }» встречается дважды.
catalogue-key-of-sheet = Это пишут в листе, а не в каталоге.
catalogue-armour-without-numbers = Для брони нужно число в поле `броня` или эффект в поле `пока надето`.
sheet-list-full = В списке «{ $field }» больше нет места, предел — { $limit }.
worn-piece = { $name } ({ $field })
