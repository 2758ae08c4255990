"""Keeps a player's progress through damage, later versions, other windows and edited campaigns."""

import dataclasses
import json

import pytest

import game
from game.campaign import Deal, Trade, Voyage
from game.campaign import progress as stored
from game.core import files
from tests.missions.boards import EXAMPLES
from tests.missions.test_campaign import CONVOY, TRIAL, win_convoy

FIXTURE = EXAMPLES.parent / "voyage-v1.json"


def on_disk(voyage):
    return {path.name: path.read_bytes() for path in voyage.path.parent.iterdir()}


def refitted():
    """Return a stored voyage with 5 gold, as its spare has too."""
    voyage = Voyage.open(TRIAL)
    voyage.make(Deal(Trade.REFIT, key="long-nines"))
    voyage.make(Deal(Trade.MOOR))
    return voyage


def test_version_1_of_the_progress_opens():
    found = stored.read(FIXTURE)
    assert (found.gold, found.records["convoy"].stars) == (65, 3)
    assert found.under_way == stored.UnderWay("dispatches", 7)
    ship = found.ships[0]
    assert (ship.name, ship.refits, ship.crew[0].missions) == ("Kittiwake", ("long-nines",), 1)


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


def test_damaged_progress_falls_back_and_is_never_overwritten():
    path, edits = refitted().path, [b"{", b"", b"[]"]
    edits.append(path.read_bytes().replace(b'"gold":5', b'"gold":500'))
    for edit in edits:
        path.write_bytes(edit)
        recovered = Voyage.open(TRIAL)
        assert recovered.progress.gold == 5 and str(path) in recovered.notice
        recovered.make(Deal(Trade.MOOR))
        assert Voyage.open(TRIAL).progress == recovered.progress
    assert set(edits) <= set(on_disk(recovered).values())


def test_a_new_voyage_keeps_the_files_that_could_not_be_opened():
    path = refitted().path
    path.write_bytes(b"first")
    stored.spare_of(path).write_bytes(b"second")
    with pytest.raises(game.FileError, match="not JSON"):
        Voyage.open(TRIAL)
    win_convoy(voyage := Voyage.open(TRIAL, afresh=True))
    assert {b"first", b"second"} <= set(on_disk(voyage).values())


def test_newer_progress_is_left_alone():
    voyage = refitted()
    voyage.path.write_text(json.dumps(json.loads(voyage.path.read_bytes()) | {"version": 2}))
    before = on_disk(voyage)
    for attempt in (
        lambda: Voyage.open(TRIAL),
        lambda: Voyage.open(TRIAL, afresh=True),
        lambda: voyage.make(Deal(Trade.MOOR)),
        lambda: voyage.begin(CONVOY),
    ):
        with pytest.raises(game.FileError, match="newer Four Winds"):
            attempt()
    assert on_disk(voyage) == before


def test_a_window_that_is_behind_cannot_undo_what_another_has_done():
    in_port, at_sea = Voyage.open(TRIAL), Voyage.open(TRIAL)
    match = at_sea.begin(CONVOY, 2)
    win_convoy(ahead := Voyage.open(TRIAL))
    before = on_disk(ahead)
    for attempt in (
        lambda: in_port.make(Deal(Trade.SELL)),
        lambda: in_port.begin(CONVOY),
        lambda: at_sea.save(match),
        at_sea.give_up,
    ):
        with pytest.raises(game.FileError, match="changed in another window"):
            attempt()
    assert on_disk(ahead) == before


def test_progress_outlives_a_mission_that_is_taken_out_and_put_back():
    win_convoy(voyage := Voyage.open(TRIAL))
    voyage.begin(CONVOY)
    rest = dataclasses.replace(TRIAL.stop("dispatches"), after=())
    shorter = Voyage.open(dataclasses.replace(TRIAL, stops=(rest,)))
    assert (shorter.resume(), shorter.ahead) == (None, [rest])
    shorter.make(Deal(Trade.MOOR))
    assert Voyage.open(TRIAL).record(CONVOY).stars == 3


def test_a_damaged_mission_goes_on_from_the_save_before():
    voyage = Voyage.open(TRIAL)
    match = voyage.begin(CONVOY, 1)
    for _ in range(2):
        match.play("end")
        voyage.save(match)
    assert (len(voyage.resume().log), voyage.notice) == (2, "")
    voyage.path.with_suffix(".mission.json").write_text("{")
    assert len(voyage.resume().log) == 1 and "mission.json" in voyage.notice


def refuse(*_):
    raise game.FileError("disk", "is full")


@pytest.mark.parametrize("writer", [(files, "write_bytes"), (stored, "write")])
def test_a_mission_that_cannot_be_begun_leaves_the_one_in_progress(monkeypatch, writer):
    (voyage := Voyage.open(TRIAL)).begin(CONVOY, 1)
    monkeypatch.setattr(*writer, refuse)
    with pytest.raises(game.FileError, match="is full"):
        voyage.begin(CONVOY, 2)
    assert Voyage.open(TRIAL).resume().seed == 1


def test_a_failed_write_after_damage_does_not_begin_the_voyage_again(monkeypatch):
    refitted().path.write_bytes(b"{")
    monkeypatch.setattr(files, "write_bytes", refuse)
    with pytest.raises(game.FileError, match="is full"):
        Voyage.open(TRIAL).make(Deal(Trade.MOOR))
    again = Voyage.open(TRIAL)
    assert again.progress.gold == 5 and again.notice
