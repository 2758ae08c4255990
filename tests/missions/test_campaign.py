import json
import shutil

import pytest
from msgspec.structs import replace

import game
from game import campaign
from game.api import folders
from game.campaign import Deal, Trade, Voyage, VoyageError
from game.campaign import progress as stored
from game.campaign.fleet import Hand, KeptShip
from game.core import files
from game.core.grid import Square
from game.rules.naval.roster import CREW, SHIPS
from tests.benchmarks.campaign_balance import play, shop
from tests.missions.boards import EXAMPLES, change_ship, pass_rounds

TRIAL = campaign.read(EXAMPLES / "trial.toml")
CONVOY = TRIAL.stop("convoy")
FIXTURE = EXAMPLES.parent / "voyage-v1.json"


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


def test_a_campaign_is_played_to_its_end_with_a_break_in_every_port_and_mission():
    played = []
    while not (voyage := Voyage.open(TRIAL)).finished and len(played) < 10:
        shop(voyage)
        in_port, voyage = voyage.progress, Voyage.open(TRIAL)
        assert voyage.progress == in_port and voyage.resume() is None
        match = voyage.begin(stop := voyage.ahead[-1], seed=len(played))
        match.play(match.legal()[0])
        voyage.save(match)

        voyage = Voyage.open(TRIAL)
        resumed = voyage.resume()
        assert (voyage.under_way, resumed.view(0)) == (stop, match.view(0))
        play(resumed, "normal")
        played += [stop.id] if voyage.finish(resumed).stars else [None]
    assert [*filter(None, played)] == ["convoy", "dispatches", "landing", "cutting-out"]
    assert "Rosa de Cádiz" in names(voyage.progress.ships)
    assert [stop.id for stop in voyage.ahead] == ["plate-ship"]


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


def test_the_port_charges_for_refits_that_tell_at_sea():
    voyage, nines = Voyage(TRIAL), Deal(Trade.REFIT, key="long-nines")
    voyage.make(nines)
    guns = voyage.new_match(CONVOY).view(0).ships[0].card.guns
    assert (voyage.progress.gold, " ".join(map(str, guns))) == (5, "3L 3L 3S")
    assert voyage.why_not(nines) == "She has that refit already."
    assert voyage.why_not(Deal(Trade.BUY)) == "It costs 32 gold, and you have 5."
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


def test_version_1_of_the_progress_opens():
    found = stored.read(FIXTURE)
    assert (found.gold, found.records["convoy"].stars) == (65, 3)
    assert found.under_way == stored.UnderWay("dispatches", 7)
    ship = found.ships[0]
    assert (ship.name, ship.refits, ship.crew[0].missions) == ("Kittiwake", ("long-nines",), 1)


def test_damaged_progress_falls_back_and_newer_progress_is_left_alone():
    voyage = Voyage.open(TRIAL)
    voyage.make(Deal(Trade.REFIT, key="long-nines"))
    voyage.make(Deal(Trade.MOOR))
    sound = voyage.path.read_text("utf-8")
    voyage.path.write_text(sound.replace('"gold":5', '"gold":500'), "utf-8")
    recovered = Voyage.open(TRIAL)
    assert recovered.progress.gold == 5 and "checksum" in recovered.notice

    voyage.path.write_text(json.dumps(json.loads(sound) | {"version": 2}))
    with pytest.raises(game.FileError, match="newer Four Winds"):
        Voyage.open(TRIAL)
    assert Voyage.open(TRIAL, afresh=True).progress.gold == 20


def test_a_failed_write_changes_nothing(monkeypatch):
    voyage = Voyage.open(TRIAL, afresh=True)

    def full_disk(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(files.os, "fsync", full_disk)
    with pytest.raises(game.FileError, match="No space"):
        voyage.make(Deal(Trade.SELL))
    assert voyage.progress == Voyage.open(TRIAL).progress == Voyage(TRIAL).progress


def test_a_damaged_mission_can_be_begun_again():
    voyage = Voyage.open(TRIAL)
    voyage.begin(CONVOY)
    voyage.path.with_suffix(".mission.json").write_text("{")
    with pytest.raises(game.FileError):
        voyage.resume()
    assert voyage.begin(CONVOY, 5).seed == voyage.resume().seed == 5


def test_a_players_own_campaign_is_found_and_a_fleet_is_not():
    (folder := folders.maps() / "mine").mkdir(parents=True)
    shutil.copy(EXAMPLES / "trial.toml", folder)
    shutil.copy(EXAMPLES.parent / "fleet-v1.toml", folder)
    assert campaign.find() == [*campaign.shipped(), folder / "trial.toml"]
