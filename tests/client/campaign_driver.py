"""Gives the player a campaign of short missions, and plays them through the window."""

from pathlib import Path
from xml.etree import ElementTree

import pygame

from game.api import folders

FIXTURES = Path(__file__).parents[1] / "fixtures" / "missions"
TITLE = "Sea Trials"
TAUNT = "<b>Strike</b> {0} %s"


def install(*, short=True):
    """Copy the trial campaign to the player's folder. A `short` mission is won by waiting."""
    folder = folders.maps() / "trial"
    folder.mkdir(parents=True)
    (folder / "trial.toml").write_bytes((FIXTURES / "trial.toml").read_bytes())
    for path in FIXTURES.glob("*.tmx"):
        tree = ElementTree.parse(path)
        for tileset in tree.iter("tileset"):
            tileset.set("source", str((FIXTURES / tileset.get("source")).resolve()))
        if short:
            _shorten(tree, rounds=1 if path.stem == "cutting-out" else 2)
        tree.write(folder / path.name, encoding="utf-8")
    return folder


def _shorten(tree, rounds):
    """Make it last that many rounds, with a taunt and its reinforcements after the first."""
    layer = tree.find("objectgroup")
    for each in list(layer):
        if each.get("type") in ("objective", "trigger"):
            layer.remove(each)
        for group in each.findall("properties"):
            for given in list(group):
                if given.get("name") == "after":
                    given.set("value", "Later")
                elif given.get("name") == "until":
                    group.remove(given)
    _add(layer, "objective", text="Stay afloat.", goal="survive", rounds=rounds)
    _add(layer, "objective", text="Win at last.", goal="win", star=True)
    _add(layer, "trigger", "Later", rounds=1, say=TAUNT)


def _add(layer, kind, name="", **properties):
    box = {"x": "0", "y": "0", "width": "64", "height": "64"}
    added = ElementTree.SubElement(layer, "object", box, id=f"9{len(layer)}", name=name, type=kind)
    group = ElementTree.SubElement(added, "properties")
    for key, value in properties.items():
        ElementTree.SubElement(group, "property", name=key, value=str(value))


def to_chart(rig, *presses):
    rig.press("Campaign")
    if rig.showing == "CampaignList":
        rig.press(TITLE)
    rig.press(*presses)


def in_campaign(rig, *presses, short=True):
    install(short=short)
    to_chart(rig, *presses)


def alone(rig, stem, *presses, short=False):
    rig.app.nav.open_file(install(short=short) / f"{stem}.tmx")
    rig.frame()
    rig.press(*presses)


def pass_the_time(rig, until):
    """Take the player's turns with no harm to anybody, until that screen shows."""

    def arrived():
        table = rig.table
        if rig.showing != until and rig.showing == "Dialogue":
            rig.scene.cancel()
        elif "End it anyway" in rig.words:
            rig.press("End it anyway")
        elif rig.scene is table and getattr(table, "awaiting_order", False):
            rig.key(pygame.K_UP)
        elif rig.scene is table and getattr(table, "awaiting_human", False):
            legal = table.match.legal()
            table.play(next((each for each in legal if str(each) == "end"), legal[0]))
        return rig.showing == until

    rig.app.settings.speed = "instant"
    rig.app.draw, draw = rig.lay_out, rig.app.draw
    rig.until(arrived, 120)
    rig.app.draw = draw
    rig.frame()


def debriefed(rig):
    pass_the_time(rig, "Debriefing")
    rig.frame(rig.frame_time)
    while rig.showing == "Dialogue":
        rig.scene.cancel()
    rig.frame(rig.frame_time)
    rig.click((1, 1))  # hurries it


def won_first(rig):
    in_campaign(rig, "To the briefing", "Set sail")
    debriefed(rig)


def spoken_to(rig):
    alone(rig, "plate-ship", "Set sail", short=True)
    pass_the_time(rig, "Dialogue")
