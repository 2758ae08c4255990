"""This folder holds the immutable state and events of a career, and their wording."""
