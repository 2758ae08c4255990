"""This folder holds the rules for stories, contracts, perks and starts, and their outcomes."""
