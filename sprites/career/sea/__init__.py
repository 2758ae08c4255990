"""Ships, the sea, and what lives in it."""
