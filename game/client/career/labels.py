"""How each action is put to the player."""

from typing import NamedTuple

from game.client.career import looks
from game.client.career.words import LIVES, TRADES, known_of, outcome, percent, use_of
from game.core.wording import counted, sentence
from game.rules.career import (
    almanac,
    boarding,
    company,
    crew,
    fight,
    flagship,
    happenings,
    hold,
    jobs,
    lookout,
    outlook,
    pardon,
    prices,
    sack,
    spoils,
    yard,
)
from game.rules.career.actions import Action
from game.rules.career.scenes import Boarding, Encounter, Fight, Payday, Raid, Siege
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.tables import CAPTAIN, HAVEN, PORT, SHIPS, SHORE
from game.rules.career.terms import GOODS, Calling, Rig, Skill, Topic, Trade, Ware


class Label(NamedTuple):
    picture: str
    title: str
    note: str = ""
    button: str = ""  # in a list, where the title is not on the button


# An icon, a title and a note, for each verb that is always put the same way.
_FIXED = {
    "ride": ("wave", "Ride it out", "Or the storm takes sails and hull."),
    "shelter": ("anchor", "Run for shelter", "No harm, unless she strikes the rocks."),
    "chase": ("cutlass", "Hoist the black flag", "She may surrender at once. If not, a fight."),
    "let-go": ("wind", "Let her go", "It costs nothing."),
    "evade": ("wind", "Slip away", "If it fails, you must fight or run."),
    "attack": ("cannon", "Attack", "Warships are worth more, and never yield."),
    "pray": ("crucifix", "Pray", "She may fade away."),
    "hold": ("hourglass", "Hold fire", "Let the round go by."),
    "spike": ("swords", "Let them land", "Saves the guns, and meets the marines ashore."),
    "release": ("wind", "Let her go", "Take nothing more."),
    "question": (
        "spyglass",
        "Torture her captain",
        "For news of a town. His nation will remember.",
    ),
    "unlock": ("skeleton-key", "Try the key", "One try. If it fails, you hang."),
    "hang": ("skull", "Go to the gallows", "The career ends."),
    "strike": ("skull", "Strike your colours", "You are captured."),
    "dock": ("anchor", "Go ashore", ""),
    "abandon": ("hourglass", "Stop the works", "To sail at once."),
    "patch": ("sailcloth", "Bend a new sail", "1 Sailcloth, and a day."),
    "raid": ("cannon", "Attack the town", "First its guns, and then its garrison."),
    "withdraw": ("wind", "Withdraw", "Give up the attack."),
    "leave": ("anchor", "Back to the ship", ""),
    "spy": ("spyglass", "Land the Spy", "Takes the day. One who fails may be hanged."),
    "lift": ("spade", "Dig it all up", "To bury it in another cove."),
    "dose": ("medicine", "Cure the pox", "Takes 1 Medicine."),
    "clutch": ("shrunken-head", "Hold it ready", "It re-rolls your next failure at the dice."),
    "pocket": ("shrunken-head", "Put it away", "It is then kept for the gravest rolls."),
    "carouse": ("rum", "A night for the crew", "May raise loyalty. You may catch the pox."),
    "ask": ("scroll", "Ask for work", "Smuggling, kidnapping or murder, within 14 days."),
    "parley": ("scales", "Offer gifts", "They may go in peace."),
}
_AIMS = {
    "sails": ("sails", "At her sails", "Slows her. Spoils little."),
    "hull": ("hull", "At her hull", "May make her yield. Spoils much."),
    "crew": ("crew", "At her crew", "Thins her deck. Spoils some."),
    "guns": ("cannon", "Fire on the guns", "Each hit dismounts one."),
}
_PAY = {
    "nothing": "Pay nothing", "short": "Half pay", "fair": "Their due", "generous": "Double pay",
}  # fmt: skip
_CARRYING = {"bury": "Bury", "dig": "Take", "store": "Land", "fetch": "Load"}
_MEN = {
    ("settle", "crew"): ("Land men from the crew", "One unit must stay aboard."),
    ("settle", "pirates"): ("Land men from the hold", "Those hired for the haven."),
    ("settle", "prisoners"): ("Press prisoners", "Into the haven's ranks."),
    ("embark", "crew"): ("Take men into the crew", "To fill her berths."),
    ("embark", "pirates"): ("Take men into the hold", "As passengers."),
}


def label(state: State, action: Action) -> Label:
    if action.verb in _FIXED:
        icon, title, note = _FIXED[action.verb]
        return Label(looks.icon(icon), title, note)
    for group in (_fighting, _over_a_prize, _in_nassau, _at_the_haven, _under_way):
        if found := group(state, action):
            pictured = found.picture.endswith(".png")
            return found if pictured else found._replace(picture=looks.icon(found.picture))
    raise ValueError(f"there are no words for {action}")


