"""Ships of the naval rules on screen, for any game that has them."""
