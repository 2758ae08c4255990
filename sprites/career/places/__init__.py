"""Holds the backdrops ashore, each of which is rendered as one `Scene`."""
