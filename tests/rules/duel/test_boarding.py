import pytest

from game.rules.battle.events import Clashed, Fired, Grappled, Parted, Struck
from game.rules.battle.state import Cause, Fate
from tests.duel_positions import SECOND, battle, only, run, ship

pytestmark = pytest.mark.rule("DU-08")

CREW = ship().crew


def lashed(ours=CREW, theirs=CREW, **fields):
    alongside = battle(ship(still=True, crew=ours, **fields), ship(0.6, still=True, crew=theirs))
    return run(alongside, 1, "grapple")[0]


def fought(state, *captains):
    """Play the boarding out. A captain is how many beats late he is, or None if he never moves."""
    events = []
    while state.boardings:
        boarding = state.boardings[0]
        moves = [
            "" if late is None or state.beat + 1 != boarding.blow + late else boarding.move_of(n)
            for n, late in enumerate(captains)
        ]
        state, happened = run(state, 1, *moves)
        events += happened
    return state, events


def test_only_ships_that_touch_can_grapple():
    assert not run(battle(ship(still=True), ship(2, still=True)), 1, "grapple")[1]
    assert run(battle(ship(), ship(0.6)), 1, "grapple")[1] == [Grappled(1, by=0)]


def test_when_both_grapple_at_once_either_may_lead():
    both = (run(battle(ship(), ship(0.6)), 1, "grapple", "grapple", seed=n)[1] for n in range(12))
    assert {tuple(events) for events in both} == {(Grappled(1, 0),), (Grappled(0, 1),)}


def test_equal_crews_take_turns_for_a_few_seconds_and_part():
    state, events = fought(lashed(), 0, 0)
    attackers = [clash.attacker for clash in only(Clashed, events)]
    assert attackers[:4] == [0, 1, 0, 1] and 3 * SECOND < state.beat < 12 * SECOND
    assert events[-1] == Parted(events[-1].ships) and not state.outcome
    assert not run(state, SECOND, "grapple")[1]


def test_good_timing_strikes_harder_and_parries_more():
    def first_blow(attack, parry):
        return only(Clashed, fought(lashed(), attack, parry)[1])[0].crew

    assert first_blow(0, None) > first_blow(-5, None) > first_blow(None, None)
    assert first_blow(0, 0) < first_blow(0, 5) < first_blow(0, None)


def test_a_held_key_is_badly_timed_and_the_wrong_move_is_none():
    _, events = run(lashed(), 2 * SECOND, "attack", "attack")
    assert only(Clashed, events)[0].attack < 25 and only(Clashed, events)[0].parry == 0


def test_an_assisted_crew_never_mistimes_badly():
    assert only(Clashed, run(lashed(assisted=True), 2 * SECOND, "attack")[1])[0].attack >= 50


@pytest.mark.parametrize(("theirs", "her_timing"), [(CREW * 6 // 10, 0), (CREW, None)])
def test_more_men_or_better_timing_take_the_ship(theirs, her_timing):
    state, events = fought(lashed(theirs=theirs), 0, her_timing)
    assert events[-1] == Struck(1, 0, Cause.BOARDING)
    assert state.ships[1].fate is Fate.STRUCK and state.outcome.winner == 0


@pytest.mark.parametrize(("cutter", "parted"), [(1, True), (0, False)])
def test_only_the_weaker_side_can_cut_loose(cutter, parted):
    state = lashed(theirs=CREW * 9 // 10)
    while state.boardings[0].exchange < 2 or state.beat + 1 < state.boardings[0].blow:
        state, _ = run(state, 1)
    state, events = run(state, SECOND // 2, *("cut" if n == cutter else "" for n in (0, 1)))
    assert [event.cut_by for event in only(Parted, events)] == [cutter] * parted
    assert bool(state.boardings) != parted


def test_the_guns_are_silent_while_she_is_lashed():
    assert not only(Fired, run(lashed(), SECOND, "fire-both", "fire-both")[1])


def test_a_boarding_ends_when_a_third_ship_sinks_one_of_them():
    state = battle(ship(still=True, team=0), ship(0.6, still=True, hull=1), ship(2, team=0))
    state, _ = run(state, 1, "grapple", "", "fire-port")
    assert state.boardings and not run(state, SECOND)[0].boardings


@pytest.mark.parametrize("nearer", [1, 2])
def test_a_grapple_catches_the_nearer_of_two_enemies_whatever_their_seats(nearer):
    enemies = [ship(0.5, still=True), ship(-0.7, still=True)][:: 1 if nearer == 1 else -1]
    assert run(battle(ship(still=True), *enemies), 1, "grapple")[1] == [Grappled(nearer, by=0)]
