"""Provides the widgets, text and painted materials that every screen is made of."""
