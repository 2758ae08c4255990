"""This folder holds the rules for the captain, the crew, the specialists and the flagship."""
