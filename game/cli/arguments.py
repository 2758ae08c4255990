"""The arguments that `play` and `sim` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from msgspec.structs import asdict

from game import api
from game.api import entrants, maps
from game.api.modes import mode_named
from game.core.match import AnyMatch
from game.core.wording import did_you_mean

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


class BadInput(Exception):
    """Something the person at the terminal can put right."""


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--map", metavar="M", help="a shipped map's name, or a .tmx file")
    parser.add_argument("--seed", metavar="N", type=int, help="makes the run repeatable")
    parser.add_argument(
        "--option",
        metavar="KEY=VALUE",
        type=option,
        action="append",
        default=[],
        help="one of the game's options, such as port_guns=off; may be repeated",
    )


def names(text: str) -> list[str]:
    typed = (name.strip() for name in text.split(","))
    return [name if entrants.is_entrant(name) else name.lower() for name in typed]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def check_players(players: Sequence[str], known: Sequence[str]) -> None:
    for name in players:
        if entrants.is_entrant(name):
            try:
                entrants.maker(name)
            except ValueError as error:
                raise BadInput(f"--players: {error}") from None
        elif name not in known:
            hint = did_you_mean(name, known) or f"; choose from {', '.join(known)}"
            raise BadInput(f'--players: there is no player "{name}"{hint}')


def new_match(mode: str, args: Namespace, players: int | None) -> AnyMatch:
    if "players" in dict(args.option):
        raise BadInput("the number of players is set by --players, and is not an --option")
    options = dict(args.option) | ({} if players is None else {"players": players})
    try:
        agreed = mode_named(mode).options(options)
    except ValueError as error:
        advice = "; name one for each seat, as in --players easy,hard" if players == 1 else ""
        raise BadInput(f"{error}{advice}") from None
    path = maps.find(mode, args.map, agreed.players)
    return api.begin(mode, maps.read(path), asdict(agreed), args.seed, source=path)


def option(text: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, _SWITCHES.get(value.lower(), value)
