work-stopped = The calculation was interrupted. Nothing has changed; try again.
work-too-large = That needs more than { $megabytes } MB of memory, which is all that one task may take. Nothing has changed. If it is a file, split it or make it smaller.
picture-not-drawn = ⚠️ I could not draw the picture just now. Try again in a minute.
too-many-own-characters = A player may have { $limit } characters in a campaign, archived ones included, and this would make { $count }. Nothing has changed. The GM can add more for you.
sheet-too-many-entries = The lists in this file (things, weapons, wounds and so on) have more than { $limit } entries in all, which is the most that I read at once. Split the file.
picture-webp-unreadable = That picture is too large or damaged: a WebP may have at most { $millions } megapixels. Make it smaller, or save it as JPEG or PNG.

permissions-lacking = ⚠️ I lack permissions in this channel
permissions-advice = { $names }. Commands work, but without these the fight tracker, reminders or rolls in posts may not. Whoever manages the channel can grant them to { $bot } under Edit Channel → Permissions.
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-manage-webhooks = Manage Webhooks
