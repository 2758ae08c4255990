"""Says what the dice tray shows for each roll at sea, and for the odds before one."""

from collections.abc import Sequence

from game.client.modes.naval import looks, tokens, words
from game.client.modes.naval.dice_tray import Die, Roll
from game.core.wording import counted
from game.rules.naval import contact, gunnery
from game.rules.naval import events as ev
from game.rules.naval.actions import Action, Verb
from game.rules.naval.events import Mark, Shot, Trial
from game.rules.naval.sea import Sea

_TRIALS = {  # the title, and the outcomes of failing and of passing
    Trial.REEF: ("{ship} sails over a reef.", "She strikes the rocks.", "She clears the rocks."),
    Trial.SARGASSO: ("{ship} sails into weed.", "She is tangled.", "She slips through."),
    Trial.UNTANGLE: ("{ship} fights the weed.", "She is still tangled.", "She works free."),
    Trial.SCUTTLE: ("{ship} tries to scuttle.", "She stays afloat.", "She goes down."),
    Trial.RAM: ("{ship} rams {foe}.", "The blow glances off.", "The blow strikes home."),
}
_VERDICTS = {Mark.MISS: "miss", Mark.HIT: "hit", Mark.SINKS: "hit", Mark.TURNED: "aside"}


def _need(beat: int) -> str:
    return f"{max(1, beat + 1)}+"


def shots(title: str, fired: Sequence[Shot]) -> Roll:
    hits = [shot.mark in (Mark.HIT, Mark.SINKS) for shot in fired]
    dice = tuple(
        Die(tokens.BLACK_DIE, shot.roll, _need(shot.beat), _VERDICTS[shot.mark], hit)
        for shot, hit in zip(fired, hits, strict=True)
    )
    turned = any(shot.mark is Mark.TURNED for shot in fired)
    if len(hits) > 1:
        outcome = f"{sum(hits)} of {len(hits)} shots hit." + " She turns a hit aside." * turned
    else:
        outcome = "The shot hits." if hits[0] else "The shot misses."
    return Roll(title, dice, "She turns the shot aside." if turned and not hits[1:] else outcome)


def sailing(sea: Sea, event: ev.Rolled) -> Roll:
    return Roll(
        f"{sea.afloat[event.ship].name} rolls to sail.",
        (Die(tokens.DICE[event.die], event.face),),
        f"She can sail up to {counted(event.reach, 'square')}.",
    )


def trial(sea: Sea, event: ev.Tried) -> Roll:
    title, *outcomes = _TRIALS[event.trial]
    foe = "" if event.target is None else sea.afloat[event.target].name
    die = Die(tokens.BLACK_DIE, event.roll, _need(event.beat))
    return Roll(
        title.format(ship=sea.afloat[event.ship].name, foe=foe), (die,), outcomes[event.passed]
    )


def boarding(sea: Sea, event: ev.Boarded) -> Roll:
    ships, high, low = (sea.afloat[event.ship], sea.afloat[event.foe]), *sorted(event.totals)[::-1]
    dice = tuple(
        Die(looks.LIVERIES[ship.seat].bright, face, f"+{total - face}", f"= {total}", total > low)
        for ship, face, total in zip(ships, event.rolls, event.totals, strict=True)
    )
    winner = ships[event.totals.index(high)].name
    outcome = f"{winner} wins, {high} to {low}." if high > low else "Neither crew gives way."
    return Roll(f"{ships[0].name} boards {ships[1].name}.", dice, outcome)


def dice_off(event: ev.Diced) -> Roll:
    last = max(number for number, (seat, _) in enumerate(event.throws) if seat == event.seat)
    dice = tuple(
        Die(looks.LIVERIES[seat].bright, face, verdict="first" * (number == last))
        for number, (seat, face) in enumerate(event.throws)
    )
    first = "The highest roll sails first." if event.island is None else "The highest draws first."
    return Roll(first, dice)


def odds(sea: Sea, action: Action) -> Roll | None:
    """Return the dice that a shot or a ram would throw, with its chances."""
    if action.verb not in (Verb.FIRE, Verb.RAM) or not (action.ship and action.target):
        return None
    if action.verb is Verb.RAM:
        beats = [contact.ram_beat(sea.on[action.ship], sea.on[action.target])]
        title = "Ram her."
        note = words.ram_odds(sea.on[action.ship], sea.on[action.target])
    else:
        guns, _ = words.volley_of(sea, action)
        beats = [aim.beat for aim in guns.aims]
        title, note = "Fire on her.", words.shot_odds(guns, [], sea.on[action.target])
    chances = (words.percent(gunnery.chance_to_beat(beat)) for beat in beats)
    dice = tuple(
        Die(tokens.BLACK_DIE, 0, _need(beat), chance)
        for beat, chance in zip(beats, chances, strict=True)
    )
    return Roll(title, dice, note)
