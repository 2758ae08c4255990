"""Holds the source of all the art. `python -m sprites` bakes it into sprites/sheets and maps/."""
