"""What a landing party sees on its map."""
