"""A score gives tunes, chords and a form. Parts are written from it, played and mixed."""
