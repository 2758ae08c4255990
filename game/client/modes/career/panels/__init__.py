"""Holds the career's side panel, the pages that open over the stage, and their text."""
