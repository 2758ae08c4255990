"""Holds the source of the pictures in Golden Age 1718."""
