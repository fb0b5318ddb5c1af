entry-away = отлучка
orders-pass = пропуск: мои ходы пропускаются
orders-fight = бой: за меня ходит бот
orders-delegate = замена: за меня ходит другой игрок
