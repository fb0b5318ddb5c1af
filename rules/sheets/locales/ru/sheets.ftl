## Files

file-not-text = { $format ->
        [document] Этот документ не прочитать: он повреждён, защищён паролем, слишком велик или в другом формате. Сохраните его как .docx, .xlsx, .ods или .txt и пришлите снова.
        [image] Это картинка, а нужен текст. Наберите его в файле .txt и пришлите снова.
        [archive] Это архив. Распакуйте его и пришлите сам текстовый файл.
       *[unknown] Это не текстовый файл. Сохраните его как .txt в кодировке UTF-8 и пришлите снова.
    }
file-unpacks-too-large = В распакованном виде файл больше { $megabytes } МБ. Скопируйте в новый файл только текст или заполненные ячейки и пришлите его.
file-damaged = Строка { $line }: файл повреждён или в нём смешаны кодировки. Сохраните его заново в UTF-8.
sheet-file-too-large = Файл больше { $megabytes } МБ. Разбейте его на части.
sheet-file-empty = В файле нет ни одного листа. Начните со строки «Имя: …» или создайте лист командой `/лист создать`.
sheet-too-many = Листов в файле: { $count }, а предел — { $limit }. Разбейте его на части.
sheet-too-long-to-paste = В обычном тексте или таблице может быть до { $characters } знаков, { $lines } строк и { $line } знаков в строке, а здесь больше. Разбейте файл на части. Если же это YAML: { $cause }
sheet-skipped = Это я пропустил: таких полей в листе нет. Чтобы сохранить текст, поставьте его под заголовок «Заметки:».
sheet-titles-skipped = Пропущено как заголовок. { $lines }
sheet-skipped-line = Строка { $line }: «{ $text }»

## The list of problems

sheet-refused =
    Ничего не сохранено. Что нужно исправить:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}Это первые десять ошибок, есть и другие.
       *[no] {""}
    }
sheet-problem = { $where ->
        [none] • { $cause }
       *[other] • { CAP($where) }. { $cause }
    }
sheet-named = лист «{ $name }»
sheet-numbered = лист № { $number }
sheet-in-box = раздел «{ $box }»
sheet-at-line = строка { $line }
sheet-at-field = поле «{ $field }»

sheet-key-near = Такого поля нет. Может быть, «{ $suggestion }»?
sheet-key-unknown = Такого поля нет. Уберите его или замените, например: { $known }.{ $takes_notes ->
        [yes] {" "}Свободный текст пишется под заголовком «Заметки:».
       *[no] {""}
    }
sheet-key-misplaced = Это поле пишется внутри раздела: { $homes }.
sheet-missing = Не заполнены обязательные поля: { $fields }.
sheet-repeated = Указано второй раз. Оставьте одно значение.
sheet-no-value = Значение не указано. Впишите его.
sheet-one-value = Здесь нужно одно значение, а не список. Если скобки или двоеточие — часть текста, возьмите его в кавычки.
sheet-one-line = Текст должен умещаться в одну строку.
sheet-switch-expected = «{ $text }» не подходит: нужно «да» или «нет».
sheet-count = Записей здесь { $count }, а должно быть от { $low } до { $high }.
sheet-name-signs = В имени не может быть звёздочки и запятой: ими в командах выбирают нескольких персонажей.
sheet-name-twice = Лист с таким именем в файле уже есть. Переименуйте один из них.
sheet-portrait = Нужна ссылка на картинку, которая начинается с `https://`.
sheet-other-game = Это лист для «{ $text }», а здесь играют в { $game }. Загрузите его в кампанию по той игре.
sheet-has-no-place = «{ $text }» не относится ни к одному полю. Уберите это или поставьте под заголовок «Заметки:».
sheet-unknown-name = { CAP($kind) } «{ $text }»: в этой игре такого нет. Проверьте написание; термины игры есть в `/правило`.
sheet-skill-unknown = В игре нет такого навыка. Собственный навык пишется под заголовком «Свои навыки:».
sheet-own-skill-near = «{ $name }» записано как свой навык. Если имелось в виду «{ $suggestion }» из правил, перенесите его к остальным навыкам.
sheet-fraction-expected = «{ $text }» не подходит: нужно число { number-range } без единиц, например 3 или 0,5.
sheet-stack-too-large = «{ $name }»: больше { large-limit } быть не может.
sheet-hidden-player = Скрыть можно только НИП, а { $name } — не НИП. Уберите `скрыт` или добавьте `НИП: да`.
sheet-block-uneven = Чисел в строке { $numbers }, а заголовков над ней — { $headings }. Где значения нет, поставьте прочерк.
sheet-block-bonus = Непонятно, к чему относится { $bonus }. Поставьте скобки вплотную к нужному числу: `(8)44`.
sheet-in-two-boxes = Поле «{ $field }» заполнено по-разному в двух разделах. Оставьте одно значение.

## Editing

sheet-field-ambiguous = Поле «{ $text }» есть в нескольких местах. Уточните: { $places }.
sheet-field-required = Поле «{ $field }» нельзя оставить пустым. Укажите новое значение.
sheet-not-in-form = В анкете этого поля нет. Измените его отдельной командой.
sheet-box-too-long = Этот раздел не помещается в анкету. Оставьте в нём «…», а правки внесите через `/лист экспорт` и `/лист импорт`.

sheet-place = { $outer } › { $inner }
sheet-pair = { $label }{ KIND($value) ->
        [number] { KIND($label) ->
            [location] {" "}—
           *[other] {""}
        } { $value }
        [text] {" "}{ $value }
        [switch] { $value ->
            [on] {""}
           *[off] : { $value }
        }
       *[other] : { $value }
    }
sheet-item = { $name } ({ $parts })
sheet-nothing = —
sheet-value-changed = { CAP($label) }{ value-change }
sheet-value-given = { CAP($label) }: { $value }
sheet-items-given = { CAP($label) }: { $items }
sheet-items-added = { CAP($label) } — добавлено: { $items }
sheet-items-removed = { CAP($label) } — убрано: { $items }
sheet-items-reordered = { CAP($label) }: новый порядок
sheet-edit-overtaken = **{ $who }**: поле «{ $field }» изменилось уже после отправки правки, и она бы это стёрла. Отклоните её и попросите прислать заново.
# Follows the name of a field.
value-change = { KIND($old) ->
        [sheet-nothing] : теперь { $new }
       *[other] { KIND($new) ->
            [sheet-nothing] : теперь пусто (было: { $old })
            [number] {" "}{ $old } → { $new }
           *[other] : { $old } → { $new }
        }
    }
