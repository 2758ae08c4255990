"""Render models whose colours the game chooses, as the layers that `layers.dyed` composes.

A dyed point keeps its brightness in its red and green channels. Its blue channel is negative, with
a bit set for each mask that covers the point. A builder that takes only plain colours can paint
with `DYE` and `INK` instead, and pass its model through `from_paint`.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from game.client.base.layers import Layer
from game.client.base.noise import Array, ramp
from sprites.liveries import EMBLEMS
from sprites.modelling import PointCloud, rgb
from sprites.output import cropped
from sprites.pictures import rgb_surface, rgba_surface
from sprites.renderer import Renderer, box_blur, composite

DYE, INK = "#ff00ff", "#00ffff"

_BITS = {name: 2 << bit for bit, name in enumerate(("planks", "band", *EMBLEMS))}
_SHEEN = 0.07  # undyed light, so that black cloth still shows its folds
_SHADOW = 0.26
_MASK_LEVELS = 5


def dyed(masks: Mapping[str, Any], like: Array) -> Array:
    """Return colours, of the shape of `like`, that are dyed and lie under each mask where true."""
    bits = sum((mask * _BITS[name] for name, mask in masks.items()), np.ones(like.shape))
    return np.stack([np.ones(like.shape), np.ones(like.shape), -bits], -1)


def darkened(colours: Array, tone: Array) -> Array:
    """Multiply colours, dyed or not, by their brightness in `tone`."""
    return np.where(colours < 0, colours, colours * tone[..., None])


def painted(model: PointCloud, mask: str, colour: str) -> PointCloud:
    """Return the model with a plain colour, in place of dye, under that mask."""
    under = -model.colours[:, 2:].clip(max=0).astype(np.int32) & _BITS[mask] > 0
    return model._replace(
        colours=np.where(under, model.colours[:, :1] * rgb(colour), model.colours)
    )


def from_paint(model: PointCloud) -> PointCloud:
    """Return the model dyed where it is a shade of `DYE` or `INK`. The band mask covers `INK`."""
    red, green, blue = model.colours.T
    dye = (green < 1e-4) & (abs(red - blue) < 1e-4)
    ink = (red < 1e-4) & (abs(green - blue) < 1e-4)
    marked = (dye | ink) & (blue > 0.02)
    colours = model.colours.copy()
    colours[marked] = darkened(dyed({"band": ink[marked]}, blue[marked]), blue[marked])
    return model._replace(colours=colours)


def render(renderer: Renderer, name: str, model: PointCloud) -> Iterator[tuple[str, Layer]]:
    """Yield a sprite that is black where it is dyed, and the light on those parts, by name."""
    lit, dye, _ = _rasterize(renderer, model, sheen=0)
    yield from _sprite_layers(renderer, name, lit, dye, sheen=0)


def render_mask(renderer: Renderer, model: PointCloud, mask: str) -> Layer:
    """Return a layer whose alpha is the share of each pixel that the mask covers."""
    cover = renderer.downsampled(_mask_bits(renderer, model) & _BITS[mask] > 0)
    return _mask_layer(renderer, np.floor(cover * 255) / 255)


def render_outlined(
    renderer: Renderer, name: str, model: PointCloud, marks: Iterable[str], halo: float
) -> Iterator[tuple[str, Layer]]:
    """Yield an outlined sprite over its shadow, the light on its dyed parts, and its masks.

    The outline is dark, and `halo` is the opacity of a pale one outside it. Between them, they set
    the sprite off from any background.
    """
    lit, dye, bits = _rasterize(renderer, model, _SHEEN)
    solid = ramp(box_blur(lit[..., 3], 2), 0.5, 0.8)  # without the ropes
    lit = composite(lit, ramp(box_blur(solid, 5), 0.05, 0.3) * 0.92, "#1b1410")
    lit = composite(lit, ramp(box_blur(box_blur(solid, 8), 3), 0.02, 0.17) * halo, "#f2fbff")
    lit = renderer.over_shadow(lit, model, _SHADOW)
    yield from _sprite_layers(renderer, name, lit, dye, _SHEEN)

    # Masks are painted one over another, so each is a share of what the later ones leave.
    cover: Array = (bits > 0).astype(np.float32)
    for group in (marks, ["band"], ["planks"]):
        whole = np.maximum(renderer.downsampled(cover), 1e-4)
        for mask in group:
            share = renderer.downsampled(cover * (bits & _BITS[mask] > 0)) / whole
            alpha = np.round(share * _MASK_LEVELS) / _MASK_LEVELS
            yield f"{name}.{mask}", _mask_layer(renderer, alpha)
        if group is not marks:
            cover = cover * (bits & _BITS[mask] == 0)


def _mask_bits(renderer: Renderer, model: PointCloud) -> Array:
    """Return the mask bits of each supersampled pixel, which are 0 where nothing is dyed."""
    seen, pixels = renderer.visible(model)
    return renderer.plotted(pixels, -model.colours[seen, 2:].clip(max=0).astype(np.int32))


def _rasterize(renderer: Renderer, model: PointCloud, sheen: float) -> tuple[Array, Array, Array]:
    """Return the supersampled sprite, the light on its dyed parts, and its mask bits.

    The sprite keeps only the share `sheen` of that light.
    """
    marked = model.colours[:, 2:] < 0
    white = model._replace(colours=np.where(marked, model.colours[:, :1], model.colours))
    lit, bits = renderer.rasterize(white), _mask_bits(renderer, model)
    dye = lit[..., :3] * (bits > 0)
    lit[..., :3] *= np.where(bits > 0, sheen, 1)
    return lit, dye, bits


def _sprite_layers(
    renderer: Renderer, name: str, lit: Array, dye: Array, sheen: float
) -> Iterator[tuple[str, Layer]]:
    base = renderer.downsampled(lit)
    alpha = np.maximum(base[..., 3:], 1e-4)
    base[..., :3] /= alpha
    base[base[..., 3] < 0.02] = 0
    yield name, cropped(rgba_surface(base), renderer.anchor)
    dye = renderer.downsampled(dye) / alpha * (1 - sheen)
    yield f"{name}.dye", cropped(rgb_surface(dye.swapaxes(0, 1) * 255), renderer.anchor)


def _mask_layer(renderer: Renderer, alpha: Array) -> Layer:
    black = np.dstack([np.zeros((*alpha.shape[:2], 3)), alpha])
    return cropped(rgba_surface(black), renderer.anchor)
