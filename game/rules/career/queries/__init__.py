"""This folder holds read-only forecasts for the screen and the bots: odds, deadlines and perils."""
