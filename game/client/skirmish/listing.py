"""Spanish Main as the menus tell of it."""

from collections.abc import Mapping

from game.client.catalogue import Listing, Switch, Topic
from game.client.chart import signs
from game.client.naval import dice, tokens
from game.client.naval.board_view import preview
from game.client.naval.looks import portrait
from game.client.skirmish.scene import SkirmishScene
from game.rules.naval.cards import MUSKET, Hull, Length
from game.rules.skirmish.islands import has_homes
from game.rules.skirmish.options import NUMBERS, Options


def _guide(options: Options) -> tuple[Topic, ...]:
    dice = (
        "An S die takes her up to 3 squares, and an L die up to 5."
        if options.steady_wind
        else "A white S die shows 1 to 4, and a red L die 2 to 6."
    )
    drawing = "at that round's end, in turn with any rival" if options.fair_shares else "at once"
    safe = "at her own home" if options.full else "at any island"
    begins = "Dock at a wild island, and Explore on a later turn" if options.full else (
        "Dock at a wild island. Next turn she stays"
    )  # fmt: skip
    out = "" if options.last_afloat else "a fleet can no longer sail, "
    lessons = {
        "The aim": f"Most gold at home wins. It ends when every coin is home, {out}nobody can "
        f"catch the leader, or nothing happens for {NUMBERS.idle_rounds} rounds.",
        "Sailing": f"For each of her dice in turn, a ship sails straight, up to that far. {dice} "
        "A pale beach square docks her.",
        "Gold": f"{begins}: she draws coins blind, {drawing}. Then she must leave. Dock at home "
        "to land them.",
        "Firing": "Each mast has a gun, which hits on a roll above its number. S guns reach 3 "
        f"squares and L guns 5, straight or diagonally. A ship docked {safe} is safe.",
        "Damage": "A hit fells a mast. With none she is a derelict and cannot move. One more hit "
        "sinks her, and the sinker takes what coins fit.",
        "Hazards": "A reef can fell masts, and sargasso can tangle; small ships risk least. "
        "Fog ends a move, hides a ship and blocks shots.",
    }
    if options.full:
        captains = "Every ship" if options.free_captains else "Only a ship with a captain"
        lessons |= {
            "One action": f"A ship moves, fires, explores, or repairs a mast at home. {captains} "
            "may move and then fire.",
            "Ram, board and tow": "End a move pointing at an enemy to ram her. You stick fast, and "
            "either may board. Stop beside a derelict to tow her home, coins and all.",
        }
    hulls = [*Hull][::-1]
    return tuple(
        Topic(portrait(number % len(NUMBERS.seats), hulls[number % len(hulls)]), *lesson)
        for number, lesson in enumerate(lessons.items())
    )


def _full(choices: Mapping[str, object]) -> bool:
    return choices["rules"] == "full"


LISTING = Listing(
    blurb="Dice, cannon and treasure for two to four",
    seat_goals=(),
    seat_pictures=tuple(portrait(seat, Hull.GALLEON) for seat in range(len(NUMBERS.seats))),
    victories=tuple(f"{name} wins" for name in NUMBERS.seats),
    switches=(
        Switch(
            "rules",
            "Rules",
            "The full game adds fleets, crew and boarding. In it, ships act once a turn and only "
            "home is safe.",
            {"quick": "Quick start", "full": "Full game"},
        ),
    ),
    house_rules=(
        Switch(
            "fair_shares",
            "Fair shares",
            "Coins are drawn at the round's end, by all there in turn.",
        ),
        Switch(
            "steady_wind", "Steady wind", "No movement dice: S sails up to 3 squares, L up to 5."
        ),
        Switch("last_afloat", "Last afloat", "The others play on when a player is out."),
        Switch(
            "teams",
            "Teams",
            "For four: Red and Purple add up their gold, against Black and Yellow.",
            applies=lambda choices: choices["players"] == len(NUMBERS.seats),
        ),
        Switch(
            "free_captains",
            "Free captains",
            "In the full game, every ship may move and then fire.",
            applies=_full,
        ),
        Switch(
            "points",
            "Fleet points",
            "In the full game, what each player may spend.",
            {points: str(points) for points in (20, 30, 40, 60)},
            _full,
        ),
    ),
    guide=_guide,
    legend=(
        (lambda size: tokens.lettered_die(size * 0.8, Length.L, "L"), "A movement die"),
        (lambda size: tokens.gun(size * 3 // 4, MUSKET, True), "A gun: beat 3, short range"),
        (lambda size: tokens.space(size * 0.8), "Room for a coin"),
        (lambda size: tokens.purse(size, 2), "Two coins aboard"),
        (signs.bullseye, "She could fire from here"),
        (signs.diamond, "A reef or sargasso"),
    ),
    progress=lambda state: f"round {state.round}" if state.round else "mustering",
    preview=preview,
    scene=SkirmishScene,
    throws=dice.throws,
    seats_at=has_homes,
    scored_in=lambda _: "gold",
)
