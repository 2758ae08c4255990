"""Turns the career's legal actions into cards, buttons and dials."""
