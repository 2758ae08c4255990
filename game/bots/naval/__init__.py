"""Holds what the bots of Spanish Main and Empires of Sail share."""
