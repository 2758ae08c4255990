"""Check that a close-up shows what happened, and changes nothing about the game."""

import time
from collections import Counter
from functools import cache
from itertools import chain, count
from typing import NamedTuple

import pygame
import pytest

import game
from game.client.audio import Cue
from game.client.closeup import panels
from game.client.closeup.fight import Fight, Kind, Outcome, Roll, Ship
from game.client.closeup.fort import FortActor
from game.client.closeup.player import LOADER, STAGES
from game.client.closeup.policy import CloseUpPolicy
from game.client.closeup.ship import ShipActor
from game.client.closeup.stage import camera_for
from game.client.closeup.troops import MOST_SHOWN, Person
from game.client.modes.table import MODE_SPECS
from game.client.ui.layout import Layout
from game.rules.conquest.events import Bombarded, Fought
from game.rules.naval.events import Mark
from tests.core.test_released_games import recorded_log, recording

GAMES = ("raid-1", "skirmish-2", "conquest-1", "conquest-3")


class Case(NamedTuple):
    game: str
    at: int  # the length of the log before the fight
    fight: Fight
    events: list
    before: object
    after: object  # once the owners of stricken ships have chosen their masts
    views: tuple  # before and after, as each seat saw them

    @property
    def variety(self):
        fight, defender = self.fight, self.fight.defender
        harmed = "destroyed" if defender.destroyed else "harmed" if defender.loses else "unharmed"
        harmed += "-at-a-cost" * bool(fight.kind is Kind.BOMBARDMENT and fight.attacker.loses)
        target = "fort" if defender.fort else "ship" if defender.ship else "army"
        return f"{self.game[:-2]}-{fight.kind.name.lower()}-{target}-{harmed}-{bool(fight.attack)}"


def new_match(name):
    return game.new(recording(name)["mode"], **recording(name)["arguments"])


@cache
def cases():
    """Return every fight of some whole recorded games."""
    found = []
    for name in GAMES:
        match, waiting = new_match(name), None
        for at, entry in enumerate(recorded_log(name)):
            before, private = match.view(None), [match.view(s) for s in range(match.players)]
            match.play(entry["notation"])
            events, after = [e for e in match.log[-1].events if not e.audience], match.view(None)
            if fight := MODE_SPECS[match.mode].fight(events, before, after, str):
                views = tuple((view, match.view(seat)) for seat, view in enumerate(private))
                waiting = Case(name, at, fight, events, before, after, views)
            if waiting and not getattr(after, "questions", ()):
                found.append(waiting._replace(after=after))
                waiting = None
    return found


def varieties():
    return {case.variety: case for case in reversed(cases())}


def first(kind, mode):
    return next(c for c in cases() if c.fight.kind is kind and c.game.startswith(mode))


def act_out(fight):
    """Run a fight's stage to its end. Return the stage, and how often each sound was played."""
    cues, ui = Counter(), Layout((1024, 640))
    stage = STAGES[fight.kind](
        fight, camera_for(panels.stage_area(ui)), lambda cue, x=None: cues.update([cue])
    )
    for _ in stage.script(None):
        stage.step()
    return stage, cues


def actors(stage, kind):
    return [actor for actor in stage.actors if isinstance(actor, kind)]


def check_guns(case, stage, cues):
    shots = next(event.shots for event in case.events if hasattr(event, "shots"))
    marks = Counter(shot.mark for shot in shots)
    assert [roll.face for roll in case.fight.attack] == [shot.roll for shot in shots]
    assert cues[Cue.CANNON] == len(shots)
    assert cues[Cue.STEEL] == marks[Mark.TURNED]
    if case.fight.defender.ship:
        assert cues[Cue.SPOUT] == marks[Mark.MISS]
        assert cues[Cue.TIMBER] == marks[Mark.HIT] + marks[Mark.SINKS]


def check_ship(case, stage):
    number = next(event.target for event in case.events if hasattr(event, "target"))
    before, after, seen = (
        case.before.afloat[number],
        case.after.afloat.get(number),
        stage.target.ship,
    )
    assert case.fight.defender.ship.rig == before.card.hull
    assert (seen.masts, seen.sunk) == ((after.masts, 0) if after else (0, 1))


def check_gunner(case, stage):
    assert stage.ship.masts == case.after.afloat[case.events[0].ship].masts


