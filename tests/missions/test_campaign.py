import dataclasses

import pytest
from msgspec.structs import replace

import game
from game import campaign
from game.api import maps
from game.campaign import Deal, Stop, Trade, Voyage, VoyageError
from game.campaign.fleet import NUMBERS, Hand, KeptShip
from game.core.grid import Square
from game.missions.progress import HELPED_KEY
from game.rules.naval.fleet_file import MOST_POINTS
from game.rules.naval.roster import CREW, SHIPS
from tests.missions.boards import EXAMPLES, change_ship, pass_rounds

TRIAL = campaign.read(EXAMPLES / "trial.toml")
CONVOY = TRIAL.stop("convoy")


def win_convoy(voyage, *changes):
    """Put the trader in the roads, after those changes to other ships, and report."""
    match = voyage.begin(CONVOY, 1)
    for id, fields in changes:
        change_ship(match, id, **fields)
    change_ship(match, 2, square=Square.named("t2"))
    match.play("end")
    return voyage.finish(match)


def names(ships):
    return [ship.name for ship in ships]


def test_the_fleet_replaces_the_stock_ships_and_the_rest_are_lent():
    voyage = Voyage(TRIAL)
    sailing = lambda: names(voyage.new_match(CONVOY).view(0).fleet(0))  # noqa: E731
    assert sailing() == ["Kittiwake", "Spite", "Molasses"]
    voyage.progress = replace(voyage.progress, ships=(KeptShip(SHIPS["spite"]), *TRIAL.ships))
    assert sailing() == ["Kittiwake", "Spite", "Molasses"]  # she takes her namesake's berth
    voyage.make(Deal(Trade.SELL, 0))
    voyage.make(Deal(Trade.MOOR, 0))
    assert sailing() == ["Black Gannet", "Spite", "Molasses"]


def test_a_first_win_pays_keeps_prizes_loses_wrecks_and_opens_the_fork():
    voyage = Voyage(TRIAL)
    with pytest.raises(VoyageError, match="not open"):
        voyage.begin(TRIAL.stop("landing"))
    report = win_convoy(voyage, (0, {}), (3, {"seat": 0, "standing": ()}))
    assert (report.stars, voyage.progress.gold) == (2, 20 + 30 + 2 * 10)
    assert (names(report.spoils.lost), names(voyage.progress.ships)) == (
        ["Kittiwake"],
        ["La Garza Real"],
    )
    assert [stop.id for stop in report.opened] == ["plate-ship", "dispatches"]

    again = win_convoy(voyage, (3, {"seat": 0, "standing": ()}))
    assert (again.stars, again.gold, len(voyage.progress.ships)) == (3, 10, 1)


def test_the_best_prize_is_first_in_line_for_a_berth():
    match = (voyage := Voyage(campaign.read(campaign.find()[0]))).begin(voyage.ahead[0], 1)
    while match.to_act is not None:
        for ship in match.view(0).fleet(1):
            change_ship(match, ship.id, standing=())
        match.play("end")
    costs = [ship.card.cost for ship in voyage.finish(match).spoils.gained]
    assert costs == sorted(costs, reverse=True) and costs[0] > costs[-1]


def test_a_lost_mission_costs_nothing_and_is_counted_once():
    voyage = Voyage(TRIAL)
    match = voyage.begin(CONVOY, 1)
    with pytest.raises(VoyageError, match="not over"):
        voyage.finish(match)
    assert "at sea" in voyage.why_not(Deal(Trade.SELL))
    change_ship(match, 0)
    pass_rounds(match, 12)
    assert voyage.finish(match).stars == 0
    assert (voyage.progress.gold, voyage.progress.ships) == (20, TRIAL.ships)
    assert (voyage.ahead, voyage.record(CONVOY).tries) == ([CONVOY], 1)
    with pytest.raises(VoyageError, match="not the mission in progress"):
        voyage.finish(match)


def test_crew_earn_a_name_that_nobody_has_in_their_second_mission():
    voyage = Voyage(TRIAL)
    crew = Hand(CREW["captain"], 1), Hand(CREW["helmsman"], 0)
    other = KeptShip(SHIPS["spite"], (Hand(CREW["mad-meg-tolliver"], 5),))
    ships = replace(TRIAL.ships[0], crew=crew), other
    voyage.progress = replace(voyage.progress, ships=ships)
    (naming,) = win_convoy(voyage).spoils.named
    assert naming.after.card.name == "Odile de Kerguen"
    assert voyage.new_match(CONVOY).view(0).ships[0].has("long-guns")


