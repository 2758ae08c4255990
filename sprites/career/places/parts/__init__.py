"""What places are made of. Sizes are in metres."""
