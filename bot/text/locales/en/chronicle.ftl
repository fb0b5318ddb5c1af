command-campaign-story = story
    .description = Get this channel's story as a file, to read offline or print

chronicle-not-readable = You may not read this channel's history, so I cannot give you its story.
chronicle-under-way = I am still writing the story that you asked for.
chronicle-begun = 📖 { $queued ->
        [yes] Other stories are being written. Yours will follow…
       *[no] Reading the channel…
    }
chronicle-busy = Other stories took up all the time that Discord allows for an answer. Try again in a few minutes.
chronicle-progress = 📖 Reading the channel: { $posts } posts so far, up to { $day }…
chronicle-part = 📖 Part { $number }
chronicle-ready = 📖 The story so far: { $posts } { $posts ->
        [one] post
       *[other] posts
    }{ $files ->
        [1] . Download the file, and open it in a browser.
       *[other] , in { $files } parts below. Download them, and open them in a browser.
    }
chronicle-nothing = I found no posts here. If there are some, give me the permission Read Message History.
chronicle-failed = { $forbidden ->
        [yes] I may not read this channel's history. Give me the permissions View Channel and Read Message History.
       *[no] Discord stopped answering before the story was finished. Try again.
    }
chronicle-without-intent = This has only the bot's own posts. To get people's too, whoever hosts the bot turns on Message Content Intent in Discord's developer portal, and sets INLINE_ROLLS=true.
chronicle-cut-short = The channel is too long to read in the 15 minutes that Discord allows, so its newest posts are missing.

## In the file

chronicle-subtitle = #{ $channel } · { $span }{ $part ->
        [none] {""}
       *[other] {" "}· part { $part }
    }
chronicle-span = { $first } – { $last }
chronicle-hide-mechanics = Hide the mechanics
chronicle-to-contents = To the contents
chronicle-fights = Fights
chronicle-days = Days
chronicle-fight = ⚔️ Fight { $number }
chronicle-fight-on = Fight { $number } · { $date }
chronicle-forwarded = ↪ Forwarded
chronicle-reply = ↩ In reply to { $name }
chronicle-sticker = Sticker: { $name }
chronicle-votes = { $votes } { $votes ->
        [one] vote
       *[other] votes
    }
chronicle-weekday = { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
chronicle-date = { $day } { chronicle-month }
chronicle-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
