"""Describes Empires of Sail to the shared menus."""

from collections.abc import Mapping

from game.client.app.mode_spec import ModeSpec, Switch, Topic
from game.client.modes.conquest.scene import ConquestScene
from game.client.modes.conquest.story import battle, story, throws
from game.client.modes.conquest.view import icons, world_view
from game.client.modes.conquest.view.fights import ConquestFightReader
from game.client.modes.naval import looks, tokens
from game.client.modes.naval.looks import portrait
from game.rules.conquest.options import ARMY, FORT, NUMBERS, Options
from game.rules.conquest.world import has_room
from game.rules.naval.cards import Hull


def _aim(options: Options) -> str:
    if scorings := ", ".join(map(str, options.scorings)):
        return (
            f"After rounds {scorings}, score 1 a territory, each continent's bonus and "
            f"{NUMBERS.enemy_home} an enemy home. Holding 4/7 of the territories for a round wins."
        )
    aim = "Be the last with a ship or an army."
    return aim if options.fight_on else f"{aim} With no coast for three turns, you are out."


def _gold(options: Options) -> str:
    if not options.tax:
        return "There is no tax. Ships fetch gold from wild islands: choose one, and press Ferry."
    return (
        f"Your harbour gains {NUMBERS.income} a turn, and 1 for every "
        f"{NUMBERS.territories_a_gold} territories. Ships ferry more from wild islands."
    )


def _at_sea(options: Options) -> str:
    acts = "A ship moves or fires, or both with a captain."
    acts = "A ship may move and then fire." if options.free_captains else acts
    prize = f" Each hit earns {options.prize_money} gold." * bool(options.prize_money)
    return f"{acts} A gun must beat its number. S guns reach 3 squares, and L guns 5.{prize}"


def _guide(options: Options) -> tuple[Topic, ...]:
    neutrals = " Neutral garrisons only defend." * options.dealt
    first_landing = " A first landing on a coast takes a turn." * (not options.swift_landings)
    spared = ", all but the last" * (not options.guns_clear_land)
    topics = [
        Topic(portrait(0, Hull.MAN_OF_WAR), "The aim", _aim(options)),
        Topic(portrait(3, Hull.FLUYT), "Gold", _gold(options)),
        Topic(
            "blue-army",
            "Armies",
            f"One costs {ARMY.cost}, and crosses one border a turn. A land is yours only while an "
            f"army or a fort is in it.{neutrals}",
        ),
        Topic(
            "card-cavalry",
            "Battles",
            "Up to three dice against two. Highest meets highest, and the defender wins ties. A "
            "conquest earns a card, and sets of cards bring armies.",
        ),
        Topic(
            portrait(2, Hull.GALLEON),
            "Landings",
            "Click your land and then a coast overseas, and ships collect the armies, sail and "
            f"land them as one force.{first_landing}",
        ),
        Topic(portrait(1, Hull.FRIGATE), "At sea", _at_sea(options)),
        Topic(
            "card-artillery",
            "Bombardment",
            f"Ships off a coast can fire on its armies{spared}. Two misses running cost a mast.",
        ),
        Topic(
            "green-fort",
            "Forts",
            f"For {FORT.cost} gold on a coast you hold. It fires on ships, shelters and repairs "
            "yours, and fights last, as one army for every two guns.",
        ),
    ]
    if options.blockade and options.tax:
        blockade = (
            f"With more masts than its owner within {NUMBERS.blockade_range} squares of a harbour, "
            "you take its tax. Enemies can do the same to you."
        )
        topics.append(Topic(portrait(4, Hull.MAN_OF_WAR), "Blockade", blockade))
    if options.truces:
        truces = (
            "Offer a rival some rounds of peace, with or without tribute. Breaking it costs "
            f"{NUMBERS.truce.fine} gold, and you may offer no other."
        )
        topics.append(Topic("yellow-army", "Truces", truces))
    return tuple(topics)


def _is_for_the_crown(choices: Mapping[str, object]) -> bool:
    return choices["victory"] == "crown"


def _has_three_sides(choices: Mapping[str, object]) -> bool:
    in_teams = choices["teams"] and choices["players"] in (4, 6)
    return choices["players"] != 2 and not in_teams


SPEC = ModeSpec(
    seat_goals=(),
    seat_pictures=tuple(portrait(seat, Hull.MAN_OF_WAR) for seat in range(len(NUMBERS.seats))),
    presets={
        "arcade": "A short war for a world dealt out, with blockades and truces.",
        "printed": "The rulebook: no tax, so ships must fetch all the gold.",
        "classic": "Harbours pay tax, and a faction needs a coast to stay in.",
    },
    switches=(
        Switch(
            "rounds",
            "Length",
            "12, 18, 30 or 45 rounds.",
            {12: "Short", 18: "Medium", 30: "Long", 45: "Epic"},
            _is_for_the_crown,
        ),
    ),
    house_rules=(
        Switch(
            "victory",
            "Victory",
            "Most points, or outlast all.",
            {"crown": "Crown", "domination": "Domination"},
        ),
        Switch(
            "points",
            "Fleet points",
            "What each faction may spend before the first turn.",
            {points: str(points) for points in (20, 30, 40, 50)},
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
            "With four or six, alternate seats are partners.",
            applies=lambda choices: choices["players"] in (4, 6),
        ),
        Switch("fight_on", "Fight on", "With no coast, a faction stays in while it has any force."),
        Switch("tax", "Tax", "Each harbour has an income."),
        Switch(
            "armies_are_crew",
            "Armies are crew",
            "Together, those aboard may cost no more than their ship.",
        ),
        Switch("guns_clear_land", "Guns clear land", "A ship can kill a land's last army."),
        Switch("dealt", "Dealt world", "Colonies are dealt out, and the fleets begin at sea."),
        Switch(
            "prize_money",
            "Prize money",
            "Gold for each hit on a ship.",
            {0: "Off", 1: "1", 2: "2"},
        ),
        Switch(
            "blockade",
            "Blockade",
            "More masts off a harbour take its tax.",
            applies=lambda choices: bool(choices["tax"]),
        ),
        Switch(
            "truces",
            "Truces",
            "Factions may agree a truce, and break it at a price.",
            applies=_has_three_sides,
        ),
        Switch("swift_landings", "Swift landings", "Armies may land on the turn that they dock."),
        Switch("coast_repairs", "Coast repairs", "A ship repairs at any coast that you hold."),
    ),
    guide=_guide,
    legend=(
        (lambda size: tokens.shield(size, 0, 3), "Three armies"),
        (lambda size: icons.tower(size, 2), "A fort worth two"),
        (lambda size: icons.crown(size, looks.LIVERIES[0].colour), "A home"),
        (lambda size: icons.anchorage(size, looks.LIVERIES[0].colour), "A new harbour"),
        (tokens.hoard, "Coins on a wild island"),
        (lambda size: tokens.coin(size, 7), "Gold in a land"),
        (lambda size: tokens.purse(size, 2), "Two coins aboard"),
    ),
    progress=lambda state: f"round {state.round}" if state.round else "mustering",
    preview=world_view.preview,
    scene=ConquestScene,
    story=story,
    fight=ConquestFightReader.read,
    throws=throws,
    battle=battle,
    seats_at=has_room,
    usual_players=3,
)
