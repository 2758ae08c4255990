"""Checks each game's story against games worked by hand, and the screen that tells it."""

import dataclasses
import threading
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
import pytest
from msgspec.structs import asdict, replace

import game
from game.client.app.story import TurningPoint, top_turning_points
from game.client.base.dice_stats import Die, Luck, Throw
from game.client.modes.career import story as career_story
from game.client.modes.career.panels.journal import PROSE
from game.client.modes.table import MODE_SPECS
from game.client.ui import chart
from game.core.match import Match
from game.core.record import Entry, Record
from game.core.saves import Saved
from game.rules.career.data.tables import check_named
from game.rules.career.model.events import Dawned, Logged, Reckoned, Rolled
from game.rules.conquest import events as land
from game.rules.conquest.state import Ending
from game.rules.naval import events as sea
from game.rules.skirmish.state import Ending as SkirmishEnding
from tests import conquest_positions
from tests.career_positions import TOWN, Career, stash
from tests.conquest_positions import NUMBER, ConquestGame
from tests.core.test_released_games import load
from tests.fixtures.released.record import GAMES
from tests.raid_positions import playing, raid
from tests.skirmish_positions import Game, full, ship


@cache
def released(name):
    with TemporaryDirectory() as folder:
        return load(name, "final_save", Path(folder))


def played_out(mode):
    return released(f"{mode}-1")


def story_of(match):
    return MODE_SPECS[match.mode].story(match)


def story_after(position, events):
    """Return the story of a game that ended in this position after these events."""
    end = position.match()
    record = Record(end.board, end.options, 1, (), [Entry(0, "", (), tuple(events))])
    return story_of(Match(end.rules, Saved(record, 0, position.state, {})))


def figures(story):
    return {each.label + "!" * each.decisive: list(each.values) for each in story.figures}


def graphs(story):
    return {graph.tab: list(graph.values.values()) for graph in story.graphs}


def turning_points(story):
    return [f"{point.when}: {point.words}" for point in story.turning_points]


def best_ship(story):
    return [story.best_ship.title, story.best_ship.name, *story.best_ship.deeds]


def lost_raid():
    return playing(raid("T . . P\n. . . .\nc . G k"), "c1d1 a1a2 a3b3 a2b3")


def test_a_raid_that_the_pirates_win():
    story = story_of(lost_raid())
    assert story.headline == "The Pirates win" and not story.luck
    assert figures(story) == {
        "Squares from port!": [2, None], "Ships taken": [1, 1], "Ships left": [1, 1],
    }  # fmt: skip
    assert graphs(story) == {
        "Ships": [[2, 2, 2, 2, 1], [2, 1, 1, 1, 1]],
        "Voyage": [[3, 3, 3, 2, 2]],
    }
    assert turning_points(story) == [
        "Move 1: The Galleon took the Pirate Carack on d1.",
        "Move 3: The Treasure Ship came within 2 squares of port.",
        "Move 4: The Pirate Caravel took the Treasure Ship on b3.",
    ]
    assert best_ship(story)[1:] == [
        "Pirate Caravel",
        "She took the Treasure Ship.",
        "She made 2 moves.",
    ]


def test_a_raid_that_reaches_port():
    story = story_of(playing(raid("T . P\n. . .\n. . .\nc . ."), "a4b4 a1b1 b4c4"))
    assert figures(story)["Squares from port!"] == [0, None] and story.graphs[0].tab == "Voyage"
    assert best_ship(story)[1:3] == ["Treasure Ship", "She brought the gold home."]


def test_a_landing_is_told_with_all_the_gold_of_its_round():
    red = ship(0, "c4", coins=(2, 3)), ship(0, "d6", hold=0)
    position = Game(*red, ship(1, "f6", "3S"), ship(1, "m8"), pile=0, bounty=2)
    position.do("fire d6 f6", 6, 5).go("c4", "c2", roll=4)
    told = turning_points(story_after(position, position.events))
    assert "Round 1: Ship c4 landed 5 of Red's 7 gold that round." in told


