"""This folder tests the career's rules, mostly from positions set up by career_positions.py."""
