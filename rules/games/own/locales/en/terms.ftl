act-move = Move
    .also = walk
    .help = Move on the map, as far as your speed allows
# The same, where the game has a `move` of its own.
act-on-foot = Walk
    .help = Move on the map, as far as your speed allows

weapon-fists = bare hands
    .also = unarmed, fist
weapon-sample = Blade

weapon_field-damage = damage
weapon_field-range = range

field-stats = stats
    .also = attributes, characteristics
field-pools = pools

kind-pool = pool
kind-attribute = stat
kind-check = stat
kind-location = table or location

topic-game = The game
topic-sheet = The sheet
    .also = stats, pools
topic-actions = Actions
    .also = attacks, treatments
topic-conditions = Conditions
topic-tables = Critical tables
    .also = crits

act-pick_up = Pick up
    .help = Pick up a weapon that was dropped
field-features = features
    .also = talents, traits
field-full_health = full health
    .also = max hp, max health
field-innate = natural
field-rested = rested
field-rest_balance = rest today
any_word-general = general
kind-word = word
kind-feature = feature
topic-features = Features
    .also = talents, traits
