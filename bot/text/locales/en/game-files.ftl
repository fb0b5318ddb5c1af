command-campaign-rules = rules
    .description = GM: get or replace the file of your own game
    .file-description = The new game file; without it, you get the present one
parameter-rules = rules
    .description = For your own game: its YAML file

rules-file-needed = Your own game needs its file: attach it as `rules`. `/help` has a short example.
rules-file-not-wanted = { $game } is built in and takes no file. To play your file, choose `system:own`.
rules-built-in = { $game } is built in and has no file. Its house rules are in `/campaign set`.
rules-examples-not-run = The examples in the file were not run. { $cause }
rules-present = The rules of **{ $game }** as they stand. Edit the file, and send it back with `/campaign rules`.
rules-replaced =
    📘 **The rules of { $game } have changed.**
    { $changes ->
        [none] Only the file's comments or layout differ.
       *[other] { LINES($changes) }
    }
channel-is-category = { $channel } is a category, where nobody posts. Link each of its channels instead; their threads come with them.

help-title-own = Your own game
help-own =
    Write your rules in one YAML file, and they get sheets, fights, the panel, the map, odds and undo. This is a whole game:
    ```yaml
    game: Brawl
    stats: {"{"}might: 2{"}"}
    pools: {"{"}hp: 8 + might{"}"}
    health: hp
    attack:
    {"  "}punch:
    {"    "}steps:
    {"      "}- roll: {"{"}damage: 1d6{"}"}
    {"      "}- hurt: damage + actor.might
    ```
    Start it with `/campaign create`, choosing `system:own` and attaching the file as `rules`. `/campaign rules` gives the file back, or replaces it. The ready games (Fantasy d20, Heist, Horror d100 and Wasteland) are such files: pick one as `system`, and change it as you like. The full guide is `docs/own-games.md` in the bot's source.
help-not-written = By the GM's rules

## Questions and shared pools

menu-answer = Choose an answer
button-amount = Amount…
amount-title = How much?
amount-box = From { $low } to { $high }
shared-pools = 👥 { $pools }
shared-pool = { CAP($name) } **{ $now }**/{ $most }
shared-pool-set = 👥 { CAP($name) }: { $old } → **{ $new }**
