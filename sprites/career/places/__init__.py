"""Whole scenes ashore, each set on a stage."""
