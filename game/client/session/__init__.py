"""Keeps what outlasts a screen: the players, saves, settings, records and the bots' process."""
