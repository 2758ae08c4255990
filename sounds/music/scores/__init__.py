"""These are the compositions. `sounds.music.notation` explains how they are written."""
