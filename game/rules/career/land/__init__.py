"""This folder holds the rules for raids on towns, treasure hunts and attacks on the haven."""
