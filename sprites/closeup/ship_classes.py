"""Define each class of ship as it is seen from the side.

These are taller than the board's ships, which are stubby so that they are distinct from above.
"""

from sprites.ship_builder import Mast, ShipSpec

SHIP_CLASSES = {
    "sloop": ShipSpec(
        length=0.74, beam=0.2, decks=((0.26, 0.105), (1.0, 0.076)), ports=4, jib=True,
        masts=(Mast(0.6, 0.84, 0, 0.5),),
    ),
    "schooner": ShipSpec(
        length=0.86, beam=0.21, decks=((0.22, 0.105), (1.0, 0.076)), ports=5, jib=True,
        masts=(Mast(0.73, 0.78, 0, 0.28), Mast(0.37, 0.88, 0, 0.41)),
    ),
    "caravel": ShipSpec(
        length=0.78, beam=0.22, decks=((0.3, 0.15), (1.0, 0.08)), ports=3,
        masts=(Mast(0.22, 0.64, 0, 0.26), Mast(0.66, 0.84, 0, 0.34)),
    ),
    "carack": ShipSpec(
        length=0.78, beam=0.3, decks=((0.3, 0.19), (0.74, 0.11), (1.0, 0.18)), ports=4,
        masts=(Mast(0.18, 0.68, 0, 0.24), Mast(0.56, 0.92, 2, 0.54)),
    ),
    "brigantine": ShipSpec(
        length=0.9, beam=0.23, decks=((0.25, 0.122), (1.0, 0.086)), ports=7, jib=True,
        masts=(Mast(0.66, 0.9, 3, 0.43), Mast(0.35, 0.91, 0, 0.41)),
    ),
    "fluyt": ShipSpec(
        length=0.92, beam=0.3, decks=((0.15, 0.2), (0.32, 0.155), (0.8, 0.104), (1.0, 0.135)),
        ports=4,
        masts=(Mast(0.17, 0.68, 0, 0.24), Mast(0.8, 0.76, 2, 0.35), Mast(0.49, 0.88, 2, 0.43)),
    ),
    "frigate": ShipSpec(
        length=1.04, beam=0.25, decks=((0.3, 0.148), (0.82, 0.102), (1.0, 0.125)), ports=10,
        jib=True,
        masts=(Mast(0.2, 0.83, 3, 0.34), Mast(0.77, 0.93, 3, 0.39), Mast(0.48, 1.03, 3, 0.44)),
    ),
    "galleon": ShipSpec(
        length=1.04, beam=0.3, decks=((0.15, 0.27), (0.33, 0.2), (0.78, 0.125), (1.0, 0.18)),
        ports=8,
        masts=(
            Mast(0.08, 0.7, 0, 0.18), Mast(0.28, 0.84, 2, 0.3), Mast(0.83, 0.9, 2, 0.36),
            Mast(0.55, 1.04, 2, 0.48),
        ),
    ),
    "man-of-war": ShipSpec(
        length=1.14, beam=0.3, decks=((0.16, 0.245), (0.36, 0.2), (0.8, 0.158), (1.0, 0.185)),
        ports=12, jib=True,
        masts=(
            Mast(0.07, 0.8, 2, 0.22), Mast(0.88, 0.9, 3, 0.29), Mast(0.27, 0.97, 3, 0.32),
            Mast(0.69, 1.02, 3, 0.34), Mast(0.48, 1.1, 3, 0.4),
        ),
    ),
}  # fmt: skip
