"""The war on land: where free armies go, what is attacked, and who marches."""

from collections.abc import Iterable

from game.bots.conquest.appraisal import RESERVE, Appraisal
from game.rules.conquest import battles
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Detachment

_LAST_THROW = 0.05  # the least chance that is worth taking on the last turn


def posting(of: Appraisal, land: int) -> float:
    """The worth of one more army there. With nothing to do ashore it can take ship."""
    return (
        of.pull[land]
        + 0.3 * bool(of.lands[land].beaches)
        + 0.5 * (land == of.state.harbour(of.seat))
    )


def dares(of: Appraisal, force: int, land: int) -> float:
    """What attacking with that force is worth. Nothing, if it would not."""
    odds, doctrine = of.odds(force, land), of.doctrine
    if of.all_in:
        return odds * of.worth[land] * (odds > _LAST_THROW)
    if odds < doctrine.nerve and force >= battles.ATTACK_DICE and of.overwhelming:
        return float(force)
    card = doctrine.card * (not of.state.campaign.conquered and land in of.state.waters.territories)
    prize = of.worth[land] + card
    nerve = doctrine.nerve - min(0.17, 0.005 * prize) - 0.15 * of.scoring
    return odds * prize / (1 + 0.15 * of.defence(land)) if odds >= nerve else 0.0


def force(of: Appraisal, origin: int, target: int) -> int:
    """Those that can be spared. The enemy that they would beat needs no guarding against."""
    holdings = of.state.holdings
    others = any(
        of.hostile[near] and near != target and holdings[near].armies > 1
        for near in of.lands[origin].borders
    )
    keep = (of.garrison(origin) + 1) // 2 if others and not of.scoring else 0
    return min(of.state.spare(origin), holdings[origin].armies - max(keep, of.guard(origin)))


def attack(of: Appraisal, offers: Iterable[Decree]) -> Decree | None:
    """Several lands may wear one enemy down together. The weakest goes first."""
    forces: dict[int, list[tuple[int, Decree]]] = {}
    for offer in offers:
        if not offer.detail and (armies := force(of, offer.land.number, offer.to.number)) > 0:
            forces.setdefault(offer.to.number, []).append((armies, offer))
    best, choice = 0.0, None
    for target, each in forces.items():
        each.sort(key=lambda pair: pair[0])
        armies, offer = each[-1]
        helpers = [pair for pair in each[:-1] if pair[0] > 1]
        worth = dares(of, armies + sum(n - 1 for n, _ in helpers), target)
        if helpers and of.odds(armies, target) < 0.9:
            armies, offer = helpers[0]
        if worth > best:
            most = min(battles.ATTACK_DICE, of.state.spare(offer.land.number))
            dice = str(armies) if armies < most else ""
            best, choice = worth, Decree(Deed.ATTACK, offer.land, offer.to, detail=dice)
    return choice


def march(of: Appraisal, offers: Iterable[Decree]) -> Decree | None:
    best, choice = 0.0, None
    for offer in offers:
        origin, to = offer.land.number, offer.to.number
        if bool(offer.detail) != _carries_gold(of, origin, to) or not _free(of, origin, to):
            continue
        gain = _draw(of, to) - _draw(of, origin)
        if of.state.holders[to] is None:
            gain = max(gain, 0.1) + of.worth[to] - _exposure(of, to, _free(of, origin, to))
        if gain > best:
            best, choice = gain, offer
    return choice


def how_many(of: Appraisal, going: Detachment) -> int:
    origin, to = going.origin, going.to
    if origin is None:
        assert to is not None
        return going.most if of.lands[to].borders or of.state.holders[to] == of.seat else 1
    if to is None:
        return of.surplus(origin)
    free = max(_free(of, origin, to), 1)
    if of.state.holders[to] == of.seat:
        return free
    ours, theirs = (_wants(of, land, but) for land, but in ((origin, to), (to, origin)))
    return max(1, round(free * theirs / (ours + theirs))) if ours or theirs else 1


def _free(of: Appraisal, origin: int, to: int) -> int:
    """An empty land is worth thinning a garrison for, just before a scoring."""
    holdings = of.state.holdings
    if of.scoring and of.state.holders[to] is None:
        return min(of.state.spare(origin), holdings[origin].armies - of.guard(origin))
    # A host that waits for ships is not drawn off by a small want.
    if to in of.held and to not in of.fronts and not of.is_idle(to):
        return min(of.surplus(origin), max(0, of.garrison(to) + RESERVE - holdings[to].armies))
    return of.surplus(origin)


def _draw(of: Appraisal, land: int) -> float:
    """Armies with no use ashore drift to the coast."""
    return of.pull[land] or 0.01 * bool(of.lands[land].beaches)


def _exposure(of: Appraisal, land: int, armies: int) -> float:
    """A few armies beside a host would only hand it a card."""
    stacks = (of.state.holdings[near].armies for near in of.lands[land].borders if of.hostile[near])
    doomed = max(stacks, default=0) > armies + 2 and not of.scoring
    return (of.worth[land] + ARMY.cost * 3) * doomed * of.doctrine.watch


def _wants(of: Appraisal, land: int, but: int) -> float:
    """How much there is to do from there."""
    state, total = of.state, 0.0
    for near in of.lands[land].borders:
        if near != but and state.holders[near] is None:
            beyond = sum(state.holders[far] is None for far in of.lands[near].borders)
            total += 1 + beyond / 3
        elif near != but and of.hostile[near]:
            total += 1 + of.defence(near) / 2
    return total


def _carries_gold(of: Appraisal, origin: int, to: int) -> bool:
    """Plunder goes to the harbour, when armies are going there anyway."""
    return bool(of.state.holdings[origin].gold) and to == of.state.harbour(of.seat)
