from tests.conquest_positions import ConquestGame, ship


def test_a_march_is_undone_with_the_number_sent():
    assert ConquestGame(arden=(0, 4)).last_gesture("march arden brae", "send 2") == 2


def test_a_move_is_undone_whole_with_the_order_that_finishes_it():
    realm = ConquestGame(ship(0, "l5", speed="SSS"))
    assert realm.last_gesture("move l5", "sail l5 m5", "hold m5", "done m5") == 4


def test_finishing_a_ship_that_has_not_moved_is_undone_alone():
    realm = ConquestGame(ship(0, "l5"), ship(0, "l2"))
    assert realm.last_gesture("move l5", "sail l5 m5", "done l2") == 1


def test_finishing_a_ship_that_has_fired_is_undone_alone():
    realm = ConquestGame(ship(0, "l5"), ship(1, "m5")).do("fire l5 m5 1", 1)
    assert realm.last_gesture("done l5") == 1


def test_finishing_a_ship_that_has_rammed_is_undone_alone():
    realm = (
        ConquestGame(ship(0, "l5"), ship(1, "n5", crew="captain")).go("l5", "m5").do("ram m5 n5", 1)
    )
    assert realm.last_gesture("done m5") == 1


def test_ending_a_turn_is_undone_alone():
    assert ConquestGame(ship(0, "l5")).last_gesture("move l5", "sail l5 m5", "end") == 1
