"""Holds the portraits and the fighting figures."""
