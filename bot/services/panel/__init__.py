"""The panel: a turn by menus and buttons, built from what a game declares."""
