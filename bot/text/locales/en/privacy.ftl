command-privacy = privacy
    .description = What the bot stores about you

command-privacy-show = show
    .description = See what the bot stores about you, on every server

command-privacy-forget = forget
    .description = Remove your data from the bot on every server, after confirming

privacy-title = What is stored about you
privacy-nothing = Nothing is stored about you.
privacy-macros = **Macros** ({ $count }): { $names }
privacy-campaign = **{ $name }**
privacy-gm = • You are its GM
privacy-characters = • Characters ({ $count }): { $names }
privacy-notes = • Sheets with your notes: { $count }
privacy-entries = • Journal entries with your Discord id: { $count }
privacy-records = • { $part ->
        [absence] When your absence ends
        [macros] Macros that came with the campaign’s archive
        [panel] Your last choices in the panel
       *[other] Drafts and other records of yours: { $count }
    }
privacy-more = -# The bot keeps neither your name nor the text of your posts. To remove all of this: `/privacy forget`.
privacy-warning =
    Remove your data on **every server** that has this bot? This cannot be undone.
    • Your macros, drafts and the notes on your sheets are deleted.
    • Your characters stay in their campaigns with no player. To keep a copy first: `/sheet export`.
    • Your Discord id is taken out of the journals.
    • You are no longer a GM anywhere. Someone who manages the server can name another: `/campaign gm`.
button-forget = Forget me for good
privacy-forgotten = Your data is removed. Messages in Discord stay, and the host’s backups keep the data until they are deleted. If you play again, new data will be stored.
