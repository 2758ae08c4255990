"""Empires of Sail as the menus tell of it."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.client.catalogue import Listing, Switch, Topic
from game.client.conquest import standings, world_view
from game.client.conquest.scene import ConquestScene
from game.client.naval import dice, looks, tokens
from game.client.naval.looks import portrait
from game.client.throws import Die, Throw
from game.core.events import Event
from game.rules.conquest.events import Bombarded, FortFired, Fought
from game.rules.conquest.options import ARMY, FORT, NUMBERS, Options
from game.rules.conquest.world import has_room
from game.rules.naval.cards import Hull


def _guide(options: Options) -> tuple[Topic, ...]:
    aim = "Be the last with a ship or an army. With no coast for three turns, you are out."
    if scorings := ", ".join(map(str, options.scorings)):
        aim = (
            f"After rounds {scorings}, score 1 a territory, each continent's bonus and "
            f"{NUMBERS.enemy_home} an enemy home. Holding 4/7 of the territories for a round wins."
        )
    lessons = {
        "The aim": aim,
        "Gold": f"Your harbour gains {NUMBERS.income} a turn, and 1 for every "
        f"{NUMBERS.territories_a_gold} territories. Ships fetch more: dock at a wild island, "
        "Explore, and sail home.",
        "Armies": f"One costs {ARMY.cost}, and crosses one border a turn. A land is yours only "
        "while an army or a fort is in it. Buy first, then give orders.",
        "Battles": "Up to three dice against two. Highest meets highest, and the defender wins "
        "ties. A conquest earns a card, and sets of cards bring armies.",
        "Landings": "Armies cross water only in ships. Loading takes a ship's action, and so does "
        "your first landing on a coast. Ships docked together land as one.",
        "At sea": "A ship moves, fires, explores or repairs; with a captain she moves and fires. "
        "A gun must beat its number. S guns reach 3 squares, and L guns 5.",
        "Bombardment": "Ships off a coast can fire on its armies, all but the last. Two misses "
        "running cost the ship a mast.",
        "Forts": f"For {FORT.cost} gold on a coast you hold. It fires on ships, shelters and "
        "repairs yours, and fights last, as one army for every two guns.",
    }
    pictures = (
        portrait(0, Hull.MAN_OF_WAR), portrait(3, Hull.FLUYT), "blue-army.png", "card-cavalry.png",
        portrait(2, Hull.GALLEON), portrait(1, Hull.FRIGATE), "card-artillery.png",
        "green-fort.png",
    )  # fmt: skip
    return tuple(
        Topic(picture, *each) for picture, each in zip(pictures, lessons.items(), strict=True)
    )


def _crown(choices: Mapping[str, object]) -> bool:
    return choices["victory"] == "crown"


def _throws_ashore(event: Event) -> Iterator[Throw]:
    if isinstance(event, Fought):
        die = Die("Battle dice", dice.BLACK.faces)
        yield from (Throw(event.seat, die, face) for face in event.attack)
        yield from (Throw(event.foe, die, face) for face in event.defence)
    elif isinstance(event, Bombarded | FortFired):
        yield from (Throw(event.seat, dice.BLACK, shot.roll) for shot in event.shots)


LISTING = Listing(
    blurb="Ships and armies contest the world",
    seat_goals=(),
    seat_pictures=tuple(portrait(seat, Hull.MAN_OF_WAR) for seat in range(len(NUMBERS.seats))),
    victories=tuple(f"{name} wins" for name in NUMBERS.seats),
    switches=(
        Switch(
            "victory",
            "Victory",
            "Crown: most points, or 57% of the lands. Domination: outlast all.",
            {"crown": "Crown", "domination": "Domination"},
        ),
    ),
    house_rules=(
        Switch(
            "rounds",
            "Rounds",
            "For the crown, which is scored after each third of them.",
            {rounds: str(rounds) for rounds in (12, 18, 30, 45)},
            _crown,
        ),
        Switch(
            "points",
            "Fleet points",
            "What each faction may spend before the first turn.",
            {points: str(points) for points in (20, 30, 40)},
        ),
        Switch(
            "steady_wind", "Steady wind", "No movement dice: S sails up to 3 squares, L up to 5."
        ),
        Switch(
            "fair_shares",
            "Fair shares",
            "Coins are drawn at the round's end, by all there in turn.",
        ),
        Switch("free_captains", "Free captains", "Every ship may move and then fire."),
        Switch(
            "teams",
            "Teams",
            "For four or six: alternate seats are partners, and add up their points.",
            applies=lambda choices: choices["players"] in (4, 6),
        ),
    ),
    guide=_guide,
    legend=(
        (lambda size: tokens.shield(size, 0, 3), "Three armies"),
        (lambda size: world_view.crown(size, looks.LIVERIES[0].colour), "A home"),
        (lambda size: world_view.anchorage(size, looks.LIVERIES[0].colour), "A new harbour"),
        (tokens.hoard, "Coins on a wild island"),
        (lambda size: tokens.coin(size, 7), "Gold in a land"),
        (lambda size: tokens.purse(size, 2), "Two coins aboard"),
    ),
    progress=lambda state: f"round {state.round}" if state.round else "mustering",
    preview=world_view.preview,
    scene=ConquestScene,
    throws=partial(dice.throws, others=_throws_ashore),
    seats_at=has_room,
    usual_players=3,
    scored_in=lambda options: "pts" if options.scorings else "lands",
    epilogue=standings.epilogue,
)
