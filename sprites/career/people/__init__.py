"""Portraits and fighting figures."""
