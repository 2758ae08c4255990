"""Holds the screens of Pirates' Raid."""
