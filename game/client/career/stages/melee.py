"""A fight hand to hand, seen from close by: on deck, at the haven, or in an ambush."""

from pygame import Surface

from game.client.career import looks
from game.client.career.stages import plates, skies
from game.client.career.stages.ranks import PIRATES, Band, Ranks
from game.client.career.stages.stage import Painted
from game.client.clock import Script
from game.core.events import Event
from game.rules.career import boarding, company, outlook, scenes
from game.rules.career.actions import Action
from game.rules.career.events import Clashed
from game.rules.career.ships import Officer
from game.rules.career.state import State
from game.rules.career.terms import Calling, Skill

_MOST = 12  # figures a side


class MeleeStage(Painted):
    plated = ("topleft", "topright")
    legend = plates.FIGHTERS
    _rounds = 0
    _last_round = ""

    def settle(self, state: State) -> None:
        super().settle(state)
        self.backdrop = "deck" if isinstance(state.scene, scenes.Boarding) else "beach"
        blows = outlook.melee_of(state, Action("fight"))
        assert blows
        self._leader, self._present = blows.leader, blows.captain_wounded is not None
        figure, leader, self._flag, self._name = "islander", "", looks.icon("swords"), "Islanders"
        if isinstance(state.scene, scenes.Boarding):
            foe = boarding.boarded(state)
            crews = {Calling.MERCHANT: ("sailor", "master"), Calling.GHOST: ("ghost", "ghost")}
            figure, leader = crews.get(foe.calling, ("soldier", "officer"))
            self._flag = looks.file(f"ensign-{foe.nation}") if foe.nation else looks.icon("skull")
            self._name = foe.name
        elif blows.leader:
            figure, leader, self._name = "soldier", "officer", "Marines"
        leader = "" if blows.leader and blows.leader.down else leader
        ours = Band(blows.ours, PIRATES, "captain" * self._present, -1, _MOST)
        self._ranks = Ranks(ours, Band(blows.theirs, (figure,), leader, 1, _MOST), self.sound)

    def act_out(self, event: Event) -> Script:
        if isinstance(event, Clashed):
            yield from self._ranks.clash(event)
            self._rounds += 1
            fallen = f"you lost {event.lost}, they {event.killed}"
            outcome = fallen if event.lost or event.killed else "nobody fell"
            self._last_round = f"Round {self._rounds}: {outcome}"

    def paint(self, screen: Surface, time: float) -> None:
        self._ranks.draw(screen, self.at(0.5, 0.66), self.frame.height * 22 // 100, time)
        if self.backdrop == "deck":
            skies.rain(screen, self.area, self.state.weather, self.state.wind, time)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        ranks, unit = self._ranks, self.unit
        ours = our_plate(self.state, ranks.ours.units, unit, present=self._present)
        theirs = their_plate(self._flag, self._name, ranks.theirs.units, self._leader, unit)
        plates.hang(screen, self.area, unit, ours, theirs)
        titles = {
            scenes.Boarding: "Boarding",
            scenes.Assault: "At the haven",
            scenes.Hunt: "Ambush",
        }
        plates.caption(
            screen,
            self.area,
            unit,
            next(titles[k] for k in titles if isinstance(self.state.scene, k)),
            self._last_round,
        )


def our_plate(state: State, units: int, unit: float, *, present: bool = True) -> Surface:
    captain = state.captain
    about = f"You are {company.health(captain.hurt)}" if present else "You are not there"
    skills = [
        (icon, str(captain.skill(skill)))
        for icon, skill in (("swords", Skill.SWORDSMANSHIP), ("flag", Skill.TACTICS))
    ]
    return plates.plate(
        unit,
        looks.file("ensign-pirate"),
        "Your men",
        about,
        (("crew", str(units)), *skills * present),
    )


def their_plate(
    flag: str, name: str, units: int, leader: Officer | None, unit: float, more: str = ""
) -> Surface:
    gauges = [("crew", f"{units}{more}")]
    if leader:
        gauges += [
            ("swords", str(leader.skill("swordsmanship"))),
            ("flag", str(leader.skill("tactics"))),
        ]
    about = (
        f"Their leader is {company.health(leader.wounds)}"
        if leader
        else "They are defending their land"
    )
    return plates.plate(unit, flag, name, about, tuple(gauges))
