"""Defines the error that stops the window from opening."""


class NoWindow(Exception):
    """Says why this machine cannot show the game."""
