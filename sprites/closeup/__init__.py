"""Bake the ships and backdrops of the battle close-up."""