def check_shore(case, stage):
    event = next(event for event in case.events if isinstance(event, Bombarded | Fought))
    before, after = (view.holdings[event.land] for view in (case.before, case.after))
    for fort in actors(stage, FortActor):
        assert (fort.guns, fort.razed) == (
            len(after.fort.standing) if after.fort else 0,
            not after.fort,
        )
    defenders = [person for person in actors(stage, Person) if person.facing < 0]
    assert len(defenders) == min(before.armies, MOST_SHOWN) * (not case.fight.defender.fort)
    fallen = Counter(person.facing for person in actors(stage, Person) if person.fallen)
    if isinstance(event, Fought):
        assert (fallen[1], fallen[-1]) == (
            event.losses[0],
            event.losses[1] * (not event.at_the_fort),
        )
        assert tuple(roll.face for roll in case.fight.attack) == event.attack
        assert tuple(roll.face for roll in case.fight.defence) == event.defence
    else:
        assert fallen[-1] == before.armies - after.armies


def test_each_variety_of_fight_is_shown_as_it_happened(rig):
    assert {case.fight.kind for case in varieties().values()} == set(Kind)
    for case in varieties().values():
        (stage, cues), kind = act_out(case.fight), case.fight.kind
        if case.game.startswith("raid"):
            assert [ship.sunk for ship in actors(stage, ShipActor)] == [0, 1]
            continue
        if kind in (Kind.BROADSIDE, Kind.SALVO, Kind.BOMBARDMENT):
            check_guns(case, stage, cues)
        if kind in (Kind.BROADSIDE, Kind.BOMBARDMENT, Kind.RAM):
            check_gunner(case, stage)
        if kind in (Kind.BROADSIDE, Kind.SALVO, Kind.RAM):
            check_ship(case, stage)
        elif kind is Kind.BOARDING:
            ours, theirs = case.events[0].totals
            cheering = {person.facing for person in actors(stage, Person) if person.pose == "cheer"}
            assert cheering == ({1} if ours > theirs else {-1} if ours < theirs else set())
        elif case.fight.attack:
            check_shore(case, stage)


def test_chain_shot_fells_two_masts_a_ball_and_the_last_ball_sinks_her(rig):
    fight = first(Kind.BROADSIDE, "skirmish").fight
    frigate = fight.defender._replace(ship=Ship("frigate"), loses=3, destroyed=True)
    fight = fight._replace(defender=frigate, attack=(Roll(6, Outcome.HIT),) * 3)
    stage = STAGES[fight.kind](fight, camera_for(pygame.Rect(0, 0, 320, 130)), lambda *_: None)
    lost = {len(stage.landed): stage.lost[frigate.seat] for _ in stage.script(None)}
    assert lost == {0: 0, 1: 2, 2: 3, 3: 3}


def test_a_ship_that_is_lost_to_a_ram_is_seen_to_sink(rig):
    fight = first(Kind.RAM, "skirmish").fight
    stage, _ = act_out(fight._replace(defender=fight.defender._replace(destroyed=True)))
    assert (stage.ship.sunk, stage.enemy.sunk) == (0, 1)


def test_a_close_up_is_the_same_whatever_secrets_are_known():
    with_secrets = 0
    for case in cases():
        read = MODE_SPECS[recording(case.game)["mode"]].fight
        with_secrets += any(before != case.before for before, _ in case.views)
        assert {read(case.events, *views, str) for views in case.views} == {case.fight}
    assert with_secrets > 20


@pytest.mark.parametrize("size", [(1024, 640), (1280, 1024), (2560, 1080)])
def test_the_bars_fit_and_leave_the_fight_clear(rig, size):
    most_dice = max(cases(), key=lambda case: len(case.fight.attack))
    for case in (most_dice, first(Kind.ASSAULT, "conquest"), first(Kind.BOARDING, "skirmish")):
        stage, ui = act_out(case.fight)[0], Layout(size)
        stage.camera = camera_for(area := panels.stage_area(ui))
        panels.build_ui(ui, stage)
        rects = [widget.rect for widget in ui.widgets]
        assert not [widget.name for widget in ui.widgets if widget.cut]
        assert pygame.Rect((0, 0), size).contains(rects[0].unionall(rects))
        assert area.collidelistall(rects) == []
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


def start(rig, case, setting="always"):
    """Open the game just before that fight, with people in every seat, and play it."""
    match, log = new_match(case.game), recorded_log(case.game)
    for entry in log[: case.at]:
        match.play(entry["notation"])
    rig.app.settings.close_ups = setting
    rig.begin(match, *["human"] * match.players)
    rig.table.play(log[case.at]["notation"])
    return match


def until_open(rig):
    deadline = time.monotonic() + 60
    while not rig.table.close_up.stage:  # its pictures load on a thread
        assert time.monotonic() < deadline
        time.sleep(0.01)
        rig.frame(1 / 60)


