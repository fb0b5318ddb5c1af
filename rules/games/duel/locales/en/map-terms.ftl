act-move = Move
    .also = walk
    .help = On a map: go anywhere you can walk to, for free, before you declare
