"""This folder holds the game's entry points, the order of a day, random events and the pardon."""
