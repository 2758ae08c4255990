import pytest

from game.rules.conquest.events import FortFired
from tests.conquest_positions import WORLD, ConquestGame, board_from_text, ship

HIT, MISS = 6, 1


def last_salvo(realm):
    return [
        str(shot.gun) for shot in [e for e in realm.events if isinstance(e, FortFired)][-1].shots
    ]


@pytest.mark.rule("CQ-08")
def test_a_hit_kills_an_army_but_never_the_last():
    realm = ConquestGame(ship(0, "k5", "3S 3S 3S"), fen=(1, 3))
    realm.do("bombard fen k5", 4).do("bombard fen k5", 4)
    assert realm.held("fen") == (1, 1)
    assert "last army" in ConquestGame(ship(0, "k5"), fen=(1, 1)).why_not("bombard fen k5")


@pytest.mark.rule("CQ-08")
@pytest.mark.parametrize(
    ("rolls", "masts"),
    [((MISS, MISS), 4), ((MISS, HIT, MISS), 5), ((HIT, MISS, MISS), 4), ((MISS, MISS, MISS), 4)],
)
def test_two_misses_in_a_row_at_one_army_cost_a_mast(rolls, masts):
    realm = ConquestGame(ship(0, "k5", "3S 3S 3S 3S 3S"), fen=(1, 5))
    for roll in rolls:
        realm.do("bombard fen k5", roll)
    assert realm.at("k5").masts == masts


@pytest.mark.rule("CQ-08")
def test_misses_are_counted_within_one_action():
    realm = ConquestGame(ship(0, "k5"), fen=(1, 5)).do("bombard fen k5", MISS).do("done k5")
    assert realm.round().do("bombard fen k5", MISS).at("k5").masts == 2


@pytest.mark.rule("CQ-08")
def test_bombarding_needs_a_clear_line_open_water_and_an_action():
    position = {"fen": (1, 3), "glen": (1, 3)}
    assert ConquestGame(ship(0, "j5", "3L"), **position).legal("bombard") == ["bombard fen j5"]
    assert not ConquestGame(ship(0, "m5", "3S"), **position).legal("bombard")
    assert not ConquestGame(ship(0, "n4", "3L"), ship(0, "k4", masts=0), **position).legal(
        "bombard"
    )
    assert "docked" in ConquestGame(ship(0, "j6"), **position).why_not("bombard fen j6")
    assert not ConquestGame(ship(0, "n5"), **position).go("n5", "k5").legal("bombard")
    assert (
        ConquestGame(ship(0, "n5", crew="captain"), **position).go("n5", "k5").can("bombard fen k5")
    )


@pytest.mark.rule("CQ-09")
def test_a_fort_is_built_on_a_held_coast_one_to_each_and_waits_a_turn():
    realm = ConquestGame(ship(1, "m8"), esk=(0, 1), dune=(0, 1), gold={"arden": 20})
    assert realm.why_not("build esk e6") == "Forts stand only on coasts."
    assert "do not hold" in realm.why_not("build fen i7")
    realm.do(realm.legal("build dune")[0])
    assert (realm.state.gold(0), realm.legal("build dune"), realm.legal("salvo")) == (15, [], [])
    assert realm.round().can("salvo dune m8")


@pytest.mark.rule("CQ-09")
def test_a_fort_fires_each_gun_once_a_turn():
    realm = ConquestGame(ship(1, "m8", "3S 3S 3S"), dune=(0, 1), forts={"dune": "fort"})
    realm.do("salvo dune m8", 4, 3, 4, 3)
    assert realm.at("m8").masts == 1
    assert "no more this turn" in realm.why_not("salvo dune m8")


@pytest.mark.rule("CQ-09")
@pytest.mark.parametrize(("standing", "works"), [(1, True), (0, False)])
def test_a_fort_that_is_not_abandoned_repairs_ships_and_shelters_armies(standing, works):
    position = {"dune": (0, 3), "forts": {"dune": ("fort", standing)}}
    realm = ConquestGame(ship(0, "p9", masts=1), ship(1, "t9"), **position)
    assert realm.can("repair p9") == works
    assert realm.end().can("bombard dune t9") != works


@pytest.mark.rule("CQ-09")
@pytest.mark.rule("CQ-12")
def test_ships_knock_out_its_guns_and_one_more_hit_razes_it():
    realm = ConquestGame(ship(0, "n8", "3S 3S 3S 3S"), dune=(1, 0), forts={"dune": ("fort", 2)})
    assert realm["dune"].holder == 1
    realm.do("shell dune n8", HIT, MISS, HIT)
    assert (realm["dune"].fort.standing, realm["dune"].holder) == ((), None)
    assert realm.do("shell dune n8", HIT)["dune"].fort is None


@pytest.mark.rule("CQ-09")
def test_a_docked_friend_mends_one_gun_with_her_action():
    realm = ConquestGame(ship(0, "p9"), dune=(0, 0), forts={"dune": ("fort", 0)}).do("mend p9")
    assert (len(realm["dune"].fort.standing), realm["dune"].holder) == (1, 0)
    assert "had her action" in realm.why_not("mend p9")


