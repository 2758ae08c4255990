"""Holds the side panel of Empires of Sail, its dialogs, and their text."""
