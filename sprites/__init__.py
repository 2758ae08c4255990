"""The sources of all the art. `python -m sprites` bakes it again."""
