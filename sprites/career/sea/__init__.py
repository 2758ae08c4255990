"""Holds the ships, seas and kraken of the fight scene."""