def test_crew_are_kept_wherever_they_live_and_not_if_the_enemy_has_had_their_ship():
    captain = CREW["captain"]
    moved = win_convoy(voyage := Voyage(TRIAL), (0, {"crew": ()}), (2, {"crew": (captain,)}))
    assert [hand.card.name for hand in moved.spoils.fallen] == ["Helmsman"]
    assert voyage.progress.ships[0].crew == (Hand(captain, 1),)
    retaken = win_convoy(voyage := Voyage(TRIAL), (0, {"crew": ()}))
    assert (len(retaken.spoils.fallen), voyage.progress.ships[0].crew) == (2, ())


@pytest.mark.parametrize("stock", [True, "false"])
def test_a_ship_that_joins_does_so_unless_one_of_the_fleet_took_her_place(monkeypatch, stock):
    board = maps.read(CONVOY.path)
    first, second = board.all("ship")[:2]
    first.properties["joins"] = True
    second.properties.update(joins=True, stock=stock)
    monkeypatch.setattr(Stop, "read", lambda _: board)
    assert names(win_convoy(Voyage(TRIAL)).spoils.ships) == ["Kittiwake", "Spite"]


def test_a_win_with_help_opens_the_way_and_leaves_the_other_stars_to_be_earned():
    match = (voyage := Voyage(TRIAL)).begin(CONVOY, 1)
    match.client[HELPED_KEY] = True
    change_ship(match, 2, square=Square.named("t2"))
    match.play("end")
    report = voyage.finish(match)
    assert (report.stars, report.gold, len(report.opened)) == (1, 30 + 10, 2)
    assert win_convoy(voyage).new_stars == 2


def test_the_dearest_fleet_may_still_sail():
    dearest = 2 * max(card.cost for card in SHIPS.values())  # her crew may cost as much as she does
    assert NUMBERS.most_ships * dearest <= MOST_POINTS


def test_the_port_charges_for_refits_that_tell_at_sea():
    voyage, nines = Voyage(TRIAL), Deal(Trade.REFIT, key="long-nines")
    voyage.make(nines)
    guns = voyage.new_match(CONVOY).view(0).ships[0].card.guns
    assert (voyage.progress.gold, " ".join(map(str, guns))) == (5, "3L 3L 3S")
    assert voyage.why_not(nines) == "She has that refit already."
    assert voyage.why_not(Deal(Trade.BUY)) == "It costs 48 gold, and you have 5."
    with pytest.raises(VoyageError, match="not on offer"):
        voyage.make(Deal(Trade.SELL, 7))


def test_every_deal_that_is_allowed_leaves_a_fleet_that_can_be_stored():
    voyage = Voyage(TRIAL)
    voyage.progress = replace(voyage.progress, gold=500)
    for _ in range(2):
        voyage.make(Deal(Trade.BUY))
    assert names(voyage.progress.ships) == ["Kittiwake", "Spite", "Spite 2"]
    start, made = voyage.progress, set()
    for deal in voyage.deals():
        voyage.progress = start
        if not voyage.why_not(deal):
            voyage.make(deal)
            made.add(deal.trade)
            assert voyage.progress != start and not any(voyage.progress.faults())
    assert made == set(Trade)


def test_a_player_with_no_ship_and_no_gold_is_lent_the_stock_fleet_and_wins_prizes():
    voyage = Voyage.open(dataclasses.replace(TRIAL, gold=0, ships=()), afresh=True)
    stock = game.new("skirmish", map=CONVOY.path, seed=1)
    assert voyage.new_match(CONVOY, 1).view(0) == stock.view(0)
    report = win_convoy(voyage, (0, {}), (3, {"seat": 0, "standing": ()}))
    assert (report.spoils.lost, names(Voyage.open(TRIAL).progress.ships)) == ((), ["La Garza Real"])


def test_a_win_that_is_taken_back_pays_nothing_and_one_that_is_made_again_pays_once():
    match = (voyage := Voyage(TRIAL)).begin(CONVOY, 1)
    change_ship(match, 2, square=Square.named("t2"))
    match.play("end")
    won = match.after(len(match.log))
    assert match.undo()
    with pytest.raises(VoyageError, match="not over"):
        voyage.finish(match)
    assert voyage.finish(won).reward == 30
    with pytest.raises(VoyageError, match="not the mission in progress"):
        voyage.finish(won)


@pytest.mark.parametrize("beaten", [True, False])
def test_a_ship_that_the_enemy_took_comes_back_only_if_the_enemy_is_beaten(beaten):
    voyage, taken = Voyage(TRIAL), (0, {"seat": 1, "standing": (), "crew": ()})
    spoils = win_convoy(voyage, taken, *[(3, {"standing": ()})] * beaten).spoils
    assert ("Kittiwake" in names(spoils.ships), bool(spoils.lost)) == (beaten, not beaten)
    assert not any(ship.crew for ship in spoils.ships)
