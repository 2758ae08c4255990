"""Puts past events into words for the log. A turn's routine is folded, so that fights stand out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from pygame import Color, Surface

from game.client.modes.conquest import chronicle
from game.client.modes.conquest.view import icons
from game.client.modes.naval import looks, tokens
from game.client.modes.naval import words as sea_words
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, INK, RED
from game.core.events import Event
from game.core.wording import counted
from game.rules.conquest import events as ev
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State
from game.rules.naval import events as sea

Icon = Callable[[int], Surface]

_WHOLE_LOG, _SHORT_LOG = 1200, 240  # events
_UNTOLD = (sea.Rolled, sea.Sailed, sea.Hauled, sea.Docked, sea.CrewMoved, sea.Explored)
_FOLDED: dict[type[Event], str] = {
    ev.Levied: "raised", ev.Recruited: "raised", ev.Marched: "moved", ev.Landed: "moved",
    ev.Loaded: "loaded", ev.Took: "occupied", ev.Dealt: "dealt", ev.EarnedPrizeMoney: "prizes",
}  # fmt: skip
_SHORT_LIST = 30  # letters


def coin(size: int) -> Surface:
    return tokens.coin(size, 0)


_SEA_ICONS: dict[type[Event], Icon] = {
    sea.Fired: icons.shot, sea.Boarded: icons.swords, sea.Sank: icons.skull,
    sea.Unloaded: coin, sea.EarnedBounty: coin, sea.Looted: coin,
}  # fmt: skip


def name_of(seat: int) -> str:
    return NUMBERS.seats[seat]


def ink_of(seat: int) -> str:
    return looks.LIVERIES[seat].colour


def flag_of(seat: int) -> Icon:
    return partial(_coloured, icons.flag, looks.LIVERIES[seat].bright)


def crown_of(seat: int) -> Icon:
    return partial(_coloured, icons.crown, ink_of(seat))


def _coloured(icon: Callable[[int, str], Surface], colour: str, size: int) -> Surface:
    return icon(size, colour)


def listed(names: Iterable[str]) -> str:
    *others, last = dict.fromkeys(names)
    return f"{', '.join(others)} and {last}" if others else last


def points_by_seat(points: Sequence[int]) -> str:
    return ", ".join(f"{name_of(seat)} +{each}" for seat, each in enumerate(points))


def log_lines(state: State, events: Sequence[Event], *, whole: bool) -> list[LogLine]:
    """Return the last lines of the log, or many more if `whole` is set for reading back."""
    recent = chronicle.with_consequences(state, events[-(_WHOLE_LOG if whole else _SHORT_LOG) :])
    told = chronicle.condensed(event for event in recent if not isinstance(event, _UNTOLD))
    parts: list[LogLine | list[ev.LandEvent]] = []
    folds: dict[tuple[int, str], list[ev.LandEvent]] = {}  # of this turn, by seat and kind
    conquered, wording = set[int](), _SeaWording(state)
    for event, following in pairwise([*told, None]):
        if isinstance(event, sea.TurnEnded | ev.Mustered):
            folds, conquered = {}, set()
        elif isinstance(event, ev.Fought) and isinstance(following, ev.Fell):
            conquered.add(event.land)
            parts.append(_conquest(state, event))
        elif isinstance(event, ev.LandEvent) and (kind := _FOLDED.get(type(event))):
            advance = isinstance(following, ev.Took) or (
                isinstance(event, ev.Took) and event.land in conquered
            )
            if not (advance and kind in ("moved", "occupied")):
                if (key := (event.seat, kind)) not in folds:
                    parts.append(folds.setdefault(key, []))
                folds[key].append(event)
        if event and (line := wording.line(event) or faction_line(state, event, following)):
            parts.append(line)
        if turned := sea_words.stout_oak_line(event, following):
            parts.append(LogLine(None, turned, FADED))
    return [part if isinstance(part, LogLine) else _folded(state, part) for part in parts]


def _line(words: str, seat: int, icon: Icon | None = None, *, grave: bool = False) -> LogLine:
    """Return a line in the seat's ink, which is paler if nothing marks the line out."""
    ink = ink_of(seat) if icon or grave else Color(ink_of(seat)).lerp("#8a7450", 0.4).hex
    return LogLine(None, words, ink, grave, any_length=True, icon=icon)


