"""This folder holds what never changes in play: enums, dice, dates, the tables and the map."""
