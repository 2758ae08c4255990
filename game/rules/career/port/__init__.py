"""This folder holds the business done in Nassau, at the stash and haven, and by agents in towns."""
