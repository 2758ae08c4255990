"""Holds the screens of Broadside. The battle itself is shown by `modes.battle`."""
