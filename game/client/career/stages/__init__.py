"""The places where a career is played out. Each draws itself, and acts out events."""
