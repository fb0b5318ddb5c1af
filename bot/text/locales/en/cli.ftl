cli = Rentgen: a Discord dice and rules bot for play-by-post games.
cli-run = Migrate the database, register the commands and serve Discord
cli-play = Play at the local table, with no token
cli-roll = Roll dice in the terminal
cli-check = Check a sheet file
cli-verify = Recompute the dice of a campaign’s journal
cli-doctor = Check the set-up and print the invite link
cli-backup = Copy the database while the bot runs
cli-copy = Move all data to another database
cli-export = Write one campaign to a file
cli-import = Restore a campaign from a file

cli-roll-expression = Such as 4d6kh3+2
cli-check-file = A file with one sheet or a list of them
check-game-guessed = The file names no game, so it was read as a sheet for { $game }. If that is wrong, add a line `system: …`.
check-warning = Warning ({ $who }): { $warning }
