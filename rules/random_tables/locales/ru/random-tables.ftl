event-random-table-rolled = 🎲 **{ $name }** · { $breakdown } = **{ $total }**
event-random-table-result = { $text }
event-random-table-step =
    .detail = { $table }{ $table ->
        [none] {""}
       *[other] :{" "}
    }{ $roll }
event-random-table-missing = ⚠️ Таблицы «{ $name }» нет, поэтому по ней броска не было.

## Reading. `$row` counts the lines of a file or a form, or the pieces between semicolons.

random-table-empty = В таблице нет строк. Пишите каждую с новой строки или разделяйте их знаком `;`.
random-table-too-long = Слишком много строк, предел: { $limit }. Разделите таблицу и сошлитесь на части так: `[[таблица: Название]]`.
random-table-one-line = Строки слились в одну. Разделите их знаком `;` или вставьте в форму: она сохраняет переносы.
random-table-wrong-count = Разных итогов у { $dice }: { $totals }, а строк: { $rows }. Начните каждую строку с её чисел, например `2-6 пусто`, или уберите кубики.
random-table-unnumbered = В строке { $row } («{ $text }») нужны числа и за ними текст, например `4-6 волки`.
random-table-backwards = В строке { $row } («{ $text }») числа идут по убыванию. Поставьте меньшее первым.
random-table-date = Строка { $row }: редактор таблиц превратил диапазон в дату «{ $text }». Задайте столбцу текстовый формат и введите диапазон заново.
random-table-overlap = Число { $number } есть и в строке { $first } («{ $first_text }»), и в строке { $second } («{ $second_text }»). Оставьте его в одной.
random-table-gap = Между строкой { $first } («{ $first_text }») и строкой { $second } («{ $second_text }») пропущено: { $numbers }. Закройте пропуск. Если эти числа — часть текста, пронумеруйте строки: `1. 3 волка`.
random-table-too-wide = Разброс чисел больше { $limit }. Возьмите числа поменьше.
random-table-row-too-long = Строка { $row } слишком длинная. Предел знаков: { $limit }, бросков: { $rolls }.
random-table-brackets = Строка { $row } («{ $text }»): в двойных скобках пишут кубики или название таблицы, например `[[2к6]]` и `[[таблица: Добыча]]`.
random-table-bad-roll = Строка { $row }: { $reason } Другую таблицу указывают так: `[[таблица: Название]]`.
random-table-headings = Принято за заголовки, а не за строки: { $lines }.
random-table-past-ends = На { $dice } может выпасть число вне строк: они идут от { $low } до { $high }. Тогда берётся крайняя строка.
random-table-too-much = Этот бросок вышел слишком большим, упростите строки. Предел таблиц: { $tables }, бросков: { $rolls }, кубиков: { $dice }.
random-table-several = Здесь несколько таблиц ({ $count }): { $names }. Добавляйте по одной, вписывая её заголовок в поле `название`.
random-table-weight = В строке { $row } («{ $text }») нужны текст и вес — целое число от 1.
random-table-weighted = Столбец «{ $column }» задаёт, как часто выпадает строка. Чтобы он остался текстом, переименуйте его.
random-table-extra-cell = В строке { $row } ячеек больше, чем в заголовке. Добавьте столбец или уберите лишнюю черту.
random-table-other-format = Таблицы в HTML, XML и YAML я не читаю. Пришлите текст, Markdown, электронную таблицу или JSON из Foundry.
random-table-bad-json = В этом JSON ошибка в строке { $row }. Выгрузите его заново.
random-table-not-foundry = Этот JSON — не список строк и не таблица Foundry: поля «{ $field }» нет или в нём что-то другое.
random-table-bad-formula = Формулу таблицы «{ $text }» мне не бросить. Замените её обычными кубиками, например `1к20`.
random-table-renumbered = Для некоторых чисел ({ $numbers }) не было результата, и Foundry их перебрасывает. Строки перенумерованы, шансы прежние.
random-table-joined = Результаты с одним числом выпадают вместе, как в Foundry: «{ $text }».
random-table-replacement = В Foundry каждый результат этой таблицы выпадает только один раз. Здесь он может повториться.
random-table-summaries = Принято за итоги или единицы измерения, а не за строки: { $lines }.
