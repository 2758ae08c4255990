"""These are the sounds of a ship under way, and of a ship breaking up."""

from numpy.random import Generator

from sounds import dsp, materials, reverb
from sounds.dsp import Wave
from sounds.materials import bubble, clink, creak, flap, knock, scatter, snap, thump, wash


def _on_deck(*parts: tuple[float, Wave]) -> Wave:
    return reverb.reverberate(dsp.mix(parts), reverb.room(0.7), -10)


def sail(rng: Generator) -> Wave:
    """Return canvas filling and water running along the hull."""
    return _on_deck(
        (0, flap(rng) * 0.4),
        (rng.uniform(0.07, 0.12), flap(rng) * 0.6),
        (0, wash(rng, 0.9, 350, rng.uniform(1800, 2800), 0.22)),
        (0, scatter(rng, lambda: bubble(rng, 500, 2200), 22, 0.15, 0.18) * 0.14),
        (rng.uniform(0.05, 0.25), creak(rng, 0.3, (45, 80), rng.uniform(280, 420)) * 0.2),
    )


def oars(rng: Generator) -> Wave:
    """Return two strokes, each with a knock at the thole pins and a swirl of water."""
    parts = []
    for at in (0, rng.uniform(0.6, 0.68)):
        parts += [
            (at, knock(rng, rng.uniform(190, 240), 0.025) * 0.6),
            (at + 0.03, creak(rng, 0.28, (60, 110), 380) * 0.3),
            (at + 0.05, wash(rng, 0.55, 300, 2400, 0.14) * 0.8),
            (at, scatter(rng, lambda: bubble(rng, 350, 1900), 26, 0.14, 0.12) * 0.3),
        ]
    return _on_deck(*parts)


def splash(rng: Generator) -> Wave:
    """Return something large going into the sea."""
    return _on_deck(
        (0, materials.splash(rng, rng.uniform(1.3, 1.6))),
        (0, dsp.burst(rng, 70, 500, 0.14, 0.015) * 0.7),
        (0, scatter(rng, lambda: bubble(rng, 170, 700), 24, 0.25, 0.3) * 0.22),
    )


def ram(rng: Generator) -> Wave:
    """Return two hulls meeting, and grinding along each other."""
    blow = dsp.mix(
        [
            (0, knock(rng, rng.uniform(62, 78), 0.14)),
            (0.04, knock(rng, rng.uniform(130, 170), 0.08) * 0.8),
            (0, dsp.burst(rng, 120, 1400, 0.13)),
            (0, scatter(rng, lambda: snap(rng), 70, 0.01, 0.2) * 0.7),
        ]
    )
    return _on_deck(
        (0, dsp.saturate(blow, 2.4)),
        (0.15, creak(rng, 1.0, (70, 24), 140) * 0.6),
        (0.2, wash(rng, 1.3, 300, 3000, 0.3) * 0.25),
    )


def mast_fall(rng: Generator) -> Wave:
    """Return a mast cracking, groaning over through its rigging, and crashing down."""
    lands = rng.uniform(0.75, 0.85)
    crash = dsp.mix(
        [
            (0, knock(rng, 90, 0.08)),
            (0.07, knock(rng, 160, 0.05) * 0.6),
            (0, scatter(rng, lambda: snap(rng), 26, 0, 0.09) * 0.6),
        ]
    )
    return _on_deck(
        (0, dsp.saturate(scatter(rng, lambda: snap(rng), 22, 0, 0.04), 2) * 0.9),
        (0.04, creak(rng, lands, (22, 95), rng.uniform(170, 230)) * 0.7),
        (0, scatter(rng, lambda: snap(rng), 14, 0.25, 0.18) * 0.4),
        (0.3, wash(rng, 0.7, 250, 1800, 0.42) * 0.35),
        (lands, dsp.saturate(crash, 2)),
        (lands + 0.08, materials.splash(rng, 1.0) * 0.5),
    )


def sinking(rng: Generator) -> Wave:
    """Return a hull groaning as the sea pours in, then the last of its air coming up."""
    return _on_deck(
        (0, creak(rng, 1.3, (55, 20), 110) * 0.8),
        (0.8, creak(rng, 1.3, (34, 14), 82) * 0.7),
        (0, scatter(rng, lambda: snap(rng), 14, 0.1, 0.4) * 0.4),
        (0, wash(rng, 3.0, 50, 420, 0.9)),
        (0.1, wash(rng, 2.7, 400, 4000, 0.9) * 0.6),
        (1.5, thump(90, 42, 0.2) * 0.35),
        (0, scatter(rng, lambda: bubble(rng, 110, 520), 60, 1.1, 0.55) * 0.35),
        (0, scatter(rng, lambda: bubble(rng, 500, 2400), 110, 1.3, 0.55) * 0.12),
    )


def grapnel(rng: Generator) -> Wave:
    """Return a line whirring out, an iron hook biting, and the rope taking the strain."""
    bites = rng.uniform(0.2, 0.26)
    return _on_deck(
        (0, wash(rng, 0.3, 700, 2600, 0.16) * 0.45),
        (bites, clink(rng, rng.uniform(750, 950), 0.05) * 0.8),
        (bites, knock(rng, 210, 0.03) * 0.8),
        (bites + 0.08, clink(rng, rng.uniform(950, 1200), 0.03) * 0.4),
        (bites + 0.12, creak(rng, 0.42, (60, 170), 460) * 0.45),
    )


def hammer(rng: Generator) -> Wave:
    """Return a spike driven home in three blows, each a little higher."""
    parts = []
    for blow in range(3):
        at = blow * rng.uniform(0.18, 0.2)
        parts += [
            (at, knock(rng, rng.uniform(230, 260), 0.028)),
            (at, clink(rng, 1250 * 1.09**blow, 0.018) * 0.45),
        ]
    return _on_deck(*parts)


def bell(rng: Generator) -> Wave:
    """Return two strokes of the ship's bell."""
    stroke = dsp.mix([(0, materials.bell(880, 0.36)), (0, dsp.burst(rng, 2000, 8000, 0.002) * 0.3)])
    return _on_deck((0, stroke * 0.8), (0.25, stroke))
