"""Change a career's first state to the start that was chosen."""

from game.rules.career.captain import crew
from game.rules.career.data.enums import Skill, Ware
from game.rules.career.data.tables import SHIPS
from game.rules.career.data.tables.quests import STARTS
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.quests import outcomes


def fit_out(tx: CareerTransition) -> None:
    """Give the start's ship, with a full crew and magazine and a month's pay, and the rest."""
    if not (start := STARTS.get(tx.state.options.start)):
        return
    usual_pay, kind = crew.usual_wages(tx.state), SHIPS[start.rig]
    tx.update_ship(rig=start.rig, sails=kind.strength, hull=kind.strength, crew=kind.crew[0])
    tx.stow({Ware.POWDER: kind.magazine, Ware.GOLD: crew.usual_wages(tx.state) - usual_pay})
    tx.update_captain(skills=dict.fromkeys(Skill, 0) | start.skills, points=start.points)
    outcomes.apply(tx, start.gives)
