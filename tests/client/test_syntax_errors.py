"""A slip in any file that a player may edit is reported with its line, and nothing is lost."""

import pytest

import game
from game import campaign
from game.api import maps
from game.campaign import progress
from game.client.modes.career.panels import fame
from game.client.modes.duel import high_scores
from game.client.session import logbook, settings
from game.core.errors import FileError
from game.rules.naval import fleet_file

JSON_READERS = {
    "settings.json": lambda _: settings.load(),
    "logbook.json": lambda _: logbook.read(),
    "hall-of-fame.json": lambda _: fame.names(),
    "gauntlet.json": lambda _: high_scores.read(),
    "save.json": game.load,
    "voyage.json": progress.read,
    "board.tmj": maps.read,
}
JSON_SLIPS = [
    ('{\n "a": 1,\n "b": 2,\n\n}', 3),
    ('{\r "a": 1,\r "b": True\r}', 3),
    ("{\r\n 'a': 1\r\n}", 2),
    ('{\n "a": "Zoë\n}', 2),
    ('{\n "a": 1\n}\n}', 4),
    ('\n\n"a": 1\n}', 3),
    ("\nspeed = fast", 2),
    ("// mine\n{}", 1),
]


def fault_in(path, text, read, encoding):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data := text.encode(encoding))
    with pytest.raises(FileError) as raised:
        read(path)
    assert path.read_bytes() == data and str(raised.value).startswith(f"{path}: ")
    return str(raised.value)


@pytest.mark.parametrize("name", JSON_READERS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_broken_json_is_reported_with_its_line(home, name, encoding):
    for text, line in JSON_SLIPS:
        assert f"line {line}," in fault_in(home / name, text, JSON_READERS[name], encoding)


@pytest.mark.parametrize("read", [fleet_file.read, campaign.read])
@pytest.mark.parametrize("slip", ["name = Jo", "[[ship]", 'name = "Jo', "a = 2", '{"a": 1}'])
def test_broken_toml_is_reported_with_its_line(home, read, slip):
    assert "line 3 " in fault_in(home / "mine.toml", f"a = 1\r\n\r\n{slip}\r\n", read, "utf-8")


def test_every_unreadable_settings_file_is_kept(home):
    home.mkdir()
    for text in ("first", "second"):
        (home / "settings.json").write_text(text)
        settings.save(settings.Settings(speed="fast"))
    assert {path.read_text() for path in home.glob("settings.unreadable*")} == {"first", "second"}
    assert settings.load().speed == "fast"


def test_unreadable_settings_that_cannot_be_moved_are_not_written_over(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    home.mkdir()
    (home / "settings.json").write_text("mine")
    monkeypatch.setattr(type(home), "rename", refuse)
    with pytest.raises(FileError, match="cannot be moved aside"):
        settings.save(settings.Settings())
    assert (home / "settings.json").read_text() == "mine"
