"""This package synthesises every effect, ambience and tune. `python -m sounds` bakes them."""
