"""Parse and check the arguments that `play` and `sim` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from game import api
from game.api import external_bots, maps
from game.api.modes import mode_named
from game.core.errors import OptionError
from game.core.match import AnyMatch
from game.core.rules import Preset
from game.core.wording import BOOLEAN_WORDS, did_you_mean


class BadInput(Exception):
    """Reports a mistake on the command line that the user can correct."""


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--map", metavar="M", help="a shipped map's name, or a .tmx file")
    parser.add_argument("--seed", metavar="N", type=int, help="makes the run repeatable")
    parser.add_argument(
        "--option",
        metavar="KEY=VALUE",
        type=parse_option,
        action="append",
        default=[],
        help="one of the game's options, such as preset=printed; may be repeated",
    )


def player_names(text: str) -> list[str]:
    typed = (name.strip() for name in text.split(","))
    return [name if external_bots.is_external(name) else name.lower() for name in typed]


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def check_players(players: Sequence[str], known: Sequence[str]) -> None:
    """Raise `BadInput` unless each name is a known player or that of an external bot."""
    for name in players:
        if name not in known and not external_bots.is_external(name):
            hint = did_you_mean(name, known) or f"; choose from {', '.join(known)}"
            raise BadInput(f'--players: there is no player "{name}"{hint}')


def new_match(mode: str, args: Namespace, players: int | None, preset: Preset) -> AnyMatch:
    """Start the game that the arguments ask for. `preset` is used unless they name another."""
    if "players" in dict(args.option):
        raise BadInput("the number of players is set by --players, and is not an --option")
    options = {"preset": preset, **dict(args.option)}
    options |= {} if players is None else {"players": players}
    try:
        given = dict(mode_named(mode).prepare(options))
        validated = mode_named(mode).rules.options(given)
    except OptionError as error:
        advice = "; name one for each seat, as in --players easy,hard" if players == 1 else ""
        raise BadInput(f"{error}{advice}") from None
    path = maps.find(mode, args.map, validated.players, validated.preset)
    return api.begin(mode, maps.read(path), given, args.seed, source=path)


def parse_option(text: str) -> tuple[str, object]:
    """Split KEY=VALUE, and turn a word such as `on` or `no` into a boolean."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, BOOLEAN_WORDS.get(value.lower(), value)
