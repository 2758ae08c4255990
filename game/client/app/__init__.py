"""Holds the frame loop, the window, and the base classes and protocols that screens build on."""
