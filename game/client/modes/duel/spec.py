"""Describes Broadside to the menus."""

from game.client.app.mode_spec import ModeSpec, Topic
from game.client.base import assets
from game.client.board import markers
from game.client.modes.duel import looks, setup
from game.client.modes.duel.lesson import LESSON
from game.client.modes.duel.replay import DuelReplay
from game.client.modes.duel.scene import DuelScene
from game.client.modes.duel.story import progress, story
from game.rules.duel.options import SEAT_NAMES

_GUIDE = (
    Topic(
        "career/icon-wheel",
        "The helm",
        "Turn with the keys, push a gamepad's stick, or click the water and point. The last side "
        "afloat wins. Controls, in the menu, lists every key, and has help for slower hands.",
    ),
    Topic(
        "career/icon-wind",
        "The wind",
        "The arrow by your ring is the wind. It turns red when you head into it and crawl. Full "
        "sail is fast and easily torn. Battle sail is slower, and turns tighter.",
    ),
    Topic(
        "career/icon-cannon",
        "Broadsides",
        "Guns fire sideways. An arc turns gold when its shot should hit. Each side reloads on its "
        "own, on your ring. Hits from ahead or astern rake her, and do far more harm.",
    ),
    Topic(
        "career/icon-powder",
        "Three kinds of shot",
        "Round shot reaches far, and breaks hull and guns. Chain tears sails and fells masts. "
        "Grape kills crew at close range, which slows her reload.",
    ),
    Topic(
        "career/icon-grapnel",
        "Boarding",
        "Come alongside and grapple. Then press Fire as the two rings meet, to attack and parry in "
        "turn. The larger crew hits harder, and the smaller may cut loose.",
    ),
    Topic(
        "career/icon-storm",
        "The waters",
        "Land stops ships and shot. Reefs tear deep hulls, fog hides, and forts fire on all. Sail "
        "over flotsam to take it. In the end a storm closes in.",
    ),
)

SPEC = ModeSpec(
    seat_goals=(),
    seat_pictures=tuple(looks.portrait("sloop", name.lower()) for name in SEAT_NAMES),
    presets={},
    switches=(),
    guide=lambda _: _GUIDE,
    legend=(
        (markers.crosshair, "Fire now"),
        (lambda size: assets.fitted("career/icon-lumber", size, size), "Repairs"),
        (lambda size: assets.fitted("career/icon-powder", size, size), "Double shot"),
        (lambda size: assets.fitted("career/icon-gold", size, size), "Gold, for the score"),
    ),
    progress=progress,
    preview=setup.preview,
    scene=DuelScene,
    story=story,
    seats_at=setup.seats_at,
    usual_players=2,
    setup=setup.DuelSetup,
    replay=DuelReplay.open,
    lesson=LESSON,
)
