"""Show a fight hand to hand from close by: on deck, at the haven, or in an ambush."""

from pygame import Surface

from game.client.audio import PlaySound
from game.client.base.clock import Script
from game.client.modes.career.panels.journal import describe_clash
from game.client.modes.career.view import looks, people, skies, status_cards
from game.client.modes.career.view.ranks import Band, Ranks
from game.client.modes.career.view.stage import BackdropStage
from game.core.events import Event
from game.rules.career.combat import boarding
from game.rules.career.data.enums import SEVERE, Nation, Skill
from game.rules.career.engine.actions import Action
from game.rules.career.model import decisions, wording
from game.rules.career.model.events import Clashed
from game.rules.career.model.ships import Officer
from game.rules.career.model.state import State
from game.rules.career.queries import outlook

_MOST = 9  # figures a side


class MeleeStage(BackdropStage):
    card_corners = ("topleft", "topright")
    legend = status_cards.FIGHTERS
    besiegers = Nation.ENGLAND
    _ranks: Ranks
    _rounds = 0
    _last_round = ""

    def __init__(self, state: State, sound: PlaySound) -> None:
        super().__init__(state, sound)
        self._name = ""

    def sync_to_state(self, state: State) -> None:
        super().sync_to_state(state)
        self.backdrop = "deck" if isinstance(state.scene, decisions.Boarding) else "beach"
        blows = outlook.melee_of(state, Action("fight"))
        assert blows
        self._leader, self._present = blows.leader, blows.captain_wounded is not None
        self._foes, self._flag, name = people.ISLANDERS, looks.icon("swords"), "Islanders"
        if isinstance(state.scene, decisions.Boarding):
            foe = boarding.boarded_foe(state)
            self._foes, name = people.crew(foe), foe.name
            self._flag = looks.file(f"ensign-{foe.nation}") if foe.nation else looks.icon("skull")
        elif blows.leader:
            self._foes, name = people.soldiers(self.besiegers, state.the_haven.cove), "Marines"
            self._flag = looks.file(f"ensign-{self.besiegers}")
        pirates, foes = people.pirates(state), self._foes
        if name != self._name or foes.colour != self._ranks.theirs.colour:
            ours = Band(pirates.men, pirates.colour, -1, _MOST)
            self._ranks = Ranks(ours, Band(foes.men, foes.colour, 1, _MOST), self.sound)
            self._name = name
        leading = blows.leader and not blows.leader.down
        self._ranks.ours.sync(blows.ours, pirates.leader if self._present else "", running_in=True)
        self._ranks.theirs.sync(blows.theirs, foes.leader if leading else "", running_in=True)

    def animate(self, event: Event) -> Script:
        if isinstance(event, Clashed):
            yield from self._ranks.clash(event)
            self._rounds += 1
            self._last_round = f"Round {self._rounds}. {describe_clash(event)}"

    def update(self) -> None:
        super().update()
        self._ranks.update()

    def draw_foreground(self, screen: Surface, time: float) -> None:
        self._ranks.draw(screen, self.at(0.5, 0.655), self.frame.height * 23 // 100, time)
        if self.backdrop == "deck":
            skies.draw_rain(screen, self.area, self.state.weather, self.state.wind, time)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        ranks, unit = self._ranks, self.unit
        ours = our_card(self.state, ranks.ours.units, unit, present=self._present)
        theirs = their_card(
            self._flag, self._name, ranks.theirs.units, self._leader, unit, self._foes.face
        )
        status_cards.draw_cards(screen, self.area, unit, ours, theirs)
        titles = {
            decisions.Boarding: "Boarding",
            decisions.Assault: "At the haven",
            decisions.Hunt: "Ambush",
        }
        status_cards.draw_caption(
            screen,
            self.area,
            unit,
            next(titles[k] for k in titles if isinstance(self.state.scene, k)),
            self._last_round,
        )


def our_card(state: State, units: int, unit: float, *, present: bool = True) -> Surface:
    captain = state.captain
    about = f"You are {wording.health(captain.hurt)}" if present else "You are not there"
    skills = [
        (icon, str(captain.skill(skill)))
        for icon, skill in (("swords", Skill.SWORDSMANSHIP), ("flag", Skill.TACTICS))
    ]
    return status_cards.card(
        unit,
        looks.file("ensign-pirate"),
        "Your men",
        about,
        (("crew", str(wording.headcount(units))), *skills * present),
        face=looks.captain(state) if present else "",
    )


def their_card(
    flag: str, name: str, units: int, leader: Officer | None, unit: float, face: str, more: str = ""
) -> Surface:
    gauges = [("crew", f"{wording.headcount(units)}{more}")]
    if leader:
        gauges += [
            ("swords", str(leader.skill("swordsmanship"))),
            ("flag", str(leader.skill("tactics"))),
        ]
    about = "They are defending their land"
    if leader:
        about = f"Leader's wounds: {leader.wounds} of {SEVERE}"
        about = "Their leader is down" if leader.down else about
    return status_cards.card(unit, flag, name, about, tuple(gauges), face=face)
