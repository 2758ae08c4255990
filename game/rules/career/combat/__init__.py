"""This folder holds the rules for gunnery, boarding, hand-to-hand fighting and the spoils."""
