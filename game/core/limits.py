"""Limit what a file may hold. Each limit is far beyond real use, and bounds time and memory."""

from pathlib import Path

BYTES = 64 * 2**20
VALUES = 4_000_000  # in JSON
CHECKPOINT_BYTES = 4 * 2**20  # once decompressed
LOG_BYTES = 256 * 2**20  # of a packed log, once decompressed
TAGS = 1_000_000  # in XML
DEPTH = 64

SQUARES = 250_000
TILES = 1_000_000  # in all of a map's layers, in its tilesets, and under its shapes
OBJECTS = 20_000
CORNERS = 2_000  # of one shape
LINKS = 100  # to other files, from a map and all its sub-maps
PIXELS = 8192 * 8192


def picture_size(picture: Path) -> tuple[int, int] | None:
    """Return the size in an image's header, or None if that cannot be read."""
    import imagesize

    try:
        width, height = imagesize.get(picture) if picture.is_file() else (0, 0)
    except (OSError, ValueError, SyntaxError):
        return None
    return (int(width), int(height)) if min(width, height) > 0 else None


def is_giant(picture: Path) -> bool:
    """Return whether an image's header gives it too many pixels.

    An unreadable image passes, since only scenery is lost with it.
    """
    width, height = picture_size(picture) or (0, 0)
    return width * height > PIXELS
