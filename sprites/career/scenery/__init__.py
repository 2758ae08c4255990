"""Holds the tiles and buildings on a landing party's map."""
