"""Holds the icons, and the 2D relief canvas that they and the people are painted on."""
