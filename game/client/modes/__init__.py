"""Holds each game's own screens, and the table that lists the games."""
