entry-away = absence
orders-pass = pass: my turns are skipped
orders-fight = fight: the bot plays my turns
orders-delegate = delegate: another player takes them
