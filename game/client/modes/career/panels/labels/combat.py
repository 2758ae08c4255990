"""Labels what is done in a fight, at sea or ashore."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.panels.words import percent
from game.client.modes.career.view import looks
from game.client.modes.career.view.looks import icon
from game.rules.career.combat import boarding, fight
from game.rules.career.data.enums import Topic
from game.rules.career.data.tables import SHORE
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import sack, siege
from game.rules.career.model.decisions import Duel, Encounter, Siege
from game.rules.career.model.state import State
from game.rules.career.model.wording import headcount
from game.rules.career.queries import forecasts, outlook

FIXED = {
    "chase": Label(
        icon("cutlass"), "Hoist the black flag", "She may surrender at once. If not, a fight."
    ),
    "let-go": Label(icon("wind"), "Let her go", "It costs nothing."),
    "evade": Label(icon("wind"), "Slip away", "If it fails, you must fight or run."),
    "pray": Label(icon("crucifix"), "Pray", "She may fade away."),
    "hold": Label(icon("hourglass"), "Hold fire", "Let the round go by."),
    "withdraw": Label(icon("wind"), "Withdraw", "Give up the attack."),
    "leave": Label(icon("anchor"), "Back to the ship"),
    "parley": Label(icon("scales"), "Offer gifts", "They may go in peace."),
}
_LOOT = {
    "bank": "The town's gold is here.",
    "barracks": "There is powder here.",
    "mansion": "There are jewels here.",
}
_AIMS = {
    "sails": Label(icon("sails"), "At her sails", "Slows her. Spoils little."),
    "hull": Label(icon("hull"), "At her hull", "Spoils much."),
    "crew": Label(icon("crew"), "At her crew", "Thins her deck."),
}


def label(state: State, action: Action) -> Label | None:
    scene = state.scene
    match action.verb:
        case "fire" if isinstance(scene, Duel):
            return Label(icon("cannon"), "Fire on the guns", "Each hit dismounts one.")
        case "fire":
            return _broadside_label(state, action)
        case "attack" if scene_of(state, Encounter).foes[0].yields:
            return Label(icon("cannon"), "Attack", "He will fight for his chest, but may yield.")
        case "attack":
            return Label(icon("cannon"), "Attack", "Warships are worth more, and never yield.")
        case "board":
            return Label(icon("grapnel"), "Board her", _boarding_note(state, action))
        case "ruse":
            note = f"{_boarding_note(state, action)} If it fails, she acts first."
            return Label(icon("flag"), "False colours", note)
        case "run" if fight.run_odds(state):
            return Label(icon("wind"), "Run", "They may fire first.")
        case "run":
            return Label(icon("wind"), "Break off", "Nothing can follow you.")
        case "cut-loose" if boarding.boarded_foe(state).flees and scene_of(state, Encounter).armed:
            return Label(icon("wind"), "Cut loose", "You must still fight or outsail her escort.")
        case "cut-loose":
            sure = not boarding.cut_loose_odds(state)
            return Label(
                icon("wind"),
                "Cut loose",
                "She gets away, and your name suffers." if sure else "Or fight a round.",
            )
        case "fight" | "lead" | "go" if blows := outlook.melee_of(state, action):
            title = "Lead the charge" if action.verb == "lead" else "Fight on"
            if outcome := forecasts.melee_outcome(state, action):
                note = f"By the end you lose {_losses(outcome)}."
                note += f" {percent(outcome.wounded)} to be wounded." * bool(outcome.wounded)
            else:
                note = (
                    f"This round, {headcount(blows.blows)} of your men can reach "
                    f"{headcount(blows.answers)} of theirs."
                )
            return Label(icon("cutlass" if blows.led else "swords"), title, note)
        case "go":
            return Label(icon("spade"), f"To {state.caribbean.island.spaces[action.what].name}")
        case "raid":
            note = f"First its guns must be silenced. {_landing_odds(state, state.ship.crew)}"
            return Label(icon("cannon"), "Attack the town", note)
        case "spike":
            ours, marines = map(headcount, (state.the_haven.pirates, siege.marines(state)))
            note = f"Saves the guns. Your {ours} men meet {marines} marines."
            return Label(icon("swords"), "Let them land", note)
        case "land":
            return Label(icon("swords"), "Land", _landing_odds(state, action.count or 0))
        case "loot":
            return Label(
                looks.file(action.what), f"Loot the {action.what}", _LOOT[action.what], "Loot"
            )
        case "burn":
            note = "Experience and Infamy, but no pardon from this nation."
            return Label(icon("torch"), f"Burn the {action.what}", note, "Burn")
        case "kidnap":
            note = "For a ransom, once lodged at the haven."
            return Label(looks.bust(action.what), f"Kidnap the {action.what}", note, "Kidnap")
        case "assassinate":
            note = "This nation will never pardon it."
            return Label(icon("skull"), f"Kill the {action.what}", note, "Kill")
    return None


def _broadside_label(state: State, action: Action) -> Label:
    foe, aim = scene_of(state, Encounter).foes[action.mark], _AIMS[action.what]
    if isinstance(state.scene, Siege):
        aim = Label(icon("cannon"), "Fire on her", "A ship that sinks lands no marines.")
    elif foe.unearthly:
        aim = Label(icon("cannon"), "Fire", "It sinks when its hull is gone.")
    elif action.what == "hull" and not foe.yields:
        aim = aim._replace(note="Spoils her aim.")
    if action.barred:
        return aim
    ends = zip(("she strikes", "she sinks"), forecasts.broadside(state, action), strict=True)
    chances = ", ".join(f"{percent(share)} {end}" for end, share in ends if share)
    return aim._replace(note=f"{aim.note} This round: {chances}." if chances else aim.note)


def _boarding_note(state: State, action: Action) -> str:
    outcome = forecasts.melee_outcome(state, action)
    assert outcome
    return f"Once aboard: {percent(outcome.win)} to win, {percent(outcome.ruin)} ruin."


def _losses(outcome: forecasts.Outcome) -> str:
    dead = round(headcount(1) * outcome.dead / 5) * 5
    return f"about {dead} men" if dead else "few men"


def _landing_odds(state: State, party: int) -> str:
    """Return a party's chance against each garrison that the town might have."""
    known = state.known(state.zone).get(Topic.GARRISON)
    sizes = [known.value] if known else range(1, len(SHORE.garrisons))
    if not sizes[0]:
        return "The town has no garrison."
    chances = (
        f"{percent(sack.victory_probability(state, party, size))} "
        f"against a {SHORE.garrisons[size].name}"
        for size in sizes
    )
    return f"To win: {', '.join(chances)} garrison."
