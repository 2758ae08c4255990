"""Check that illegal actions, broken maps and damaged snapshots are refused with the cause."""

import pytest
from msgspec.structs import replace

import game
from game.core.chance import Seeded
from game.core.errors import BoardError
from game.core.grid import Square
from game.rules.career import RULES
from game.rules.career.data.enums import Topic, Weather
from game.rules.career.model.decisions import (
    Assault,
    Boarding,
    Duel,
    Fight,
    Happening,
    Hunt,
    Jail,
    Payday,
    Spoils,
)
from game.rules.career.model.state import Course, Fact
from tests.career_positions import COVE, LANE, TOWN, Career, board, foe, haven, prize, stash


@pytest.mark.parametrize(
    ("position", "order", "reason"),
    [
        (lambda: Career(gold=1), "refit", "; you have 1."),
        (Career, "sail havanna", "sail havana"),
        (Career, "xyzzy", "The orders now are: sail, "),
        (lambda: Career(rig="frigate"), f"sail {COVE}", "draws too much water"),
        (lambda: Career().do("refit"), "refit", "already in hand"),
        (lambda: Career().do("refit"), "launch sloop", "unfinished"),
        (lambda: Career(rig="brigantine", sugar=41), "launch sloop", "Sell cargo first"),
        (
            lambda: Career(prizes=[prize("fluyt")], seamanship=5),
            "command prize 1",
            "cannot be a pirate's",
        ),
        (Career, "hire crew 1", "Every berth is taken"),
        (lambda: Career(sugar=40), "hire pirates 1", "The hold is full"),
        (lambda: Career(prisoners=1), "enlist", "Every berth is taken"),
        (lambda: Career().do("carouse"), "carouse", "One such night"),
        (lambda: Career(at=LANE, nassau_open=False).takes(), "send", "Nassau is closed"),
        (lambda: Career().fights(foe(sails=0)), "fire sails 1", "no sails left"),
        (lambda: Career(rig="schooner", crew=1).fights(), "fire hull 1", "under half her crew"),
        (lambda: Career(wounds=3).boards(), "lead", "too badly wounded"),
        (lambda: Career(at=TOWN, sails=0), "raid", "disabled"),
        (lambda: Career(at=TOWN, weather=Weather.BAD), "raid", "No boat could land"),
        (lambda: Career().hunts().do("leave"), "hunt 1", "not go in again today"),
        (lambda: Career(at=COVE, haven=haven(powder=1)), "fetch powder 1", "no room"),
        (lambda: Career(at=COVE, haven=haven(), nassau_open=False), "plant", "nobody buys the rum"),
        (lambda: Career(scene=Jail(TOWN)), "unlock", "no Skeleton Key"),
        (lambda: Career().happens("scurvy"), "choose dose", "Medicine"),
        (lambda: Career(aboard="foreman").happens("planter"), "choose hire", "one already"),
        (lambda: Career(scene=Jail(TOWN)).do("hang"), "wait 1", "The game is over"),
    ],
)
def test_a_refusal_gives_its_reason(position, order, reason):
    assert reason in position().refusal(order)


def alter_board(plan, called, **changes):
    """Return the board with changes to the objects of that name or class.

    `kind=None` removes them.
    """
    features = [
        replace(it, **changes) if called in (it.name, it.kind) else it for it in plan.features
    ]
    return replace(plan, features=tuple(it for it in features if it.kind))


def altered_sea(called, **changes):
    return lambda: alter_board(board(), called, **changes)


def altered_submap(name, called, **changes):
    return lambda: replace(
        board(),
        submaps=board().submaps | {name: alter_board(board().submaps[name], called, **changes)},
    )


