cli = Rentgen: a Discord dice and rules bot for play-by-post games.
cli-run = Migrate the database, register the commands and serve Discord
