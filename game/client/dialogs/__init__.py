"""Holds the dialogs that all games share."""