def with_link(*names):
    ends = tuple(it.square for it in board().features if it.name in names and it.kind != "label")
    link = replace(board().all("link")[0], ends=ends)
    return replace(board(), features=(*board().features, link))


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (altered_sea("nassau", kind="lane"), 'one object of class "nassau", and has 0'),
        (altered_sea("Exuma Sound", kind="nassau"), 'one object of class "nassau", and has 2'),
        (altered_sea("town", kind="lane"), 'at least one object of class "town"'),
        (altered_sea("cove", kind="lane"), 'at least one object of class "cove"'),
        (altered_sea("Havana", kind="twon"), 'unknown class "twon"'),
        (altered_sea("Havana", name="Tortuga"), "a name that no other place has"),
        (altered_sea("Havana", name=""), "a name that no other place has"),
        (altered_sea("Havana", square=Square(-1, -1)), "it must be on the map"),
        (
            altered_sea("Havana", properties={"size": "large", "nation": "spian"}),
            'nation is "spian"',
        ),
        (
            altered_sea("Havana", properties={"nation": "spain"}),
            'size is ""; it must be one of: small, large',
        ),
        (
            altered_sea("Wreck Bay", properties={"deep": "very"}),
            'deep is "very", not true or false',
        ),
        (altered_sea("link", kind=None), "no chain of links joins Havana to Nassau"),
        (lambda: with_link("Havana"), "each end on the square of a place"),
        (lambda: with_link("Conch Cove", "Havana"), "a cove has one link, to open water"),
        (lambda: replace(board(), submaps={}), '"town" and "island" must each be a file'),
        (
            altered_submap("town", "entrance", kind=None),
            'in its town map, it needs one object of class "entrance"',
        ),
        (
            altered_submap("town", "site", kind=None),
            'it needs 3 objects of class "site", and has 0',
        ),
        (altered_submap("town", "street", properties={"ground": "bog"}), 'ground is "bog"'),
        (
            altered_submap("island", "boats", kind=None),
            'in its island map, it needs one object of class "boats"',
        ),
        (
            altered_submap("island", "Gull Point", properties={"ground": "shore"}),
            "each number from 1 to 10",
        ),
        (
            altered_submap("island", "Gull Point", properties={"ground": "shore", "number": 11}),
            'number is "11"',
        ),
    ],
)
def test_a_broken_map_is_refused_with_the_cause(broken, cause):
    with pytest.raises(BoardError) as refused:
        RULES.setup(broken(), RULES.options({}), Seeded(0))
    assert any(cause in fault for fault in refused.value.faults), refused.value.faults


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"day": 365}, "the date is outside"),
        ({"length": "short", "day": 5}, "the date is outside"),
        *(
            (place, "a place is not on the map")
            for place in (
                {"zone": "atlantis"},
                {"stash": stash(LANE)},
                {"maps": [TOWN]},
                {"bound_for": "atlantis"},
            )
        ),
        ({"gold": -1}, "less than nothing"),
        ({"xp": -1}, "less than nothing"),
        *(
            ({part: 41}, "beyond her class")
            for part in ("sails", "hull", "crew", "sugar", "powder")
        ),
        *(({track: 6}, "off its track") for track in ("tactics", "loyalty")),
        ({"haven": haven(loyalty=6)}, "off its track"),
        ({"prizes": [prize()] * 4}, "too many prizes"),
        ({"haven": haven(pirates=33)}, "overfull"),
        ({"omens": {"comet": 99}}, "omen is unknown"),
        ({"wounds": 4}, "dead and plays on"),
        ({"hull": 0}, "lost and sails on"),
        ({"at": LANE, "docked": True}, "no berth"),
        ({"course": Course("sail")}, "voyage has no end"),
        ({"aboard": "spy spy"}, "there twice"),
        ({"facts": [Fact(TOWN, Topic.GARRISON, 4, 99)]}, "no known size"),
        *(
            ({"scene": scene}, "scene cannot be played")
            for scene in (
                Assault(3, None),
                Payday(True),
                Fight(()),
                Spoils(()),
                Happening("eclipse"),
                Jail(LANE),
                Duel(2),
                Boarding((), mark=1),
                Hunt(party=1, space="the-boats", spot="gull-point"),
            )
        ),
    ],
)
def test_a_damaged_snapshot_is_refused(damage, fault, tmp_path):
    Career(**damage).match().save(tmp_path / "career.json")
    with pytest.raises(game.FileError, match=fault):
        game.load(tmp_path / "career.json")
