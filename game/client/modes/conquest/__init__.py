"""Holds the screens of Empires of Sail."""
