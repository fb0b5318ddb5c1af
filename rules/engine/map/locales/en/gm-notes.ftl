map-note-reached = 🔒 The party in { $channel } has come in sight of your note at { $cell }: { $text }
