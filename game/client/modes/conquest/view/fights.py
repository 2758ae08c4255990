"""Describes the fights of forts and armies for the close-up, beside those of ships."""

from game.client.closeup import fight
from game.client.closeup.fight import Fight, Force, Kind, Outcome, Roll
from game.client.modes.conquest.view.icons import NEUTRAL
from game.client.modes.naval.fights import FightReader, gun_odds, gun_rolls
from game.core.events import Event
from game.rules.conquest import battles, transport
from game.rules.conquest.events import Bombarded, Fell, FortFired, Fought, Landed, Shelled
from game.rules.conquest.state import State


class ConquestFightReader(FightReader[State]):
    def describe(self, event: Event) -> Fight | None:
        match event:
            case FortFired(seat, land, target, shots):
                return self.cannonade(Kind.SALVO, self._fort(seat, land), target, shots)
            case Bombarded():
                return self._bombardment(event)
            case Fought():
                return self._battle(event)
            case Landed() if self.before.holders[event.land] != event.seat:
                return self._unopposed_landing(event)
        return super().describe(event)

    def _fort(self, seat: int | None, land: int) -> Force:
        fort = self.before.holdings[land].fort
        assert fort and seat is not None
        seen = fight.Fort(len(fort.standing), len(fort.card.guns))
        return self.force(seat, fort.card.name)._replace(fort=seen)

    def _guns_lost(self, land: int) -> int:
        before, after = (view.holdings[land].fort for view in (self.before, self.after))
        return len(before.standing if before else ()) - len(after.standing if after else ())

    def _army(self, seat: int | None, land: int, armies: int, loses: int = 0) -> Force:
        force = self.force(self.before.turn.seat if seat is None else seat, self.before.name(land))
        if seat is None:
            livery = force.livery._replace(band=NEUTRAL, flag=NEUTRAL, emblem="")
            force = force._replace(seat=-1, owner="Neutral", colour=NEUTRAL, livery=livery)
        return force._replace(armies=armies, loses=loses)

    def _bombardment(self, event: Bombarded) -> Fight:
        ship, land, rolls = self.victim(event.ship), event.land, gun_rolls(event.shots)
        if isinstance(event, Shelled):
            target = self._fort(event.foe, land)
            target = target._replace(loses=self._guns_lost(land), destroyed=event.guns is None)
            result = _fort_result(target)
        else:
            hits = sum(roll.outcome is Outcome.HIT for roll in rolls)
            target = self._army(event.foe, land, self.before.holdings[land].armies, hits)
            result = "An army falls." if hits else "The shot misses."
            if ship.loses:
                result = f"The shot misses, and return fire costs {ship.name} a mast."
            elif hits == target.armies:
                result = f"The last army in {target.name} falls!"
        headline, odds = f"{ship.name} bombards {target.name}.", gun_odds(event.shots)
        series = event.ship, land, type(event)
        return Fight(
            Kind.BOMBARDMENT, ship, target, rolls, headline, result, (), odds, series=series
        )

    def _battle(self, event: Fought) -> Fight:
        state, land, (lost, killed) = self.before, event.land, event.losses
        holding, fell = state.holdings[land], any(isinstance(each, Fell) for each in self.events)
        if event.origin is None:
            armies = sum(
                transport.armies_able_to_land(state, state.afloat[ship]) for ship in event.ships
            )
            kind, attacker = Kind.LANDING, self.ship(event.ships[0])
            attacker = attacker._replace(armies=armies, loses=lost)
            headline = f"Troops storm the beach of {state.name(land)}."
        else:
            armies = state.spare(event.origin)
            kind, attacker = Kind.ASSAULT, self._army(event.seat, event.origin, armies, lost)
            headline = f"{attacker.name} attacks {state.name(land)}."
        if event.at_the_fort:
            defender = self._fort(event.foe, land)._replace(loses=self._guns_lost(land))
        else:
            defender = self._army(event.foe, land, holding.armies, killed)
        result = _losses(lost, killed)
        if fell:
            result = f"{state.name(land)} falls!"
        elif event.at_the_fort and killed:
            result = f"The attackers lose {lost}. " * bool(lost) + _fort_result(defender)
        won = [ours > theirs for ours, theirs in zip(event.attack, event.defence, strict=False)]
        odds = battles.roll_odds(len(event.attack), len(event.defence))
        chance = sum(share for (_, kills), share in odds.items() if kills)
        return Fight(
            kind,
            attacker,
            defender._replace(destroyed=fell),
            attack=_army_rolls(event.attack, won),
            defence=_army_rolls(event.defence, [not each for each in won]),
            headline=headline,
            result=result,
            odds=f"These dice cost the defenders a loss {chance:.0%} of the time.",
            series=(event.origin, event.ships, land, event.at_the_fort),
        )

    def _unopposed_landing(self, event: Landed) -> Fight:
        ship, land = self.ship(event.ships[0]), self.before.name(event.land)
        nobody = ship._replace(seat=-1, name=land, owner="Undefended", ship=None, colour=NEUTRAL)
        troops, headline = ship._replace(armies=event.armies), f"{ship.name} lands troops."
        return Fight(Kind.LANDING, troops, nobody, (), headline, f"They take {land} unopposed.")


def _army_rolls(faces: tuple[int, ...], won: list[bool]) -> tuple[Roll, ...]:
    """Return one side's dice. Those beyond the other side's number count for nothing."""
    paired = [
        Roll(face, Outcome.HIT, verdict="Wins") if wins else Roll(face, Outcome.MISS, "", "Loses")
        for face, wins in zip(faces, won, strict=False)
    ]
    return (*paired, *(Roll(face, Outcome.MISS) for face in faces[len(won) :]))


def _losses(lost: int, killed: int) -> str:
    if lost and killed:
        return "Each side loses one."
    return f"The attackers lose {lost}." if lost else f"The defenders lose {killed}."


def _fort_result(fort: Force) -> str:
    if fort.destroyed:
        return f"{fort.name} is razed!"
    if fort.loses > 1:
        return f"{fort.name} loses {fort.loses} guns."
    return f"{fort.name} loses a gun." if fort.loses else "Every shot misses."
