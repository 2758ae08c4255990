"""Holds the screens of Spanish Main."""