def spoken(state: State, action: Action) -> str:
    """As one would be told to do it."""
    named = label(state, action)
    amount = f" {action.count:,}" if action.count and action.what != "prize" else ""
    if action.verb in ("go", "lead") and isinstance(state.scene, Raid):
        return f"{named.title} at {state.caribbean.town.spaces[action.what].name}."
    if action.verb == "fire":
        return f"{named.title}, with {counted(action.count or 0, 'shot')}."
    if action.verb == "stash":
        return f"Choose {state.caribbean.name(action.what)} for the stash."
    if named.button and not named.title.startswith(named.button):
        subject = named.title.partition(":")[0]
        return f"{named.button}{amount} ({subject})." if amount else f"{named.button}: {subject}."
    return f"{named.title}."


def _fighting(state: State, action: Action) -> Label | None:
    scene = state.scene
    match action.verb:
        case "fire" if isinstance(scene, Siege):
            return Label("cannon", "Fire on her", "A ship that sinks lands no marines.")
        case "fire" if isinstance(scene, Fight) and not scene.foes[0].nation:
            return Label("cannon", "Fire", "It sinks when its hull is gone.")
        case "fire" if (
            isinstance(scene, Fight) and action.what == "hull" and not scene.foes[0].flees
        ):
            return Label("hull", "At her hull", "Spoils her aim, and may sink her.")
        case "fire":
            return Label(*_AIMS[action.what])
        case "board":
            win, dead = boarding.forecast(state, scene_of(state, Encounter).foes[action.mark])
            losses = f"about {counted(round(dead), 'crew unit')}" if dead >= 0.5 else "few men"
            return Label("grapnel", "Board her", f"Then {percent(win)} to win, losing {losses}.")
        case "ruse":
            win = boarding.forecast(state, scene_of(state, Encounter).foes[0]).win
            note = f"Board her whole, then {percent(win)} to win. If it fails, she acts first."
            return Label("flag", "False colours", note)
        case "run" if fight.running(state):
            return Label("wind", "Run", "They may fire first.")
        case "run":
            return Label("wind", "Break off", "Nothing can follow you.")
        case "cut-loose":
            sure = not boarding.cutting_loose(state)
            return Label(
                "wind",
                "Cut loose",
                "She gets away, and your name suffers." if sure else "Or fight a round.",
            )
        case "fight" | "lead" | "go" if blows := outlook.melee_of(state, action):
            title = "Lead the charge" if action.verb == "lead" else "Fight on"
            note = (
                f"{counted(blows.blows, 'blow')}, against {blows.answers} at "
                f"{blows.answer.percent}%."
            )
            if isinstance(scene, Boarding):  # whose card gives the chance of winning
                note = note.replace(",", f" at {blows.blow.percent}%,")
            if blows.led and blows.captain_wounded:
                note += f" {blows.captain_wounded.percent}% to be wounded."
            return Label("cutlass" if blows.led else "swords", title, note)
        case "go":
            return Label("spade", f"To {state.caribbean.island.spaces[action.what].name}")
        case "land":
            return Label("swords", "Land", _prospects(state, action.count or 0))
        case "loot":
            return Label(looks.file(action.what), f"Loot the {action.what}", "", "Loot")
        case "burn":
            note = "Experience and Infamy, but no pardon from this nation."
            return Label("torch", f"Burn the {action.what}", note, "Burn")
        case "kidnap":
            note = "For a ransom, once lodged at the haven."
            return Label(looks.bust(action.what), f"Kidnap the {action.what}", note, "Kidnap")
        case "assassinate":
            note = "This nation will never pardon it."
            return Label("skull", f"Kill the {action.what}", note, "Kill")
    return None


def _prospects(state: State, party: int) -> str:
    known = state.known(state.zone).get(Topic.GARRISON)
    sizes = [known.value] if known else range(1, len(SHORE.garrisons))
    if not sizes[0]:
        return "The town has no garrison."
    chances = (
        f"{percent(sack.prospect(state, party, size))} against a {SHORE.garrisons[size].name}"
        for size in sizes
    )
    return f"To win: {', '.join(chances)} garrison."


