"""Holds what all the client builds on: the clock, input, pictures and noise."""
