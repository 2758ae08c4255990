"""Make ships of one class differ in cargo, crew, trait and temper."""

from msgspec.structs import replace

from game.rules.career.data import dice
from game.rules.career.data.enums import Calling
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import VARIETY, Quirk
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.ships import Foe


def vary(tx: CareerTransition, foe: Foe) -> Foe:
    """Return a new merchant or warship with her own cargo, crew, trait and temper."""
    chance, merchant = tx.chance, foe.calling is Calling.MERCHANT

    def roll(quirks: dict[str, Quirk]) -> str:
        shares = {key: it.merchants if merchant else it.warships for key, it in quirks.items()}
        return dice.roll_on_table(chance, shares)

    crew = foe.crew + dice.roll_on_table(chance, VARIETY.hands)
    foe = with_trait(replace(foe, crew=crew, temper=roll(VARIETY.tempers)), roll(VARIETY.traits))
    if not merchant:
        return foe
    cargo, laden = dice.roll_on_table(chance, SEA.cargo), dice.roll_between(chance, VARIETY.laden)
    return replace(foe, cargo=cargo, laden=laden)


def with_trait(foe: Foe, key: str) -> Foe:
    """Return a sound ship as that trait changes her. The crew that she then has is her full one."""
    trait, strength = VARIETY.traits[key], foe.kind.strength
    crew, rot = max(1, foe.crew + trait.crew), strength * trait.rot // 100
    chest = foe.chest + trait.chest * strength
    return replace(foe, trait=key, crew=crew, hands=crew, rot=rot, hull=strength - rot, chest=chest)