def _over_a_prize(state: State, action: Action) -> Label | None:
    match action.verb, action.what:
        case "send", "":
            foe = spoils.captive(state)
            price = prices.prize_price(state, flagship.as_prize(foe, foe.store))
            risk = ", unless the navy is there first" * (state.day >= almanac.NAVY_RUMOURED)
            return Label(
                "gold", "Send her in", f"Ship and cargo sell for {price:,} in Nassau{risk}."
            )
        case "send", "materials":
            return Label("lumber", "Land materials", "At the haven. The rest goes to Nassau.")
        case "send", _:
            return Label("goods", "Land all cargo", "At the haven. She goes on to Nassau.")
        case "plunder", _:
            worth = prices.takings(state, spoils.captive(state).store.only(GOODS))
            what = f"what fits, of {worth:,} gold's worth"
            what = what if state.nassau_open else "her lumber and sailcloth"
            return Label("goods", "Plunder her", f"Take {what}, and let her go.")
        case "command", "":
            foe = spoils.captive(state)
            fate = (
                "Yours is given up."
                if spoils.why_not_send(state, state.ship)
                else "Yours is sent in."
            )
            armed = " when yours" * (foe.guns != foe.kind.shots[foe.upgraded])
            return Label("wheel", "Command her", f"{_sized(foe.rig, foe.upgraded, armed)} {fate}")
        case "take", _:
            count = spoils.captive(state).store[Ware(action.what)]
            return Label(
                action.what,
                f"Take {Ware(action.what).counted(count)}",
                f"As far as the hold has room. {use_of(Ware(action.what))}",
            )
        case "press", _:
            return Label("crew", "Press her sailors", "To fill your berths.")
        case "liberate" | "free", _:
            freed = (
                hold.prisoners(state)
                if action.verb == "free"
                else spoils.captive(state).store[Ware.PRISONERS]
            )
            note = f"{freed * CAPTAIN.xp['prisoner']:,} experience."
            return Label("prisoners", "Free the prisoners", note, "Free")
        case "enlist", _:
            return Label("crew", "Press prisoners into the crew", "To fill your berths.", "Press")
    return None


def _sized(rig: Rig, upgraded: bool, armed: str = "") -> str:
    kind = SHIPS[rig]
    return (
        f"Hull {kind.strength}, {kind.shots[upgraded]} guns{armed}, crew {kind.crew[upgraded]}, "
        f"hold {kind.hold[upgraded]}."
    )


def _in_nassau(state: State, action: Action) -> Label | None:
    ship, what = state.ship, action.what
    match action.verb, what:
        case "sell" | "command", "prize":
            prize = state.prizes[(action.count or 0) - 1]
            title = f"{prize.name}, {prize.rig.label}"
            if action.verb == "command":
                return Label(
                    looks.portrait(prize.rig), title, _sized(prize.rig, prize.upgraded), "Command"
                )
            return Label(looks.portrait(prize.rig), title, f"With {prize.store}.", "Sell")
        case "sell", "cargo":
            return Label("scales", "All your cargo", sentence(str(ship.store.only(GOODS))), "Sell")
        case "sell" | "buy" | "jettison", _:
            title = f"{Ware(what).label}: {ship.store[Ware(what)]} aboard"
            return Label(what, title, use_of(Ware(what)), action.verb.capitalize())
        case "sell-map", _:
            title = f"The map of {state.caribbean.name(what)}"
            return Label(Ware.TREASURE_MAP, title, "Its treasure goes with it.", "Sell")
        case "hire", "crew":
            title = f"Hands for the ship: {ship.crew} of {ship.berths} units"
            return Label("crew", title, f"Each draws {ship.kind.wage} a month.", "Hire")
        case "hire", _:
            note = f"For a cove of your own. They ride in the hold, at {HAVEN.wage} each a month."
            return Label("spade", "Men for a haven", note, "Hire")
        case "gamble", _:
            return Label("dice", "Dice", f"Even money, {PORT.throws} throws a day.", "Stake")
        case "gossip", _:
            title = f"Gossip about {state.caribbean.name(what)}"
            return Label(
                looks.file(f"ensign-{state.caribbean.nations[what]}"),
                title,
                known_of(state, what),
                "Listen",
            )
        case "launch", _:
            trade = "Manned, with powder." if state.scene else "Yours is taken in trade."
            return Label(
                looks.portrait(Rig(what)),
                f"A new {Rig(what).label}",
                f"{_sized(Rig(what), False)} {trade}",
                "Buy",
            )
        case "accept", _ if state.job:
            note = f"{state.job.reward:,} gold, within {jobs.JOBS.days} days. A lapse costs Infamy."
            return Label("scroll", sentence(jobs.worded(state, state.job))[:-1], note, "Accept")
        case "repair" | "refit" | "upgrade" | "heal", _:
            return _work(state, action)
    return None


