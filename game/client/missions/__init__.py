"""Shows a mission on any game's screen: its objectives, its marks, its news and its dialogue."""
