"""Play bots against each other, with seats rotated, and report their win rates."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from functools import partial

from msgspec import to_builtins

from game.api.external_bots import BotError
from game.api.modes import MODES, mode_named
from game.api.series import Series, Tally, interval
from game.bots.base import LEVELS
from game.cli.arguments import (
    BadInput,
    add_game_arguments,
    check_players,
    new_match,
    player_names,
    positive_int,
)
from game.cli.terminal import sanitize
from game.core.wording import counted
from game.missions import mission_of


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("mode", metavar="MODE")
    parser.add_argument(
        "--players",
        metavar="P,P",
        type=player_names,
        help=f"the bots, in the first game's seat order: {', '.join(LEVELS)}",
    )
    parser.add_argument("--games", metavar="N", type=positive_int, default=20, help="default 20")
    add_game_arguments(parser)
    parser.add_argument(
        "--jobs", metavar="J", type=positive_int, default=1, help="processes to use"
    )
    parser.add_argument(
        "--timeout",
        metavar="S",
        type=positive_int,
        default=30,
        help="seconds for a bot of your own to load, answer or exit; default 30",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    first = new_match(args.mode, args, len(args.players) if args.players else None, "classic")
    check_players(args.players or (), mode_named(args.mode).bots)
    mission = mission_of(first.board) if MODES[args.mode].is_mission(first.board) else None
    usual = (mission.bot(seat) if mission else "normal" for seat in range(first.players))
    players = tuple(args.players or usual)
    if len(players) != first.players:
        raise BadInput(f"--players names {len(players)}, and this game has {first.players} seats")
    series = Series(
        args.mode, first.board, first.options, first.seed, players,
        rotate=not mission, timeout=args.timeout, prints_to_stderr=args.json,
    )  # fmt: skip
    progress = partial(
        track, description="Playing", console=Console(stderr=True), transient=True,
        disable=not sys.stderr.isatty(),
    )  # fmt: skip
    try:
        with closing(series.play(args.games, args.jobs)) as outcomes:
            tally = Tally.of(list(progress(outcomes, total=args.games)))
    except BotError as error:
        raise BadInput(f"{error.details}{error}") from None
    if args.json:
        about = {
            "mode": series.mode,
            "map": series.board.name,
            "seed": series.seed,
            "options": to_builtins(series.options),
        }
        intervals = [interval(wins, tally.games) for wins in tally.wins]
        print(json.dumps({**about, "players": players, **tally._asdict(), "intervals": intervals}))
    else:
        _print_table(series, tally)
    return 0


def _print_table(series: Series, tally: Tally) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    mode = mode_named(series.mode)
    figures = (Column(name, justify="right") for name in ("Games", "Share", "95% interval"))
    table = Table("Won by", *figures)
    for rows in (
        zip(series.players, tally.wins, strict=True),
        zip(mode.seat_names, tally.wins_by_seat, strict=False),
        [("nobody", tally.no_winner)],
    ):
        for name, count in rows:
            low, high = interval(count, tally.games)
            table.add_row(
                name, str(count), f"{count / tally.games:.0%}", f"{low:.0%} to {high:.0%}"
            )
        table.add_section()
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(sanitize(f"{mode.title} on {series.board.title}, seed {series.seed}", sys.stdout))
    console.print(table)
    console.print(
        f"{counted(tally.games, 'game')}, {tally.distinct_games} distinct; "
        f"the median has {tally.median_actions:g} actions."
    )