def test_a_skirmish_won_by_a_sinking_and_a_cargo():
    red = ship(0, "c4", coins=(2, 3)), ship(0, "d6", hold=0)
    position = Game(*red, ship(1, "f6", "3S", coins=(4,)), ship(1, "m8"), pile=0)
    position.do("fire d6 f6", 6, 5).round().go("c4", "c2", roll=4)
    story = story_after(position, position.events)
    assert story.headline == "Red wins"
    assert figures(story) == {"Gold!": [5, 0], "Ships": [2, 1], "Hits": [2, 0]}
    assert graphs(story) == {"Gold": [[0, 0, 5], [0, 0, 0]], "Ships": [[2, 2, 2], [2, 1, 1]]}
    assert turning_points(story) == [
        "Round 1: Black's Ship f6 sank with 4 gold.",
        "Round 2: Ship c4 landed 5 gold, and Red took the lead.",
    ]
    assert best_ship(story) == [
        "Red's best ship", "Ship d6", "She sank 1 ship.", "She scored 2 hits with her guns.",
    ]  # fmt: skip
    assert [(luck.throws, luck.total) for luck in story.luck] == [(3, 15), (0, 0)]


def test_ships_are_marked_as_deciding_when_they_break_a_tie():
    position = Game(ship(0, "d6"), ship(1, "f6", "3S")).do("fire d6 f6", 6, 6)
    story = story_after(position, position.events)
    assert figures(story)["Ships!"] == [1, 0] and story.graphs[0].tab == "Ships"


def test_what_a_prize_did_before_she_was_taken_counts_for_her_first_owner():
    position = full(ship(0, "d6"), ship(1, "e6", masts=0), ship(1, "m8")).do("tow d6 e6")
    position.state = replace(position.state, ending=SkirmishEnding.IDLE, banked=((), (6,)))
    story = story_after(position, [sea.Unloaded(1, 1, (6,)), *position.events])
    assert graphs(story)["Ships"] == [[1, 2], [2, 1]]
    assert turning_points(story)[1] == "Round 1: Red's Ship d6 captured Ship e6 from Black."
    assert best_ship(story) == [
        "Black's best ship",
        "Ship e6",
        "She landed 6 gold.",
        "She was captured.",
    ]


def test_partners_share_a_victory_and_their_gold():
    position = Game(ship(0, "c4", coins=(2,)), players=4, teams=True, pile=0, gold=[(), (1,), (3,)])
    story = story_after(position.go("c4", "c2"), position.events)
    assert story.headline == "A shared victory"
    assert (figures(story)["Team gold!"], figures(story)["Gold"]) == ([5, 1, 5, 1], [2, 1, 3, 0])


def war(ending, more=(), **changes):
    """Tell of three rounds in which Black leads, and Red then storms Black's home."""
    lands = {"brae": (0, 1), "esk": (0, 2), "cove": (0, 1), "fen": (1, 2)}
    position = ConquestGame(conquest_positions.ship(0, "j6"), rounds=3, gold={"arden": 5}, **lands)
    position.state = replace(position.state, round=3, ending=ending, **changes)
    cove = NUMBER["cove"]
    return story_after(position, [
        land.Loaded(0, NUMBER["arden"], 0, 3),
        land.Counted((1, 2), (4, 5), (1, 0)), land.Scored((1, 2)), sea.RoundBegan(2),
        land.Fought(0, cove, 1, (6, 5), (1,), (0, 1)),
        land.Fought(0, cove, 1, (2, 1), (3,), (1, 0)),
        land.Fell(0, cove, 1), land.Landed(0, cove, (0,), 2), land.Claimed(0),
        land.Counted((3, 1), (4, 3), (1, 0)), land.Scored((3, 1)), sea.RoundBegan(3), *more,
    ])  # fmt: skip


def test_a_war_for_the_crown():
    story = war(Ending.CROWN, points=(4, 3))
    assert figures(story) == {"Points!": [4, 3], "Lands": [4, 1], "Armies": [5, 2], "Ships": [1, 0]}
    assert graphs(story)["Lands"] == [[0, 1, 3, 4], [0, 2, 1, 1]]
    assert graphs(story)["Points"] == [[0, 1, 4, 4], [0, 2, 3, 3]]
    assert turning_points(story) == [
        "Round 2: Red stormed Black's home, Cove.",
        "Round 2: The bloodiest battle: Red attacked Black in Cove, and 2 armies fell.",
        "Round 2: Red took the lead in territories, and kept it.",
        "Round 2: Red gained 2 territories in one round.",
    ]
    assert best_ship(story)[2:] == ["She took 3 armies to sea.", "She made 1 landing."]
    assert [luck[:3] for luck in story.luck] == [(4, 14, 14), (2, 4, 7)]


