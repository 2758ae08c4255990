"""Each game from the title screen to its end, with a rig that turns every click into keys."""

import pygame
import pytest

import game
from game.client.base.input import ARROWS
from tests.client import career_driver, conquest_driver, test_skirmish
from tests.client.driver import Rig

KEY_FOR = {way: getattr(pygame, f"K_{command.name}") for command, way in ARROWS.items()}


class Mouseless(Rig):
    def post(self, kind, **details):
        if kind == pygame.MOUSEMOTION:  # to aim afresh, so that Enter is not taken for a repeat
            self.key(pygame.K_TAB)
        else:
            assert kind in (pygame.KEYDOWN, pygame.KEYUP)
            super().post(kind, **details)

    def key(self, *keys, mod=0):
        """With nothing drawn, as there are thousands."""
        self.app.draw = self.lay_out
        super().key(*keys, mod=mod)

    def click(self, pixel, button=1):
        if button == 3:
            self.key(pygame.K_BACKSPACE)
        elif target := self.scene.button_at(pixel):
            self._tab_to(self.scene.buttons.index(target))
        else:
            self._steer_to(self.table.square_at(pixel))

    def _tab_to(self, index):
        for _ in range(len(self.scene.buttons) + 1):
            if self.scene.focus == index:
                return self.key(pygame.K_RETURN)
            self.key(pygame.K_TAB, mod=pygame.KMOD_SHIFT * (index < (self.scene.focus or 0)))
        raise AssertionError(f"Tab never comes to button {index} of {self.words}")

    def _steer_to(self, square):
        self.key(pygame.K_UP)
        while (at := self.table.pointed) != square:
            east, north = ((to > now) - (to < now) for to, now in zip(square, at, strict=True))
            self.key(KEY_FOR[(east, 0) if east else (0, north)])
        self.key(pygame.K_RETURN)


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    rig = Mouseless()
    rig.app.settings.speed = "instant"
    yield rig
    rig.close()


def choice(rig):
    match = rig.table.match
    return game.bot(match.mode, "easy", len(match.log)).choose(match.view(0), match.legal())


def test_a_raid(rig):
    rig.press("Pirates' Raid", "Begin", "Set sail")
    while rig.until_my_turn() or rig.showing != "Ending":
        rig.move(choice(rig))
    assert len(rig.table.match.log) > 20


def test_the_spanish_main_with_a_fleet_of_ones_own(rig):
    rig.press("Spanish Main", "Classic", "Full game", "Begin")
    rig.until(lambda: rig.showing == "FleetBuilder")
    rig.press("Suggest", "Set sail")
    while rig.wait(0.3) or rig.until_my_turn() or rig.showing != "Ending":
        if rig.table.ship_controller.legal:
            test_skirmish.by_mouse(rig, choice(rig))
    assert rig.table.shown.round > 3


def test_an_empire(rig):
    rig.begin(game.new("conquest", "west-indies", rounds=4, seed=2), "human", "easy")
    while conquest_driver.until_asked(rig) or not rig.table.match.result:
        conquest_driver.carry_out(rig, choice(rig))
    assert {"buy", "march", "sail"} <= {
        e.notation.split()[0] for e in rig.table.match.log if not e.seat
    }


def test_a_career(rig):
    rig.press("Golden Age 1718", "Short", "Begin")
    while career_driver.until_asked(rig) or not rig.table.match.result:
        career_driver.carry_out(rig, action := choice(rig))
        if action.verb == "helm":
            rig.until(lambda: rig.showing == "HelmFight")
            rig.key(pygame.K_ESCAPE)
            rig.press("Leave to the dice")
            rig.wait(1)  # for which the screen ignores keys, in case one is still firing
    assert len(rig.table.match.log) > 60
