"""Define Cutpurse, a toy game with a die, a secret draw and a challenge answered out of turn."""

# ruff: noqa: E501, E701, E702, I001
# fmt: off
from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Event
from game.core.rules import Options
from game.core.rules import Result
from game.core.rules import Rules

class Rolled(Event, frozen=True): seat: int; face: int
class Drew(Event, frozen=True): seat: int
class Saw(Event, frozen=True): card: int
class Paid(Event, frozen=True): payer: int; payee: int
class Showed(Event, frozen=True): cards: tuple[int, int]; reveals = True

class State(Struct, frozen=True):
    gold: tuple[int, ...] = (5, 5, 5, 20)  # the last purse is the bank's
    cards: tuple[int, ...] = (0, 0, 0)  # 0 is none, and -1 is face down
    turn: int = 0
    challenged: int | None = None

def to_act(s):
    return None if s.turn == 24 else s.turn % 3 if s.challenged is None else s.challenged

def legal(s):
    if s.challenged is not None:
        return ["pay", "show"]
    rivals = [f"challenge{seat}" for seat in range(3) if seat != s.turn % 3 and s.cards[seat]]
    return [] if to_act(s) is None else ["roll", "draw", *rivals]

def pay(s, payer, payee, *events):
    gold = tuple(n - (seat == payer) + (seat == payee) for seat, n in enumerate(s.gold))
    return State(gold, s.cards, s.turn + 1), [*events, Paid(payer, payee)]

def apply(s, action, chance):
    me, rival = s.turn % 3, s.challenged
    if action == "roll":
        face = chance.die()
        return pay(s, *((3, me) if face > 2 else (me, 3)), Rolled(me, face))
    if action == "draw":
        cards = (*s.cards[:me], chance.die(9), *s.cards[me + 1 :])
        return State(s.gold, cards, s.turn + 1), [Drew(me), Saw(cards[me], audience=(me,))]
    if action == "show":
        cards = s.cards[me], s.cards[rival]
        return pay(s, *((rival, me) if cards[0] > cards[1] else (me, rival)), Showed(cards))
    return pay(s, rival, me) if action == "pay" else (replace(s, challenged=int(action[-1])), [])

def result(s):
    richest = tuple(seat for seat in range(3) if s.gold[seat] == max(s.gold[:3]))
    return Result(richest, s.gold[:3], "Most gold.") if to_act(s) is None else None

TOY = Rules(
    name="toy", seats=range(3, 4), setup=lambda board, options, chance: State(),
    to_act=to_act, legal=legal, apply=apply, result=result, why_not=lambda view, text: "Not now.",
    view=lambda s, me: replace(s, cards=tuple(c if n == me else -bool(c) for n, c in enumerate(s.cards))),
    guess=lambda v, chance: replace(v, cards=tuple(chance.die(9) if c < 0 else c for c in v.cards)),
    options_type=Options, state_type=State, view_type=State, event_type=Rolled | Drew | Saw | Paid | Showed,
)