def test_lands_and_not_points_decide_an_outright_win():
    story = war(Ending.SUPREMACY, points=(4, 9), claimant=0)
    assert story.headline == "Red wins"
    assert [name for name in figures(story) if name.endswith("!")] == ["Lands!"]
    assert "Round 2: Red held enough land to win outright." in turning_points(story)


def test_no_loser_is_shown_with_more_points_than_the_winner():
    outright = war(Ending.SUPREMACY, points=(4, 9), claimant=0)
    assert "Points" not in figures(outright) and outright.graphs[0].tab == "Lands"
    crowned = war(Ending.CROWN, points=(4, 9), beaten=(1,))
    assert figures(crowned)["Points!"] == [4, None] and crowned.graphs[0].tab == "Points"


def test_a_war_at_sea_is_told_with_its_plunder_blockade_and_broken_truce():
    tax = land.Blockaded(0, NUMBER["fen"], 1, (0,), 6)
    more = [tax, tax, land.EarnedPrizeMoney(0, 0, 0, 0, 4), land.BrokeTruce(1, 0, 5)]
    story = war(Ending.CROWN, more, points=(4, 3))
    assert figures(story)["Plunder"] == [16, 0]
    assert turning_points(story)[-2:] == [
        "Round 3: Red blockaded Fen, which lost 12 gold in all.",
        "Round 3: Black broke its truce with Red.",
    ]
    assert "She kept up a blockade for 2 turns." in best_ship(story)


def test_gold_is_shown_when_it_breaks_a_tie_for_the_crown():
    assert figures(war(Ending.CROWN, points=(4, 4)))["Gold!"] == [5, 0]


def test_a_career_of_two_prizes():
    career = Career(at=TOWN, date=(1, 4), gold=2000, stash=stash(gold=1000))
    career.do("surrender 3000", pardon=True)

    def taken(name, rig, gold):
        yield Logged("sighted-merchant", {"ship": ("merchant", "spain", rig)})
        yield Logged("struck", {"name": name})
        yield from (Reckoned(gold), Logged("stripped", {"found": {"gold": gold}}))

    first = career.state.options.opening
    story = story_after(career, [
        *taken("Rich", "sloop", 500), Rolled("escape", 30, 99), Rolled("strike", 50, 80),
        Dawned(first + 1), *taken("Large", "fluyt", 100), Rolled("ambush", 40, 2),
        Dawned(first + 2), Reckoned(2400), Logged("sold-prize", {"name": "Large", "gold": 2400}),
        Dawned(first + 3), Reckoned(-200), Logged("sacked", {"town": "Havana"}),
    ])  # fmt: skip
    assert figures(story) == {"Prizes": [2], "Bribe!": [3000], "Retired on!": [0]}
    assert graphs(story) == {"Gold": [[200, 700, 800, 3200, 3000]], "Prizes": [[0, 1, 2, 2, 2]]}
    assert turning_points(story) == [
        "2 Jan: Large, the best prize, was taken.",
        "4 Jan: Havana was sacked.",
    ]
    assert best_ship(story)[1:] == [
        "Large",
        "She was taken on 2 January.",
        "She carried 100 gold's worth of treasure.",
        "She fetched 2,400 gold.",
    ]
    assert story.luck[0][:3] == (3, 1, pytest.approx(0.7 + 0.5 + 0.6))
    assert "took 2 ships and sacked 1 town" in story.prose


def test_the_careers_story_names_only_real_checks_and_entries():
    assert all(check_named(check).shown for check in career_story.UNWELCOME)
    assert set(career_story.TURNS) <= set(PROSE)


