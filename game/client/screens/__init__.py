"""The menus and dialogs that all games share."""
