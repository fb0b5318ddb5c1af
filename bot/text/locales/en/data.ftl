## Commands

command-campaign-export = export
    .description = GM: download the whole campaign as one file

command-campaign-import = import
    .description = Restore a campaign from a file in this channel, as its GM
    .file-description = A file from /campaign export

command-campaign-erase = erase
    .description = GM: delete the campaign for good, after confirming

command-verify = verify
    .description = Check that the dice are fair

command-verify-show = show
    .description = Post the keys’ commitments and how the dice have fallen

command-verify-reveal = reveal
    .description = GM: reveal the key, so that its dice can be recomputed, and start a new one
    .hidden-description = Reveal the key of the secret rolls: everyone will see them

command-verify-journal = journal
    .description = Download the campaign’s dice, to check them yourself

## Archives

campaign-exported =
    The archive of **{ $name }**. Characters: { $characters }; journal entries: { $entries }.
    It holds NPCs’ sheets and secret rolls, so keep it from the players. `/campaign import` restores it.
    Unrevealed keys are not included: if you are moving, use `/verify reveal` first, or the latest dice cannot be checked there.
export-drops-questions = ⚠️ Open questions ({ $count }) are not carried over. Answer them (`/gm resolve`), and export again.
export-one-channel = ⚠️ Play is going on in several channels, or in a private one (fights: { $fights }; maps: { $maps }; shops: { $shops }). After an import, play continues in one open channel: the other fights end, the other shops close, and the other maps are kept as saved maps.
export-too-large = The archive is over { $megabytes } MB, which Discord will not take. Ask whoever hosts the bot to run `rentgen export { $campaign } campaign.jsonl.gz`. `rentgen import` restores such a file.
campaign-imported =
    📖 The campaign **{ $name }** goes on here. The game is { $game }, and { $gm } is its GM. Characters: { $characters }; journal entries: { $entries }.
    Other channels, the crit channel and open questions are not carried over.
import-ended-fights = A channel holds one fight, so { $count ->
        [one] the other one has
       *[other] the other { $count } have
    } ended.
archive-foreign = This is not a Rentgen file. Use one from `/campaign export`; character sheets go to `/sheet import`.
archive-only-dice = This file holds only the dice from `/verify journal`. To restore a campaign, use one from `/campaign export`.
archive-newer = A newer release of Rentgen wrote this file. The bot must be updated to open it.
archive-truncated = The file is cut short, or was corrupted on its way. Download it again.
archive-damaged = The file is damaged or has been edited: the fault is on line { $line }{ $place ->
        [none] {""}
       *[other] {" "}({ $place })
    }. Use the original, or export it again.
archive-too-large = The file is too large, or unpacks to too much. For the real archive of a large campaign, ask whoever hosts the bot to run `rentgen import`.

## Erasing

erase-warning =
    Erase **{ $name }** for good? Every character ({ $characters }), the whole journal (entries: { $entries }), the settings and the dice keys will be deleted. This cannot be undone.
    `/campaign export` keeps a copy, and `/campaign close` ends play without deleting anything.
button-erase = Erase for good
campaign-erased = 🗑 { $gm } has erased the campaign **{ $name }**. The messages in the channel stay.
erased-meanwhile = The campaign was erased meanwhile.

## Verifiable dice

verify-title = Checking the dice
verify-how = Every die is computed from a key whose commitment is posted beforehand. Once the GM reveals the key (`/verify reveal`), anyone can recompute its dice: `/verify journal`. Whoever hosts the bot knows the key.
keys-committed =
    .detail = { key-commitments }
key-commitments =
    🔒 Commitment to the key of open rolls: { $open }
    🔒 Of secret rolls: { $hidden }
key-past =
    { $hidden ->
        [yes] Secret
       *[no] Open
    } rolls #{ $first }–#{ $last }. Commitment: { $commitment }
    { $secret ->
        [none] The key stayed where the campaign was exported from.
       *[other] 🔓 Key: { $secret }
    }
keys-older = Earlier keys ({ $count }) are in the file from `/verify journal`.
key-revealed =
    🔓 The key of { $hidden ->
        [yes] secret
       *[no] open
    } rolls #{ $first }–#{ $last } is revealed: { $secret }
    Its commitment: { $commitment }
    🔒 Commitment to the new key: { $next }
    To recompute the dice: `/verify journal`.
reveal-with-questions = A key cannot be revealed while a question is open ({ $entries }): its action is not over. Wait for the answer, or give it yourself: `/gm resolve`.
tally-title = d{ $sides }: { $count } { $count ->
        [one] roll
       *[other] rolls
    }
tally-expected = A fair die would average { $whole }{ $tenths ->
        [0] {""}
       *[other] .{ $tenths }
    } in each row.
tally-spread = A fair die is at least this uneven { $percent ->
        [0] under 1%
       *[other] { $percent }%
    } of the time.
tally-too-few = There are too few rolls to judge yet.
dice-file = The campaign’s dice: all the open ones, and the secret ones whose key is revealed. To check them: { $name }.{ $revealed ->
        [yes] {""}
       *[no] {" "}They cannot be recomputed until the GM reveals a key (`/verify reveal`).
    }
dice-file-too-large = The dice file is over { $megabytes } MB, which Discord will not take. Whoever hosts the bot can export the campaign (`rentgen export { $campaign } campaign.jsonl.gz`) and check it with `rentgen verify`.

