"""The screen for Pirates' Raid."""
