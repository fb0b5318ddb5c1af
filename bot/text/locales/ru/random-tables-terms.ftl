kind-random-table = таблица
