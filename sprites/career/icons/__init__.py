"""The icons, and the relief painting that people are drawn in too."""
