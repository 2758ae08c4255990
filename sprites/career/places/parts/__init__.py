"""Holds the models and textures that the scenes share. Sizes are in metres."""
