"""This folder upgrades careers saved in an earlier format, with one module for each format."""
