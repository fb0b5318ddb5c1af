## Private channels and a split party

in-another-channel = **{ $who }** is in another channel.
request-left-out = Not asked, because they are in another channel: **{ $who }**. Name them in `who` to ask them too.
request-all-elsewhere = The whole party is in other channels: **{ $who }**. Ask there, or name them in `who`.
loot-left-out = Not looted, since they are not down: **{ $who }**.
loot-nobody-down = None of them is down: **{ $who }**. To loot one who is still standing, name them alone.
npcs-renumbered = Renumbered, so that players see no gap: { $names }.
npc-renumbered = { $old } → **{ $new }**
unseen-by-players = Players do not see this
posted-elsewhere = This is posted in { $channel }, where it was played.
footer-undone-unseen = undone
