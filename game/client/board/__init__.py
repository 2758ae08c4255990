"""A board as a painted sea chart, for any mode."""
