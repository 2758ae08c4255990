"""Adds armies and forts to the brisk showing of a bot's turn."""

from collections.abc import Hashable

from game.client.modes.conquest import chronicle
from game.client.modes.naval.bot_turns import BotTurn
from game.core.events import Event
from game.core.grid import Square
from game.rules.conquest import events as ev
from game.rules.conquest.state import State


class ConquestBotTurn(BotTurn[State]):
    """Treats a march as a voyage. A ship stands for herself by her id, and a land by a tuple."""

    def keep_only_attacks_on_players(self) -> None:
        """Drop the other fights, and every voyage but those of the attackers."""
        self.fights = [each for each in self.fights if any(map(self.attacks_a_player, each))]
        attackers = {self.actor(event) for fight in self.fights for event in fight}
        self.voyages = [
            voyage
            for voyage in self.voyages
            if self.actor(voyage[0]) in attackers or any(map(self.attacks_a_player, voyage))
        ]

    def actor(self, event: Event) -> Hashable:
        match event:
            case ev.Fought(origin=int(origin)):
                return "attack", origin, event.land
            case ev.Fought() | ev.Landed() | ev.Withdrew():
                return event.ships[0]
            case ev.FortFired():
                return "salvo", event.land, event.target
            case ev.LandEvent() if getattr(event, "ship", None) is None:
                return "land", event.land
        return super().actor(event)

    def target(self, event: Event) -> Hashable:
        match event:
            case ev.Fought() | ev.Bombarded():
                return "land", event.land
            case ev.FortFired():
                return event.target
        return super().target(event)

    def joined(self, first: Event, second: Event) -> Event | None:
        return chronicle.joined(first, second)

    def attacks_a_player(self, event: Event) -> bool:
        return chronicle.concerns(self.sea, event, self.humans)

    def squares(self, event: Event) -> list[Square]:
        lands, afloat = self.sea.waters.lands, self.sea.afloat
        match event:
            case ev.Marched(origin=origin) | ev.Fought(origin=int(origin)):
                return [lands[origin].heart, lands[event.land].heart]
            case ev.Fought() | ev.Landed() | ev.Blockaded():
                return [lands[event.land].heart]
            case ev.Bombarded():
                return [afloat[event.ship].square, event.mark]
            case ev.OfferedTruce() | ev.BrokeTruce():
                return [lands[self.sea.capitals[n]].heart for n in (event.other, event.seat)]
            case ev.FortFired():
                return [afloat[event.target].square]
        return super().squares(event)
