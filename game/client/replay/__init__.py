"""Going back over a game."""