@pytest.mark.rule("CQ-09")
def test_it_defends_last_as_one_unit_for_two_guns_and_is_taken_abandoned():
    realm = ConquestGame(glen=(0, 3), fen=(1, 1), forts={"fen": ("fort", 3)})
    realm.do("attack glen fen", HIT, HIT, HIT, MISS)
    assert (realm.held("fen"), len(realm["fen"].fort.standing)) == ((1, 0), 3)
    realm.do("attack glen fen", HIT, MISS, MISS, 5, 5)
    assert len(realm["fen"].fort.standing) == 2
    realm.do("attack glen fen", HIT, HIT, MISS)
    assert (realm.held("fen"), realm["fen"].fort.standing) == ((0, 2), ())
    assert len(realm.end().state.hands[0]) == 1


@pytest.mark.rule("CQ-10")
@pytest.mark.parametrize(
    ("land", "plan", "cost", "guns"),
    [
        ("fen", "i5 gibraltar", 12, "3S 2L 2L 2L 2L 2L 2L 2L 2L 3S"),
        ("isle", "q3 diamond-rock", 4, "2L 2L"),
        ("otter", "r5 el-morro", 8, "3L 2L 2S 3L 2S 2L 3L"),
    ],
)
def test_the_named_forts_are_built_only_on_their_sites(land, plan, cost, guns):
    realm = ConquestGame(gold={"arden": 12}, **{land: (0, 1)})
    assert not realm.can(f"build arden {plan}")
    realm.do(f"build {land} {plan}")
    assert (realm.state.gold(0), " ".join(map(str, realm[land].fort.card.guns))) == (
        12 - cost,
        guns,
    )


@pytest.mark.rule("CQ-10")
def test_gibraltar_doubles_one_gun_a_turn_and_picks_the_mast():
    realm = ConquestGame(ship(1, "o5", "3S 2L 4S"), fen=(0, 1), forts={"fen": "gibraltar"})
    realm.do("salvo fen o5", HIT)
    assert (last_salvo(realm), realm.to_act) == (["2L"], 0)
    assert realm.do("lose o5 2").at("o5").standing == (0, 2)
    assert not realm.can("salvo fen o5")


@pytest.mark.rule("CQ-10")
def test_diamond_rock_has_double_range():
    position = {"isle": (0, 1), "forts": {"isle": "diamond-rock"}}
    assert ConquestGame(ship(1, "g3"), **position).legal("salvo") == ["salvo isle g3"]
    assert ConquestGame(ship(1, "f3"), **position).legal("salvo") == []


@pytest.mark.rule("CQ-10")
def test_el_morro_fires_over_ships_and_only_armies_can_take_its_long_guns():
    realm = ConquestGame(ship(1, "s5"), ship(1, "u5"), otter=(0, 1), forts={"otter": "el-morro"})
    assert realm.legal("salvo") == ["salvo otter s5", "salvo otter u5"]
    fleet = ship(0, "t5", "3S 3S 3S 3S"), ship(0, "p5", armies=3)
    realm = ConquestGame(*fleet, otter=(1, 0), forts={"otter": "el-morro"}).do(
        "shell otter t5", HIT, HIT
    )
    fort = realm["otter"].fort
    assert [str(fort.card.guns[gun]) for gun in fort.standing] == ["3L", "2L", "3L", "2L", "3L"]
    realm.do("invade otter", HIT, HIT, HIT, MISS, MISS).do("fight", HIT, HIT, HIT, MISS)
    assert realm["otter"].holder == 0


@pytest.mark.rule("CQ-09")
def test_an_enemys_fort_neither_shelters_nor_repairs_a_ship_and_cannot_be_mended():
    realm = ConquestGame(ship(0, "p9", masts=1), dune=(1, 1), forts={"dune": ("fort", 2)})
    assert not realm.legal("repair") + realm.legal("mend")
    assert realm.end().can("salvo dune p9")


@pytest.mark.rule("CQ-09")
def test_a_beaten_partners_fort_cannot_be_mended():
    realm = ConquestGame(ship(0, "p9"), dune=(2, 0), forts={"dune": "fort"}, players=4, teams=True)
    assert "faction is out" in realm.end(3).why_not("mend p9")


@pytest.mark.rule("CQ-09")
def test_ships_and_fog_hide_a_ship_from_an_ordinary_fort():
    position = {"dune": (0, 1), "forts": {"dune": "fort"}}
    assert ConquestGame(ship(1, "o8"), ship(1, "m8"), **position).legal("salvo") == [
        "salvo dune o8"
    ]
    foggy = board_from_text(WORLD.replace(".......DDD", "......%DDD"))
    assert ConquestGame(ship(1, "p8"), board=foggy, **position).legal("salvo") == []
    assert ConquestGame(ship(1, "n8"), board=foggy, **position).legal("salvo") == []


@pytest.mark.rule("CQ-08")
def test_another_lands_beach_blocks_a_shot_and_its_own_does_not():
    assert ConquestGame(ship(0, "k6", "3S"), fen=(1, 3)).can("bombard fen k6")
    gunner, sandy = (
        ship(0, "o6"),
        board_from_text(WORLD.replace("FFF:............", "FFF:.....:O.....")),
    )
    assert ConquestGame(gunner, dune=(1, 3)).can("bombard dune o6")
    assert not ConquestGame(gunner, dune=(1, 3), board=sandy).can("bombard dune o6")
