"""Holds the built-in bots. A bot is given a view and the legal actions, and nothing else."""
