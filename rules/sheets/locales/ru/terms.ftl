setting-sheet_edits = правки листов
    .help = «С одобрения»: новый лист, импорт или правка игрока ждут решения мастера.
edits-open = свободно
edits-approved = с одобрения
    .also = одобрение
choice-approve = Принять
choice-decline = Отклонить

## What an empty box of a form shows

example-items = Вещи: Верёвка ×2, Фляга
example-own_skills = Геральдика 45
example-notes = Их видят только игрок и мастер
example-gm_notes = Их видит только мастер
