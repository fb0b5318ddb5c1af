## The program

play-cli-file = a script: a file of lines to play
play-cli-web = open the table in a browser
play-cli-language = the campaign's language (default: ru)
play-cli-game = the game: { $games }, or a game file (default: the first)
play-not-installed = The local table needs the play extra. In the project's folder, run `make play` or `pip install ".[play]"`; if you installed a built package, install it again with `[play]` after its name: `pip install "rentgen-bot[play]"`.
play-stopped =
    { $source }, line { $number }: { $line }
    { $reason }
play-web-address =
    The table is at { $address }
    Press Ctrl+C to stop.

## The table

play-campaign = Trial game
play-channel = game
play-gm = GM
play-welcome =
    {"**"}The local table: { $game }.** The real bot, without Discord. Nothing is kept after you leave.
    Seats: { $seats }. NPCs: { $npcs }.
    Your seat is { $seat }. Try:
    { $commands }
play-first-words =
    `press Details` presses a button, and `seat GM` makes you the GM.
    `help` lists the rest, and `quit` leaves. Tab completes commands and names.
play-web-words = Tap a line above, or `/` below for the list of commands. Change seats and channels at the top, where `⋯` makes private channels, skips time and restarts the bot.
play-web-attach = To attach a file, press 📎.
play-web-choose-file = Choose a file
play-web-seat = Seat
play-web-channel = Channel
play-web-actions = Channels, time and restart
play-web-no-file-option = This command takes no file. Press × to drop it.
play-web-terminal-only = `{ $word }` works only in the terminal and in scripts.
play-web-channel-gone = This seat can no longer view that channel, so nothing was sent.
play-web-word-mistake =
    { $reason }
    If you meant a story post, put `>` before it.
play-web-nothing-chosen = Nothing
play-web-line = A post or a /command
play-web-commands = Commands
play-web-clear = Clear
play-web-send = Send
play-web-cancel = Cancel
play-web-done = Done
play-web-busy = The bot is thinking…
play-web-closed = The table does not answer. If its program is still running, reload this page.
play-web-post-long = A post holds { $limit } characters. Send it in parts.
play-web-post-gone = That message has been deleted.
play-help =
    `/command option:value` — a command of the bot; `/help` lists them. The first option needs no name: `/roll 2d6`.
    `> text` — a story post; dice in it are written `[[1d20+3]]`.
    `# text` — a comment.
    { $words }
play-private = only you can see this
play-edited = edited
play-attachment = File { $name }, { $size } { $size ->
        [one] byte
       *[other] bytes
    }. To keep it: `save`
play-picture = A picture. To open it: `view`
play-form-opened = This is a form. `fill 1 text` fills its first box, and doing so again adds a line. For a list, name the items; for a tick, write `yes` or `no`. `submit` sends it.
play-editing = Esc, then Enter, to finish
play-seats = Seats: { $names }.
play-readers = #{ $name } is seen by: { $names }. `invite NAME` adds a seat.
play-no-access = 🔒 No access
play-saved = Saved as { $path }
play-waited = That time has passed on the bot’s clock. Game time moves with `/time advance`.
play-restarted = The bot has restarted on the same database.

## The table's own words

play-word-seat = seat
    .argument = NAME
    .help = become the GM or a player
play-word-press = press
    .argument = LABEL
    .help = press the newest such button; with #12 after it, that of entry #12
play-word-pick = pick
    .argument = ITEM, ITEM
    .help = choose from the newest menu
play-word-fill = fill
    .argument = NUMBER TEXT
    .help = write a line in a box of the form; with no text, edit the whole box
play-word-submit = submit
    .help = send the form
play-word-save = save
    .argument = FILE
    .help = write the newest attachment to disk
play-word-view = view
    .help = open the newest picture
play-word-channel = channel
    .argument = NAME
    .help = go to another channel, or make one
play-word-thread = thread
    .argument = NAME
    .help = go to a thread, or start one in this channel
play-word-private = private
    .argument = channel|thread NAME
    .help = make a channel or a thread that only this seat and the GM see
play-word-invite = invite
    .argument = NAME, NAME
    .help = let seats into this private channel or thread
