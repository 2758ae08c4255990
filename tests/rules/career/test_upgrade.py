"""Check the upgrade of version 1 saves on wording that the recorded careers do not all have."""

import pytest
from msgspec import convert

from game.rules.career.model.events import Logged
from game.rules.career.upgrade import version_1


def upgraded(snapshot=None, **facts):
    events = [{"event": "Logged", "entry": "news", "facts": facts}]
    save = {"log": [{"events": events}], "snapshot": snapshot}
    version_1.upgrade(save)
    return save["snapshot"] if snapshot else convert(events[0], Logged)


@pytest.mark.parametrize(
    ("fact", "text", "value"),
    [
        ("cargo", "nothing", {}),
        ("found", "1,250 Gold, 1 Jewel, 2 Fine China", {"gold": 1250, "jewels": 1, "china": 2}),
        ("date", "1 January", 0),
        ("date", "31 December", 364),
        ("date", "next year", 365),
        ("days", "1 day", 1),
        ("prizes", "2 prizes", 2),
        ("guns", "0 harbour guns", 0),
        ("garrison", "no garrison", 0),
        ("health", "dead", 4),
        ("ship", "sea monster", ("kraken",)),
        ("ship", "English navy Man of War", ("warship", "england", "man-of-war")),
        ("job", "smuggle passengers to Port of Spain", ("smuggle", "Port of Spain")),
        ("job", "kidnap the heir of Port of Spain", ("kidnap", "Port of Spain", "heir")),
        ("who", "The haven's men", "haven"),
        ("who", "governor", "governor"),
        ("town", "Sloop", "Sloop"),
        (
            "news",
            "1 harbour gun, a large garrison, 12,500 gold in the bank, the heir away",
            {"cannons": 1, "garrison": 3, "bank": 12_500, "heir": 0},
        ),
    ],
)
def test_released_wording_becomes_ids_and_numbers(fact, text, value):
    assert upgraded(**{fact: text}).values == {fact: value}


def test_wording_that_the_release_did_not_have_is_kept_and_shown():
    facts = {"name": "Jolly Edit", "words": "We edited the tables.", "cargo": "3 Parrots"}
    assert upgraded(**facts).facts == facts


@pytest.mark.parametrize(
    ("name", "ids"),
    [("Edward Teach", ["teach"]), ("Nan Pike", ["nan", "pike"]), ("Zed Pike", ["Zed", "pike"])],
)
def test_a_captains_name_becomes_ids(name, ids):
    assert upgraded({"name": name, "skills": {}}) == {"name_ids": ids, "skills": {}}


def test_every_ship_in_a_snapshot_has_its_name_upgraded():
    ships = [{"name": "Kraken", "rig": "frigate"}, {"name": "L'Alouette", "rig": "sloop"}]
    scene = upgraded({"scene": {"foes": ships}})["scene"]
    assert [foe["name_id"] for foe in scene["foes"]] == ["kraken", "lalouette"]
