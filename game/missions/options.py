"""Works out a mission's options, from its game, its player and its map."""

from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from game.core.board import Board, MapValidator, parse_bool
from game.core.errors import BoardError, OptionError
from game.core.rules import AnyRules, Options
from game.core.wording import did_you_mean
from game.missions.adapter import Adapter
from game.missions.reader import mission_of

_MOST_OPTIONS = 100


def options_for(
    rules: AnyRules, adapter: Adapter[Any], board: Board, given: Mapping[str, object]
) -> Options:
    """Return a mission's options. Raise `BoardError` if its map has faults.

    They are `arcade`, whatever preset is given, then the others that are given, and then the map's.
    """
    mission = mission_of(board)
    if len(mission.options) > _MOST_OPTIONS:
        raise BoardError(f"map property: a mission sets at most {_MOST_OPTIONS} options")
    check = MapValidator(board, (), ())
    own = {name: _option(rules, adapter, check, name) for name in mission.options}
    check.refuse_if_faulty()
    players = min(max(mission.seats, rules.seats[0]), rules.seats[-1])
    try:
        return rules.options(
            {**adapter.options, **given, "preset": "arcade", **own, "players": players}
        )
    except OptionError as error:
        raise BoardError(f"map property: {error}") from None


def _option(rules: AnyRules, adapter: Adapter[Any], check: MapValidator, name: str) -> object:
    """Return the value that the map gives an option. Record a fault if it may not."""
    key, whole = f"option.{name}", inspect.type_info(rules.options_type)
    assert isinstance(whole, inspect.StructType)
    fixed = ("players", *adapter.fixed_options)
    kinds = {field.name: field.type for field in whole.fields if field.name not in fixed}
    written = str(check.board.properties[key]).strip().lower()
    match kinds.get(name):
        case inspect.IntType(ge=int(least), le=int(most)):
            return check.number(None, key, None, range(least, most + 1))
        case inspect.LiteralType(values=words):
            if written not in words:
                listed = ", ".join(map(str, words))
                check.fault(None, f'{key} is "{written}"; it must be one of: {listed}')
        case inspect.BoolType():
            try:
                return parse_bool(written)
            except ValueError as error:
                check.fault(None, f"{key} {error}")
        case _ if name in rules.options_type.__struct_fields__:
            check.fault(None, f"{key} cannot be set by a map")
        case _:
            hint = did_you_mean(name, kinds) or f"; there are: {', '.join(kinds)}"
            check.fault(None, f"{key} is no option of this game{hint}")
    return written