play-word-dismiss = dismiss
    .argument = NAME, NAME
    .help = take seats out of it
play-word-wait = wait
    .argument = SPAN
    .help = skip real time, for reminders and deadlines: 24h
play-word-restart = restart
    .help = restart the bot on the same database
play-word-game = game
    .argument = NAME
    .help = start afresh with another game, or with a game file
play-word-language = language
    .argument = ru|en
    .help = start afresh in another language
play-word-expect = expect
    .argument = TEXT
    .help = stop a script unless the last reply has this text
play-word-absent = absent
    .argument = TEXT
    .help = stop a script if the last reply has this text
play-word-help = help
    .help = show this list
play-word-quit = quit
    .help = leave the table

## Mistakes

play-line-unknown = I don't know “{ $text }”.{ $suggestion ->
        [none] {""}
       *[other] {" "}Did you mean “{ $suggestion }”?
    } The bot's commands begin with `/`, and a story post with `>`; `help` lists the rest.
play-command-unknown = There is no command /{ $command }.{ $suggestion ->
        [none] {""}
       *[other] {" "}Did you mean /{ $suggestion }?
    } `/help` lists them.
play-subcommand-needed = /{ $command } needs one of these after it: { $names }.
play-option-unknown = This command has no option “{ $option }”.{ $names ->
        [none] {""}
       *[other] {" "}It has: { $names }. If that is part of a value, put the whole value in "quotes".
    }
play-option-repeated = The option “{ $option }” is given twice. Keep one.
play-option-needed =
    The option “{ $option }” is missing. Write it like this: `{ $usage }`
    “{ $option }” — { $about }
play-text-stray = I can't tell which option “{ $text }” is for. Write `option:value`.
play-value-among = “{ $text }” is not valid for “{ $option }”. Choose from: { $names }.
play-value-whole = “{ $option }” needs a whole number, not “{ $text }”.
play-value-number = “{ $option }” needs a number, such as 1.5, not “{ $text }”.
play-value-low = “{ $option }” must be at least { $limit }.
play-value-high = “{ $option }” must be at most { $limit }.
play-value-long = The text of “{ $option }” is too long. The limit is { $limit } characters.
play-story-length = After `>`, write a post of up to { $limit } characters.
play-word-usage = Write it like this: `{ $usage }`.
play-seat-unknown = There is no seat “{ $text }”. The seats are: { $names }.
play-channel-unknown = There is no channel “{ $text }”. There are: { $names }. `channel NAME` makes a new one.
play-channel-closed = #{ $name } is closed to { $seat }. Someone who is in it can write `invite` and that name.
play-channel-open = #{ $name } exists, and is not private. Choose another name.
play-channel-not-private = #{ $name } is not private, so there is nobody to let in or take out. `private channel NAME` makes one that is.
play-channel-nameless = A channel needs a name.
play-private-usage = Write `private channel NAME` or `private thread NAME`.
play-box-too-many = “{ $label }” takes at most { $limit }.
play-button-unknown = This seat sees no button “{ $text }”.{ $names ->
        [none] {""}
       *[other] {" "}It sees: { $names }.
    }
play-label-unclear = “{ $text }” could be any of: { $names }. Write more of it.
play-no-menu = This seat sees no menu. For a button, write `press LABEL`.
play-pick-unknown = The menu has no item “{ $text }”. It has: { $names }.
play-no-form = No form is open. `/sheet new` opens one, for example.
play-box-unknown = After `fill`, give the number of a box, from 1 to { $count }.
play-box-needed = The box “{ $label }” is required: `fill { $number } text`.
play-no-attachment = This seat sees no attachment. `/sheet export` sends one, for example.
play-no-picture = This seat sees no picture. `/odds 2d6` draws one, for example.
play-file-unreadable = Cannot read the file { $path }. Check its path and permissions.
play-file-unwritable = Cannot write the file { $path }. Check that its folder exists and may be written to.
play-file-exists = The file { $path } already exists. Name another: `save FILE`.
play-discord-refuses = Discord would not allow this: { $reason }
play-not-shown = The last reply does not have “{ $text }”.
play-shown = The last reply has “{ $text }”, which it should not.
