"""Shows a campaign between its missions, and what comes before and after any mission."""
