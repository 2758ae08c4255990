"""This folder holds the rules for voyages, the weather and meeting other ships."""
