system-own = Your own game, from a file
    .also = own game
