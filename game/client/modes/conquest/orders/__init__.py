"""Keeps standing orders and plans how they are carried out. Nothing here needs a window."""
