"""Parchment, wood and brass: the widgets that every screen is made of."""
