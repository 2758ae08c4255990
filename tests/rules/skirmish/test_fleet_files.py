import codecs
from pathlib import Path

import pytest

import game
from game.api import fleets
from game.cli import main
from game.rules.naval import fleet_file, stacking
from game.rules.naval.fleets import Fleet

FIXTURE = Path(__file__).parents[2] / "fixtures" / "fleet-v1.toml"
TYPED = """name = "Señores"

[[ship]]
name = "Rosa de Cádiz"
crew = ["Captain", "Helmsman"]

[[ship]]
name = "Widow's Toll"
"""


def contents(fleet):
    return [(ship.card.name, [person.name for person in ship.crew]) for ship in fleet.ships]


@pytest.fixture
def file(tmp_path):
    def file(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return file


@pytest.mark.parametrize(
    "content",
    [
        TYPED,
        codecs.BOM_UTF8 + TYPED.replace("\n", "\r\n").encode(),
        TYPED.encode("utf-16"),
        TYPED.encode("cp1252"),
        TYPED.replace("\n", "\r"),
        TYPED.replace("Rosa de Cádiz", " ROSA DE CADIZ").replace("'", "\u2019"),
        TYPED.replace("[[ship]]", "[[Ships]]").replace("crew =", "Crew\xa0="),
        TYPED.replace('["Captain", "Helmsman"]', '"captain, helmsman"'),
    ],
)
def test_a_fleet_opens_however_it_was_typed_and_saved(file, content):
    fleet = fleet_file.read_legal(file(content))
    assert fleet.name == "Señores"
    assert contents(fleet) == [("Rosa de Cádiz", ["Captain", "Helmsman"]), ("Widow's Toll", [])]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Widow's", "Widdows", """line 8: there is no ship called "Widdows Toll"; did you mean"""),
        ("Helmsman", "Helmsmen", 'line 5: Rosa de Cádiz: there is no crew called "Helmsmen"'),
        ("crew =", "crw =", 'line 5: unknown key "crw"; did you mean "crew"'),
        ('"Widow\'s Toll"', "Widow", "line 8 .*a name in quotation marks"),
        ('"Señores"', "\u201cSeñores\u201d", "line 1 .*curly quotation marks"),
        ("[[ship]]", "[ship]", r"line 7 .*each ship begins with a line \[\[ship\]\]"),
        ('name = "Widow\'s Toll"', "", "ship 2 has no name"),
        ("Widow's Toll", "rosa de cadiz", "Rosa de Cádiz: she is in the fleet already"),
        ('"Captain"', '"Magpie Jo"', "Rosa de Cádiz: Magpie Jo sails only in Pirate ships"),
        ('"Captain"', '"Explorer", ' * 4 + '"Explorer"', "Rosa de Cádiz: that needs 6 spaces"),
        ('name = "Señores"', "points = 12", "points, and the limit is 12"),
        ('name = "Señores"', "points = -1", "line 1: points must be a whole number"),
        ('name = "Señores"', "version = 2", "update Four Winds"),
        (TYPED, 'name = "x"', "has no ships"),
    ],
)
def test_a_bad_fleet_is_refused_with_the_ship_or_line_and_the_cause(file, old, new, cause):
    path = file(TYPED.replace(old, new))
    with pytest.raises(game.FileError, match=f"mine.toml: .*{cause}"):
        fleet_file.read_legal(path)


def test_what_is_written_reads_back_whatever_it_is_called(file):
    name = 'a "b" \\ ../c [[ship]] # \N{PARROT}\xa0\N{ZERO WIDTH JOINER}!'
    fleet = Fleet(name, fleet_file.read_legal(file(TYPED)).ships)
    fleet_file.write(path := file(" "), fleet, 40)
    assert fleet_file.read(path) == (fleet, 40)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["é", "Ñu", "Se€or", "Île à l\u2019Été", "¡¡¿¿§§", "ÉÉÉÉÉÉ ÑÑÑ"])
def test_a_short_file_keeps_its_accents(file, name, encoding):
    for end in ("", "\n"):  # an even number of bytes could be taken for UTF-16
        path = file(f'name="{name}"\nship="Saucy Nan"{end}'.encode(encoding))
        assert fleet_file.read(path).fleet.name == name


