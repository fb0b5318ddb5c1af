map-note-reached = 🔒 { $channel }: отряд увидел клетку { $cell } с вашей заметкой. { $text }