def _folded(state: State, events: Sequence[ev.LandEvent]) -> LogLine:
    """Return one line for all of a turn's routine of one kind. Its detail names the lands."""
    first, names = events[0], dict.fromkeys(state.name(event.land) for event in events)
    who, lands = name_of(first.seat), listed(names)
    if prizes := [event.gold for event in events if isinstance(event, ev.EarnedPrizeMoney)]:
        return _line(f"{who} earns {sum(prizes)} gold in prize money", first.seat, coin)
    armies = counted(sum(getattr(event, "armies", 1) for event in events), "army")
    where = lands if len(names) == 1 else counted(len(names), "land")
    if isinstance(first, ev.Took):
        where = lands if len(lands) < _SHORT_LIST else where
        line = _line(f"{who} occupies {where}", first.seat, flag_of(first.seat))
    else:
        words = {
            "dealt": f"{who} is dealt {armies} in {where}",
            "raised": f"{who} raises {armies} in {where}",
            "moved": f"{who} moves {armies} into {where}",
            "loaded": f"{who} embarks {armies} from {where}",
        }
        line = _line(words[_FOLDED[type(first)]], first.seat)
    return line._replace(detail=f"They are {lands}." * (where != lands))


def _conquest(state: State, battle: ev.Fought) -> LogLine:
    who, land, (lost, killed) = name_of(battle.seat), state.name(battle.land), battle.losses
    foe = "the garrison" if battle.foe is None else name_of(battle.foe)
    words = (
        f"{who} takes neutral {land}" if battle.foe is None else f"{who} takes {land} from {foe}"
    )
    line = _line(words, battle.seat, flag_of(battle.seat), grave=battle.foe is not None)
    return line._replace(detail=f"{who} lost {counted(lost, 'army')}, and {foe} lost {killed}.")


class _SeaWording:
    def __init__(self, state: State) -> None:
        self._ships = {ship.id: ship for ship in (*state.ships, *state.wrecks)}
        self._namesakes = sea_words.namesakes(state)

    def line(self, event: Event) -> LogLine | None:
        match event:
            case sea.RoundBegan():
                return LogLine(None, f"Round {event.round}", FADED, True)
            case sea.Diced(island=None):
                return _line(f"{name_of(event.seat)} rolls highest, and goes first", event.seat)
            case sea.Bought():
                name = self._ships[event.ship].name
                return _line(f"{name_of(event.seat)} launches {name}", event.seat)
            case sea.CrewDied():
                ship = self._ships[event.ship]
                return _line(f"{ship.name} loses: {event.name}", ship.seat, icons.skull)
            case sea.ShipEvent() if entry := sea_words.entry(event, self._ships):
                (words, grave), ship = entry, self._ships[event.ship]
                if ship.name in self._namesakes:
                    words = sea_words.with_owner(words, event, ship.name, name_of(ship.seat))
                icon = _SEA_ICONS.get(type(event))
                if isinstance(event, sea.TookInTow) and grave:
                    icon = flag_of(ship.seat)
                elif isinstance(event, sea.MastsFell):
                    icon = icons.broken_mast
                return _line(words, ship.seat, icon, grave=grave and icon is not coin)
        return None