## The program

cli-verify-file = a file from /verify journal or /campaign export
audit-heading = Campaign “{ $name }”, journal entries: { $entries }. Compare these commitments with those posted in the channel:
audit-key = { $commitment }  { $hidden ->
        [yes] secret
       *[no] open
    } rolls from #{ $first }: { $state ->
        [revealed] the key matches
        [false] THE KEY DOES NOT MATCH
       *[sealed] not revealed
    }
audit-mismatch = Entry #{ $entry }, d{ $sides } ({ $purpose }): the file says { $face }, { $expected ->
        [none] which could not have been rolled
       *[other] but the key gives { $expected }
    }.
audit-counts = Dice recomputed: { $checked }. Supplied by a GM: { $given }. Not yet checkable: { $unrevealed }.
audit-passed = Every recomputed die matches.
audit-nothing-checked = There is nothing to recompute yet. Ask the GM to reveal a key (/verify reveal), and download the file again.
audit-failed = VERIFICATION FAILED. Dice that do not match: { $dice }; keys: { $keys }.

cli-backup-file = a new SQLite file
backup-written = The backup is in { $file }. It holds unrevealed dice keys, so keep it private.
cli-copy-url = an empty database, such as postgresql://user:password@host/rentgen
copy-not-empty = The database { $database } is not empty, and has been left as it was. Create a new one and name that.
copy-done = Everything is copied to { $database }. Campaigns: { $campaigns }; journal entries: { $entries }. Now set DATABASE_URL to it.
cli-export-campaign = the campaign’s number, or the id of any of its channels
cli-export-file = a new file, such as campaign.jsonl.gz
export-no-campaign = No campaign has the number { $number }, or a channel with that id. Copy the channel’s id in Discord (with Developer Mode on).
export-written = The campaign “{ $name }” is written to { $file }. Journal entries: { $entries }.
cli-import-file = a file from rentgen export or /campaign export
cli-import-server = the id of the Discord server
cli-import-channel = the id of a channel with no open campaign
cli-import-gm = the id of the user who will be its GM
import-other-server = That channel is on the server { $server }. Check --server and --channel.
import-overtaken = Another campaign began in that channel meanwhile. Choose another channel.
import-done = The campaign “{ $name }” is restored as number { $number }. The bot will announce it in the channel.

data-bad-id = “{ $text }” is not an id, which has only digits
data-bad-url = That is not the URL of a database. Write sqlite:///data/rentgen.db or postgresql://user:password@host/rentgen.
data-nothing-stored = There is no Rentgen database at { $database }. Run this from the bot’s folder, or check DATABASE_URL.
data-newer-database = A newer release of Rentgen wrote the database, which has been left as it was. Update the bot.
data-no-driver = PostgreSQL needs its driver: pip install "rentgen-bot[postgres]".
data-failed = It failed: { $reason }. Check the database’s address, the permissions and the free space.
data-file-exists = { $file } exists, and has been left as it was. Choose another name.
data-cannot-read = Could not open { $file }: { $reason }.
import-map-name = Imported map { $number }
import-saved-maps = The maps of other channels ({ $count }) are now saved maps. `/map list` shows them, and `/map load` lays one out.
import-lost-maps = Maps of other channels are left out: { $count }.
data-damaged = The copy of { $database } failed its check ({ $reason }), and was not kept. Run: rentgen doctor

## Restoring

cli-restore-file = a file from rentgen backup, or one from the folder backups
restore-done = { $file } is restored. Start the bot: it will give every campaign new dice keys.{ $kept ->
        [none] {""}
       *[other] {" "}The database that it replaced is kept as { $kept }.
    }
data-bot-running = The bot is running on this database. Stop it, and run this again.
restore-unusable = { $file } is damaged, or is not a backup of Rentgen’s. Nothing has changed. Try an earlier backup; a campaign’s archive goes to rentgen import.
keys-renewed =
    🔑 The bot’s data was restored from a copy, or moved. The last entry that it has is #{ $entry }: anything played after that is lost, and those numbers will be used again. The dice have new keys.
    { key-commitments }
earlier-key-revealed =
    🔓 The earlier key of rolls #{ $first }–#{ $last } is revealed: { $secret }
    Its commitment: { $commitment }

## The host’s list of campaigns

campaigns-none = There are no campaigns.
campaigns-server = Server { $server }{ $gone ->
        [none] {""}
       *[other] , which removed the bot (noticed on { $gone })
    }
campaigns-line = { $number }  { $name }{ $closed ->
        [yes] {" "}(closed)
       *[no] {""}
    }; journal entries: { $entries }{ $played ->
        [none] {""}
       *[other] , the last on { $played }
    }
cli-erase-server = erase every campaign and macro of this server instead
cli-erase-yes = do not ask for confirmation
erase-confirm = Erase for good? Type “yes”:
erase-declined = Nothing was erased.
erase-done = Campaigns erased: { $count }. Backups hold them until they are deleted.

## Quotas

undo-picture-gone = The map is back without its picture: only the last few replaced pictures are kept.
quota-campaign = There is no room for this file: a campaign may keep { $megabytes } MB of pictures, random tables and game files. Remove a map or a random table that you no longer need, and try again.
quota-server = There is no room for this: a server’s campaigns may together keep { $megabytes } MB of pictures, random tables and game files. Export and erase a campaign that is over, and try again.
