"""Describes Spanish Main to the menus."""

from game.client.app.mode_spec import ModeSpec, Switch, Topic
from game.client.board import markers
from game.client.modes.naval import dice, tokens
from game.client.modes.naval.board_view import preview
from game.client.modes.naval.fights import FightReader
from game.client.modes.naval.looks import portrait
from game.client.modes.naval.story import battle
from game.client.modes.skirmish.house_rules import HOUSE_RULES
from game.client.modes.skirmish.scene import SkirmishScene
from game.client.modes.skirmish.story import story
from game.core.match import AnyMatch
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
    safe = "at her own home" if options.full and not options.safe_islands else "at any island"
    begins = "Dock at a wild island, and Explore on a later turn" if options.full else (
        "Dock at a wild island. Next turn she stays"
    )  # fmt: skip
    out = "a player has no ships, " if options.derelicts_count else "a fleet can no longer sail, "
    ends = out * (not options.last_afloat) + "nobody can catch the leader, " * options.early_finish
    idle = f"{NUMBERS.idle_rounds} rounds"
    if options.short_endgame:
        idle += f" ({NUMBERS.endgame_idle_rounds} once the islands are bare)"
    lessons = {
        "The aim": f"Most gold at home wins. It ends when every coin is home, {ends}"
        f"or nothing happens for {idle}.",
        "Sailing": f"For each of her dice in turn, a ship sails straight, up to that far. {dice} "
        "A pale beach square docks her.",
        "Gold": f"{begins}: she draws coins blind, {drawing}. Then she must leave. Dock at home "
        "to land them.",
        "Firing": "Each mast has a gun, which hits on a roll above its number. S guns reach 3 "
        "squares and L guns 5, straight or diagonally. Beaches, land and ships block shots. "
        f"A ship docked {safe} is safe.",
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
    if options.bounty:
        lessons["Damage"] = (
            "A hit fells a mast. With none she is a derelict, and one more hit sinks her. Sinking "
            f"or bringing her home pays {options.bounty} gold for each mast she had."
        )
    if options.salvage:
        lessons["Gold"] += " The last side sailing banks all afloat."
    hulls = [*Hull][::-1]
    return tuple(
        Topic(portrait(number % len(NUMBERS.seats), hulls[number % len(hulls)]), *lesson)
        for number, lesson in enumerate(lessons.items())
    )


def _muster_length(match: AnyMatch) -> int:
    """Count the opening actions that built the fleets, if any fleet has sailed since."""
    verbs = (entry.notation.split()[0] for entry in match.log)
    return next((at for at, verb in enumerate(verbs) if verb not in ("buy", "hire", "ready")), 0)


SPEC = ModeSpec(
    seat_goals=(),
    seat_pictures=tuple(portrait(seat, Hull.GALLEON) for seat in range(len(NUMBERS.seats))),
    presets={
        "arcade": "Large fleets that move and fire, and a bounty on every ship.",
        "printed": "The rulebook: pick three ships, and every island is safe.",
        "classic": "Three ships each, and a race for the gold.",
    },
    switches=(
        Switch(
            "rules",
            "Rules",
            "The full game adds fleets, crew, ramming and boarding.",
            {"quick": "Quick start", "full": "Full game"},
        ),
    ),
    house_rules=HOUSE_RULES,
    guide=_guide,
    legend=(
        (lambda size: tokens.lettered_die(size * 0.8, Length.L, "L"), "A movement die"),
        (lambda size: tokens.gun(size * 3 // 4, MUSKET, True), "A gun: beat 3, short range"),
        (lambda size: tokens.space(size * 0.8), "Room for a coin"),
        (lambda size: tokens.purse(size, 2), "Two coins aboard"),
        (markers.bullseye, "She could fire from here"),
        (markers.diamond, "A reef or sargasso"),
    ),
    progress=lambda state: f"round {state.round}" if state.round else "mustering",
    preview=preview,
    scene=SkirmishScene,
    story=story,
    battle=battle,
    fight=FightReader.read,
    throws=dice.throws,
    seats_at=has_homes,
    replay_start=_muster_length,
)