def settled(rig):
    for _ in range(3):  # forced steps follow
        rig.until(lambda: not (rig.table.animating or rig.table.close_up.stage))
        rig.frame(0.1)
    scene = rig.table
    masts = sorted((*sprite.place, sprite.masts_lost) for sprite in scene.animator.sprites)
    return scene.match.log[:], scene.shown, scene.shown_events[:], masts, rig.showing


@pytest.mark.parametrize("kind", Kind)
def test_skipping_at_any_moment_ends_in_the_same_state(rig, kind):
    """Skip while it loads, as it opens, and every half second until it has closed by itself."""
    case = min((c for c in cases() if c.fight.kind is kind), key=lambda case: case.at)
    start(rig, case, "never")
    expected, scene = settled(rig), rig.table
    before, notation = scene.match.after(case.at), scene.match.log[case.at].notation
    rig.app.settings.close_ups, rig.app.draw = "always", rig.lay_out
    for steps in chain((1, 2), count(3, 30)):
        scene.jump_to(before.after(case.at))
        scene.play(notation)
        for _ in range(steps):
            scene.update()
            LOADER.submit(int).result()  # so that its pictures are ready for the next step
        if steps > 2 and not scene.close_up.stage:
            assert steps > 60 and settled(rig) == expected
            return
        rig.key(pygame.K_F9)
        assert not scene.close_up.stage
        assert settled(rig) == expected
        rig.wait(0.2)


def test_a_click_that_skips_presses_nothing_behind_it(rig):
    start(rig, first(Kind.BROADSIDE, "raid"))
    menu = next(button for button in rig.table.buttons if button.name == "Menu").rect.center
    until_open(rig)
    rig.click(menu)
    rig.click(menu)
    assert (rig.showing, rig.table.close_up.stage, rig.table.animating) == (
        "RaidScene",
        None,
        False,
    )
    rig.wait(0.5)
    rig.click(menu)
    assert rig.showing == "Pause"


def test_it_opens_over_a_still_of_the_board_and_closes_over_the_live_one(rig, monkeypatch):
    start(rig, first(Kind.BROADSIDE, "raid"))
    until_open(rig)
    rig.frame(1 / 60)
    screen, drawn = rig.app.window.screen, []
    corner = screen.get_at((5, 5))
    monkeypatch.setattr(rig.table, "draw", lambda *_: drawn.append(rig.table.close_up.stage))
    screen.fill("magenta")
    rig.frame(1 / 60)
    assert tuple(screen.get_at((5, 5))) == pytest.approx(tuple(corner), abs=8)  # a fade is ending
    rig.wait(0.3)
    assert not drawn
    rig.frame_time = 1 / 30
    rig.until(lambda: drawn)
    assert drawn[0].decided


def test_resizing_the_window_ends_the_close_up(rig):
    start(rig, first(Kind.BROADSIDE, "raid"))
    until_open(rig)
    rig.resize((1200, 700))
    rig.frame(1 / 60)
    assert not rig.table.close_up.stage
    assert settled(rig)[1] == rig.table.match.view(None)


def test_the_setting_is_reached_by_mouse_and_never_means_never(rig):
    rig.press("Settings", "Always")
    assert rig.app.settings.close_ups == "always"
    rig.press("Never", "Done")
    start(rig, first(Kind.BROADSIDE, "raid"), rig.app.settings.close_ups)
    while rig.table.animating:
        time.sleep(0.005)
        rig.frame(0.05)
        assert not rig.table.close_up.stage


def test_a_turn_of_many_fights_shows_three_and_then_only_sinkings():
    shot = next(c.fight for c in cases() if c.variety == "skirmish-broadside-ship-harmed-True")
    sinking = shot._replace(defender=shot.defender._replace(destroyed=True))
    mine, director = [shot.attacker.seat], CloseUpPolicy()
    speeds = [director.speed(fight, "important", mine) for fight in [shot] * 5 + [sinking]]
    assert [speed is not None for speed in speeds] == [True] * 3 + [False] * 2 + [True]
    assert speeds[1] > speeds[0] == director.speed(shot._replace(turn="next"), "important", mine)
    assert CloseUpPolicy().speed(shot, "important", [9]) is None
    assert CloseUpPolicy().speed(sinking, "important", [9])
    assert all(director.speed(shot, "always", [9]) for _ in range(9))


def test_the_rolls_of_one_battle_quicken():
    roll = next(c.fight for c in cases() if c.variety == "conquest-assault-army-harmed-True")
    director = CloseUpPolicy()
    speeds = [director.speed(roll, "important", [roll.attacker.seat]) for _ in range(12)]
    assert speeds == sorted(speeds)
    assert speeds[-1] >= 3 * speeds[0]
