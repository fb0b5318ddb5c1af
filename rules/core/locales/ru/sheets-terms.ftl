setting-sheet_edits = правки листов
    .help = «С одобрения»: новый лист, импорт или правка игрока ждут решения мастера.
edits-open = свободно
edits-approved = с одобрения
    .also = одобрение
choice-approve = Принять
choice-decline = Отклонить