def faction_line(state: State, event: Event, following: Event | None = None) -> LogLine | None:
    """Return the line of an event that is neither a ship's nor routine, if it has one."""
    if isinstance(event, ev.Scored):
        return LogLine(None, f"Scored: {points_by_seat(event.points)}", INK, True, True)
    if isinstance(event, ev.Garrisoned):
        return LogLine(None, f"Neutral armies hold {counted(len(event.lands), 'land')}", FADED)
    if isinstance(event, ev.TruceEvent):
        return _truce_line(event)
    if not isinstance(event, ev.FactionEvent):
        return None
    seat, who = event.seat, name_of(event.seat)
    land = state.name(event.land) if isinstance(event, ev.LandEvent) else ""
    match event:
        case chronicle.ContinentTaken():
            continent = chronicle.continent_of(state, event.land)
            words = f"{who} holds all {continent.name}: +{continent.bonus} a turn"
            return _line(words, seat, crown_of(seat), grave=True)
        case chronicle.ContinentLost():
            words = f"{who} no longer holds all {chronicle.continent_of(state, event.land).name}"
            return _line(words, seat, icons.broken_crown, grave=True)
        case chronicle.Cleared():
            return _line(f"{who} loses {land} to the guns", seat, icons.skull, grave=True)
        case ev.Fought(losses=(lost, killed)) if not isinstance(following, ev.Fell):
            return _line(f"{who} attacks {land}: kills {killed}, loses {lost}", seat, icons.swords)
        case ev.Shelled(guns=None):
            return _line(f"{who} razes the fort in {land}", seat, icons.shot, grave=True)
        case ev.Shelled() if chronicle.silences(event):
            return _line(f"{who} silences the fort in {land}", seat, icons.shot, grave=True)
        case ev.Shelled() if guns := chronicle.hits(event):
            return _line(f"{who} knocks out {counted(guns, 'gun')} in {land}", seat, icons.shot)
        case ev.Bombarded() if killed := chronicle.hits(event):
            return _line(f"{who} shells {land} and kills {killed}", seat, icons.shot)
        case ev.Bombarded():
            return _line(f"{who} shells {land} and misses", seat, icons.shot)
        case ev.FortFired(shots=shots):
            words = f"The fort in {land} fires: {chronicle.hits(event)} of {len(shots)} hit"
            return _line(words, seat, icons.shot)
        case ev.Blockaded(gold=gold):
            line = _line(f"{who} blockades {land}", seat, icons.blockade, grave=True)
            return line._replace(detail=f"{name_of(event.foe)} lost {gold} gold of tax.")
        case ev.GotHeadStart(points=points):
            return _line(f"{who} gets {counted(points, 'point')} for playing early", seat)
        case ev.Took(gold=gold) if gold:
            return _line(f"{who} seizes {gold} gold in {land}", seat, coin)
        case ev.Built(name=name):
            words = f"{who} builds {'a fort' if name == 'Fort' else name} in {land}"
            return _line(words, seat, icons.tower)
        case ev.Traded(armies=armies):
            return _line(f"{who} trades a set for {armies} armies", seat, grave=True)
        case ev.Stowed(gold=gold):
            return _line(f"{who} loads {gold} gold at {land}", seat)
        case ev.Cached(gold=gold):
            return _line(f"{who} lands {gold} gold at {land}", seat)
        case ev.Claimed():
            line = _line(f"{who} wins in a round, unless stopped", seat, crown_of(seat), grave=True)
            return line._replace(colour=RED)
        case ev.Beaten():
            return _line(f"{who} is out of the game", seat, icons.skull, grave=True)
    plain: dict[type[Event], str] = {
        ev.Settled: f"{who} makes {land} its home",
        ev.NamedHarbour: f"{who} makes {land} its harbour",
        ev.Withdrew: f"{who} is thrown back from {land}",
        ev.Mended: f"{who} mends the fort in {land}",
    }
    return _line(plain[type(event)], seat) if type(event) in plain else None


def _truce_line(event: ev.TruceEvent) -> LogLine | None:
    seat, who, other = event.seat, name_of(event.seat), name_of(event.other)
    match event:
        case ev.MadeTruce(last_round=last, tribute=tribute):
            line = _line(f"{who} and {other} make a truce", seat, icons.white_flag, grave=True)
            paid = f" {who} paid {tribute} gold for it." * bool(tribute)
            return line._replace(detail=f"It lasts until round {last} ends.{paid}")
        case ev.BrokeTruce(price=price):
            line = _line(f"{who} breaks its truce with {other}", seat, icons.torn_flag, grave=True)
            return line._replace(detail=f"{who} paid {other} {price} gold for that.")
        case ev.RefusedTruce():
            return _line(f"{who} refuses {other} a truce", seat)
        case ev.TruceEnded():
            return _line(f"The truce of {who} and {other} ends", seat, icons.white_flag)
    return None
