"""Checks the screens of stories, contracts, perks and starts."""

import pytest
from pygame import FRect

from game.client.base import assets
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels import contract_page, fame, perk_offer, starts, story_sheet
from game.client.modes.career.panels.journal import PROSE
from game.client.modes.career.view import looks, sets
from game.client.ui.layout import Column, Layout
from game.core.chance import Seeded
from game.rules.career.data.enums import Nation, Ware
from game.rules.career.data.tables.quests import (
    CONTRACTS,
    PEOPLE,
    PERKS,
    STARTS,
    WEEK,
    all_incidents,
    outcomes_of,
)
from game.rules.career.model.decisions import PerkOffer
from game.rules.career.model.ledger import Ledger
from game.rules.career.model.passages import Hunter, Passage
from game.rules.career.quests import drafting
from tests.career_positions import COVE, LANE, QUIET, TOWN, Career, contract, foe, forced_dice
from tests.client import career_driver
from tests.client.test_career import begin

STAGE = FRect(0, 0, 914, 720)


def clipped(state, build):
    """Return the words that do not fit when `build` lays this state out in the smallest window."""
    ui, controls = Layout((1024, 640)), Controls(print, print)
    controls.begin(ui, state)
    build(controls, Offers(state))
    return [widget.name for widget in ui.widgets if widget.cut]


def test_every_story_fits_its_sheet_and_cards(display):
    told = {"canoes": ("tow", "won"), "deserter": ("sign", "won"), "clerk": ("pay", "won")}
    career = Career(at=LANE, told=told | {"wind-seller": ("pay", "won")}, xp=30_000, medicine=1)
    career.set(wronged=dict.fromkeys(Nation, 20))

    def build(controls, offers):
        story_sheet.build(controls, STAGE, offers.of("choose"))

    assert [it for key in all_incidents() for it in clipped(career.happens(key).state, build)] == []
    assert (
        max(len(it.words) for story in all_incidents().values() for it in outcomes_of(story)) < 140
    )


def test_every_perk_and_contract_fits_its_card(display):
    keys = [key for key, perk in PERKS.items() if not perk.found]
    for three in zip(keys[:10], keys[10:20], keys[20:], strict=True):
        state = Career(scene=PerkOffer(three)).state
        assert not clipped(state, lambda it, offers: perk_offer.build(it, STAGE, offers))

    passages = [Passage("viceroys-baggage", "convoy", (LANE,), 64, (foe(),))]
    passages += [Passage("teach", "rival", (LANE,), 64, (foe(),))]
    career = Career(rig="frigate", upgraded=True, maps=[COVE, "wreck-bay"], passages=passages)
    career.set(hunter=Hunter("kerloch", zone=TOWN))
    drafts = (drafting.draft_offers(career.state, Seeded(seed)) for seed in range(60))
    offers = list({(it.key, it.patron): it for three in drafts for it in three}.values())
    assert {offer.key for offer in offers} == set(CONTRACTS.kinds)
    sheet = FRect(0, 0, 786, 598)
    for first in range(0, len(offers), 3):
        state = career.set(ledger=Ledger(offers=tuple(offers[first : first + 3]))).state
        assert not clipped(state, lambda it, given: contract_page.build(it, Column(sheet), given))


def test_every_picture_and_log_entry_that_the_data_names_exists():
    pictures = [person.face for person in PEOPLE.values()] + [it.picture for it in PERKS.values()]
    pictures += [looks.file(f"ship-{it.ship}") for it in all_incidents().values() if it.ship]
    pictures += [layer for place in sets.SETS.values() for layer in place.layers]
    assert [name for name in pictures if not assets.path(name).exists()] == []
    assert all(sets.SETS[it.set].afloat for it in all_incidents().values() if it.ship)
    deeds = {deed for kind in CONTRACTS.kinds.values() for deed in kind.deeds}
    assert (deeds | {perk.on for perk in PERKS.values()}) - {"", WEEK} <= set(PROSE)


def test_a_story_recalls_its_last_part_and_each_choice_gives_its_terms(rig):
    career = Career(at=LANE, powder=2).happens("canoes").do("choose tow").happens("free-town")
    match = begin(rig, career)
    for words in ("Towed them", "It takes 6 Powder.", "50% chance", "If not: the day is spent."):
        assert rig.says(words)
    rig.press("Wish her luck")
    career_driver.until_asked(rig)
    assert match.view(0).told["free-town"] == ("leave", "won") and rig.says("filled our casks")


def test_a_contract_is_signed_followed_and_paid_by_mouse_with_its_goal_always_shown(rig):
    offer = contract("passage", TOWN, due=0).held
    match = begin(rig, Career().under(contracts=True).set(ledger=Ledger(offers=(offer,))))
    assert rig.says("Choose a contract")
    rig.press("Contracts")
    career_driver.carry_out(rig, next(it for it in match.legal() if it.verb == "sign"))
    career_driver.until_asked(rig)
    assert rig.says("Land the passenger at Tortuga") and rig.layout_faults() == []
    with forced_dice(**QUIET):
        rig.press("Sail to Tortuga")
    career_driver.until_asked(rig)
    assert match.view(0).ship.store[Ware.GOLD] == 21_000 and rig.says("Choose a contract")


def test_a_perk_is_taken_by_mouse_and_listed_with_what_it_does(rig):
    match = begin(rig, Career(at=LANE, scene=PerkOffer(("remy", "bowl", "cabin"))))
    assert rig.says("Only in a Frigate or Man of War") and rig.layout_faults() == []
    rig.press("Morgan's punch bowl")
    career_driver.until_asked(rig)
    rig.press("Ship", "Company")
    assert match.view(0).perks == ("bowl",) and rig.says("wages \N{MINUS SIGN}40%")


def ended(gold=0, pardoned=False):
    return fame.Name(1, "Kit Pike", "long", 0, pardoned, gold, "")


@pytest.mark.parametrize(
    ("hall", "open_to_him"),
    [
        ([], set()),
        ([ended(9000)], {"smuggler"}),
        ([ended(), ended(), ended()], {"smuggler", "wrecker", "player"}),
        ([ended(10, True)], {"smuggler", "mutineer"}),
        ([ended(5000, True)] * 3, set(STARTS)),
    ],
)
def test_finished_careers_unlock_starts(hall, open_to_him):
    assert set(starts.unlocked(hall)) == {"plain", *open_to_him}


def test_finishing_a_career_opens_a_start_that_can_then_be_chosen(rig):
    match = begin(rig, Career(at=TOWN, gold=0))
    career_driver.carry_out(rig, next(it for it in match.legal() if it.verb == "surrender"))
    career_driver.until_asked(rig)
    rig.until(lambda: rig.showing == "Epilogue" and rig.scene.new_starts)
    assert rig.scene.new_starts == ["smuggler"]
    rig.app.nav.title()
    rig.frame()
    rig.press("Golden Age 1718", "Other starts")
    assert not career_driver.button(rig, "The Wrecker") and rig.says("Finish 2 careers")
    rig.press("The Smuggler", "Begin")
    state = rig.table.match.view(0)
    assert (state.ship.rig, state.perks) == ("schooner", ("bottom",))