def test_a_file_that_is_not_text_is_refused_with_the_encodings(file):
    with pytest.raises(game.FileError, match=r"mine\.toml: is not text in UTF-8, Windows-1252 or"):
        fleet_file.read(file(b"\x89PNG\x81\x8d"))


def test_a_no_break_space_is_kept_in_a_name_and_is_a_space_elsewhere(file):
    pasted = "# Jo's\n" + TYPED.replace("Señores", "Los Señores").replace(" ", "\xa0")
    fleet = fleet_file.read_legal(file(pasted))
    assert fleet.name == "Los\xa0Señores"
    assert contents(fleet) == [("Rosa de Cádiz", ["Captain", "Helmsman"]), ("Widow's Toll", [])]


def test_a_ship_can_be_added_by_hand_to_a_written_fleet(file):
    fleet_file.write(path := file(" "), fleet_file.read(file('ship = "Saucy Nan"')).fleet, 30)
    fleet = fleet_file.read(file(path.read_bytes() + b'[[ship]]\nname = "Quickthorn"')).fleet
    assert contents(fleet) == [("Saucy Nan", []), ("Quickthorn", [])]


def test_a_version_1_fleet_opens():
    fleet, points = fleet_file.read(FIXTURE)
    assert (fleet.name, points) == ("Old Hands", 40)
    assert contents(fleet) == [
        ("Black Gannet", ["Mad Meg Tolliver", "One-Ear Silas"]),
        ("Belle Étourdie", ["Explorer"]),
        ("Saucy Nan", []),
    ]


@pytest.mark.parametrize("stem", fleets.ready_made())
def test_a_ready_made_fleet_is_legal_and_spends_its_points(stem):
    fleet, points = fleet_file.read(fleets.find(stem))
    view = game.new("skirmish", rules="full", points=points, fleets=[stem, stem]).view(None)
    assert points - 1 <= fleet.cost <= points and view.round == 1
    assert stacking.fleet_overlaps(fleet) == []


@pytest.mark.parametrize(
    ("stem", "crew"), [("corsairs-of-brest", "Remy Sans-Souci"), ("plate-fleet", "Inés de Arriaga")]
)
def test_a_fleet_that_wastes_an_ability_is_not_offered_but_can_still_be_named(stem, crew):
    fleet = game.new("skirmish", rules="full", fleets=stem).options.fleets[0]
    assert [overlap.sources[1] for overlap in stacking.fleet_overlaps(fleet)] == [crew]
    assert stem not in fleets.ready_made()


def test_fleets_are_given_by_seat_and_a_save_needs_no_file(file, tmp_path):
    path = file(TYPED)
    match = game.new("skirmish", rules="full", fleets=[None, path])
    match.save(tmp_path / "game.json")
    path.unlink()
    loaded = game.load(tmp_path / "game.json")
    assert loaded.to_act == 0
    assert [ship.name for ship in loaded.view(0).fleet(1)] == ["Rosa de Cádiz", "Widow's Toll"]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"fleets": "sea-wolves"}, ValueError, "add rules=full"),
        ({"rules": "full", "fleets": "sea-wolfs"}, game.FileError, 'did you mean "sea-wolves"'),
        ({"rules": "full", "fleets": ["sea-wolves"] * 3}, ValueError, "3 fleets for 2"),
        ({"rules": "full", "fleets": "sea-wolves", "points": 20}, game.FileError, "limit is 20"),
        ({"teams": True}, ValueError, "teams needs"),
        ({"rules": "ful"}, ValueError, "rules"),
    ],
)
def test_bad_options(options, error, cause):
    with pytest.raises(error, match=cause):
        game.new("skirmish", **options)


def test_check_prints_a_fleet_or_its_faults(file, capsys):
    assert main(["check", str(file(TYPED))]) == 0
    assert "Spanish frigate; Captain, Helmsman" in capsys.readouterr().out
    assert main(["check", str(file(TYPED.replace("Toll", "Tol")))]) == 2
    assert "mine.toml: line 8" in capsys.readouterr().err


def test_a_saved_fleet_is_found_by_its_name(home):
    (home / "fleets").mkdir(parents=True)
    (home / "fleets" / "fleet-1.toml").write_text(TYPED, encoding="utf-8")
    assert game.new("skirmish", rules="full", fleets="senores").options.fleets[0].name == "Señores"