@pytest.mark.parametrize("name", GAMES)
def test_a_loaded_game_is_told_from_its_start_without_being_replayed(rig, name, monkeypatch):
    match = released(name)
    opening = game.api.begin(match.mode, match.board, asdict(match.options), match.seed).view(None)
    monkeypatch.setattr(match, "rules", dataclasses.replace(match.rules, apply=None))
    story = story_of(match)
    starts = {tab: [values[0] for values in lines] for tab, lines in graphs(story).items()}
    assert all(min(values) >= 0 for lines in graphs(story).values() for values in lines)
    assert story.best_ship.picture(60).width > 20
    if match.mode == "career":
        assert starts == {"Gold": [opening.gold], "Prizes": [0]}
    elif match.mode == "raid":
        assert starts["Ships"] == [4, 4]
    else:
        assert set(starts.get("Gold") or starts.get("Points", [0])) == {0}


def test_the_usual_range_holds_about_nineteen_totals_in_twenty():
    rng, dice = Random(1), [Die("", (1, 2, 3, 4, 5, 6)), Die("", (1, 1, 2, 4))] * 30
    lucks = [Luck.of([Throw(0, die, rng.choice(die.faces)) for die in dice], 0) for _ in range(600)]
    within = [luck.usual[0] <= luck.total <= luck.usual[1] for luck in lucks]
    assert within == [abs(luck.score) <= 1 for luck in lucks]
    assert 0.92 < sum(within) / len(lucks) < 0.98


def test_the_heaviest_turning_points_are_told_in_their_order():
    points = [TurningPoint(at, 0, "", "", weight) for at, weight in enumerate((5, 1, 9, 2, 7, 3))]
    assert [point.moment for point in top_turning_points(reversed(points))] == [0, 2, 4, 5]


def test_labels_are_spread_apart_within_their_bounds():
    assert chart.spread([100, 0, 95, 98], 10, 5, 100) == [100, 5, 80, 90]


def show_ending(rig):
    rig.begin(lost_raid(), "normal", "human")
    rig.until(lambda: rig.showing == "Ending")


def parchment(rig):
    sheet = max((w.rect for w in rig.scene.widgets if w.backing), key=lambda rect: rect.height)
    return pygame.image.tobytes(rig.app.window.screen.subsurface(sheet), "RGB")


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE])
def test_a_key_skips_to_the_same_picture_as_waiting_and_presses_nothing(rig, key):
    show_ending(rig)
    rig.until(lambda: not rig.scene.building_up)
    rig.frame()
    whole = parchment(rig)
    rig.press("See the board", "Result and rematch")
    rig.wait(1.5)
    assert parchment(rig) != whole
    rig.key(key)
    assert rig.showing == "Ending" and parchment(rig) == whole


def test_the_buttons_work_while_it_builds_up(rig):
    show_ending(rig)
    assert rig.scene.building_up
    rig.press("Voyage")
    assert rig.says("Chart: Squares from port")
    rig.press("Replay")
    assert rig.table.controller.source


def test_with_reduced_motion_it_is_whole_at_once_and_has_no_fireworks(rig):
    rig.app.settings.reduced_motion = True
    show_ending(rig)
    rig.wait(1)
    assert not (rig.scene.building_up or rig.scene.fireworks.particles)


def test_it_is_laid_out_once_and_not_on_the_drawing_thread(rig, monkeypatch):
    threads, add_chart = [], chart.add_chart

    def spy(*arguments):
        threads.append(threading.current_thread())
        add_chart(*arguments)

    monkeypatch.setattr(chart, "add_chart", spy)
    show_ending(rig)
    rig.wait(0.2)
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_another_ending_is_told_after_an_undo_in_the_pause(rig):
    match = rig.begin(lost_raid(), "human", "human")
    last = match.log[-1].notation
    rig.wait(0.5)
    rig.table.undo()
    rig.table.session.data.players[1].name = "Anne"
    rig.table.play(last)
    rig.until(lambda: rig.showing == "Ending")
    assert rig.says("Pirates · Anne")


def test_the_winner_heads_the_table(rig):
    show_ending(rig)
    assert [words for words in rig.words if " · " in words] == [
        "Pirates · You",
        "Fleet · Normal bot",
    ]