def _work(state: State, action: Action) -> Label:
    ship = state.ship
    uses = f" Uses {yard.materials(state, action)}." if state.at_haven else ""
    if action.verb == "heal":
        yours = action.what == company.CAPTAIN
        picture = looks.captain(state) if yours else looks.bust(action.what)
        title = "Your wounds" if yours else f"The {Trade(action.what).label}'s wounds"
        return Label(picture, title, f"The ship waits for the cure.{uses}", "Heal")
    kind, lost = ship.kind, zip(("sails", "hull"), ship.damage, strict=True)
    mended = [f"{part} +{points}" for part, points in lost if points]
    figures = {"Guns": kind.shots, "crew": kind.crew, "hold": kind.hold}
    changes = ", ".join(f"{name} {both[False]} to {both[True]}" for name, both in figures.items())
    icon, note = {
        "repair": ("hull", f"Restores {' and '.join(mended) or 'sails and hull'}."),
        "refit": (
            "anchor",
            f"Due by {almanac.written(ship.refit_by)}, or she loses hull for good.",
        ),
        "upgrade": ("cannon", f"{changes}. Hire the new men afterwards."),
    }[action.verb]
    return Label(icon, action.verb.capitalize(), note + uses, "Begin")


def _at_the_haven(state: State, action: Action) -> Label | None:
    what = action.what
    match action.verb:
        case "bury" | "dig" | "store" | "fetch":
            place = state.stash if action.verb in ("bury", "dig") else state.haven
            assert place
            note = f"{state.ship.store[Ware(what)]:,} aboard, {place.store[Ware(what)]:,} ashore."
            return Label(what, Ware(what).label, note, _CARRYING[action.verb])
        case "settle" | "embark":
            title, note = _MEN[action.verb, what]
            return Label(what, title, note, "Land" if action.verb == "settle" else "Embark")
        case "post" | "recall":
            button = "Leave here" if action.verb == "post" else "Take aboard"
            return Label(looks.bust(what), Trade(what).label, TRADES[Trade(what)], button)
        case "stash":
            deep = (
                "Any ship can enter."
                if state.caribbean.zones[what].kind == "deep"
                else "Too shallow for a Frigate."
            )
            far = counted(state.caribbean.zones.distance(state.caribbean.nassau, what), "day")
            title = "Bury a stash" if what == state.zone else state.caribbean.name(what)
            return Label("spade", title, f"{far} from Nassau. {deep}", "Choose")
        case "found":
            title = "Move the haven here" if state.haven else "Found a haven"
            note = f"{HAVEN.lumber} Lumber. " + (
                "Its farm cannot move." if state.haven else "You need not stay."
            )
            return Label("lumber", title, note)
        case "plant":
            note = (
                f"{HAVEN.farm_lumber} Lumber. With the Foreman and {HAVEN.farm_hands} units it "
                f"pays {HAVEN.farm_gold} a week."
            )
            return Label("sugar", "Farm and distillery", note, "Build")
        case "hunt":
            return Label(
                "treasure-map", "Hunt the treasure", "A large party is ambushed more often.", "Land"
            )
    return None


def _under_way(state: State, action: Action) -> Label | None:
    count = action.count or 0
    match action.verb:
        case "sail":
            return Label("wheel", f"Sail to {state.caribbean.name(action.what)}")
        case "patrol":
            hunters = lookout.sighting(state, state.zone, Calling.WARSHIP).percent
            title = f"Patrol {counted(count, 'day')}"
            return Label(
                "spyglass",
                title,
                f"Until something happens, for up to {counted(count, 'day')}. Warships: "
                f"{hunters}% a day.",
            )
        case "wait":
            return Label(
                "hourglass",
                f"Wait {counted(count, 'day')}",
                f"Until {almanac.written(state.day + count)}.",
            )
        case "train":
            icon, note = looks.SKILLS[Skill(action.what)]
            return Label(icon, f"Learn {Skill(action.what).label}", note)
        case "pay":
            pay, haven = PORT.pay[action.what], scene_of(state, Payday).haven
            change = f"Loyalty {pay.loyalty:+}." if pay.loyalty else "Loyalty holds."
            return Label(
                "gold",
                _PAY[action.what],
                f"{crew.wages(state, haven=haven) * pay.share // 100:,} gold. {change}",
            )
        case "choose":
            choice = happenings.incident(state).choices[action.what]
            costs = [f"Costs {n:,} {ware.label}." for ware, n in choice.cost.items()]
            berths = state.ship.free_berths
            lost = [f"If not: {outcome(choice.lost, berths)}."] if choice.lost else []
            note = " ".join(
                [
                    *costs,
                    f"{'If it goes well' if lost else 'Result'}: {outcome(choice.won, berths)}.",
                    *lost,
                ]
            )
            return Label("dice" if choice.lost else "scroll", choice.label, note)
        case "surrender":
            left = state.wealth - count
            bride = ", and a bride" if pardon.weds(state, count) else ""
            return Label(
                "scroll",
                f"Offer {count:,}",
                f"Leaves {left:,}: {LIVES[pardon.life_on(left)]}{bride}.",
            )
    return None
