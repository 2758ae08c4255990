"""Check the exact results of the formulas for damage, losses, dice and odds.

Each expected value is worked out from docs/career.md and the figures in the TOML tables.
"""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.core.chance import Seeded
from game.rules.career.captain import crew, fate, specialists
from game.rules.career.combat import boarding, gunnery, melee, spoils
from game.rules.career.data import dice
from game.rules.career.data.enums import Aim, Ware, Wind
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.events import PIRATES, Fired, Logged
from game.rules.career.model.ships import Officer
from game.rules.career.port import haven as haven_rules
from tests.career_positions import COVE, Career, foe, forced_dice, haven, prize, stash, store
from tests.rules.career.test_formulas import whole


class FixedDice:
    """Stands in for `Chance`, and shows the given faces in turn."""

    def __init__(self, *faces):
        self._faces = iter(faces)

    def pick(self, weights):
        return next(self._faces)


def rolling(career, *rolls):
    """Return a transition in which the two dice give these rolls, from 1 to 100, in turn."""
    faces = (face for roll in rolls for face in divmod(roll % 100, 10))
    return CareerTransition(career.state, FixedDice(*faces))


def flat_odds(percent):
    return dice.Odds("shot", "", percent, (), percent)


@pytest.mark.rule("GA-76")
@pytest.mark.parametrize(
    ("dead", "left", "won", "percent"),
    [
        (1, 15, False, 5),  # any loss is a tenth at least
        (1, 2, False, 20),  # a third rounds up to four tenths
        (4, 4, False, 25),
        (9, 1, False, 45),
        (1, 2, True, 5),
    ],
)
def test_each_tenth_of_the_crew_dead_is_five_points_towards_losing_heart(dead, left, won, percent):
    tx = CareerTransition(Career(rig="man-of-war", upgraded=True, crew=left).state, Seeded(0))
    with forced_dice() as rolled:
        crew.bury_dead(tx, dead, won=won)
    assert [whole(roll.percent) for roll in rolled] == [percent]


@pytest.mark.rule("GA-76")
@pytest.mark.rule("GA-78")
@pytest.mark.parametrize(("dead", "left", "percents"), [(2, 18, [5]), (0, 0, [])])
def test_the_havens_dead_are_a_share_of_its_own_men(dead, left, percents):
    tx = CareerTransition(Career(crew=2, haven=haven(pirates=left)).state, Seeded(0))
    with forced_dice() as rolled:
        crew.bury_dead(tx, dead, won=False, haven=True)
    assert [roll.percent for roll in rolled] == percents
    assert (Logged("buried", {"men": 20 * dead}) in tx.events) == bool(dead)


@pytest.mark.rule("GA-86")
@pytest.mark.parametrize(
    ("at_haven", "stashed", "drawn"),
    [
        (0, {"gold": 5000}, {"gold": 1200}),  # twice the price of a Sloop
        (500, {"gold": 5000}, {"gold": 1200}),
        (2000, {"gold": 5000}, {"gold": 2000}),
        (0, {"gold": 800, "jewels": 9}, {"gold": 800, "jewels": 3}),
    ],
)
def test_a_castaway_draws_only_enough_from_the_stash_for_a_fresh_start(at_haven, stashed, drawn):
    career = Career(gold=0, powder=0, haven=haven(gold=at_haven), stash=stash(**stashed))
    tx = CareerTransition(career.state, Seeded(0))
    fate.come_ashore(tx)
    assert tx.state.ship.store == store(**drawn)


@pytest.mark.rule("GA-18")
@pytest.mark.parametrize(("left", "tenths"), [(12, 0), (11, 0), (10, 1), (6, 5), (1, 9), (0, 10)])
def test_damage_counts_in_whole_tenths(left, tenths):
    assert whole(prize("man-of-war", sails=left).torn) == tenths
    assert whole(prize("man-of-war", hull=left).holed) == tenths


def test_the_kraken_has_no_crew_to_have_fallen():
    assert foe("kraken").fallen == 0


@pytest.mark.rule("GA-21")
@pytest.mark.parametrize(("rot", "hull", "after"), [(0, 4, (1, 3)), (1, 1, (2, 1)), (3, 1, (3, 1))])
def test_a_missed_refit_costs_one_hull_but_never_the_last(rot, hull, after):
    career = Career(rot=rot, hull=hull)
    due = career.day
    career.set(refit_by=due).wait(1)
    assert (career.ship.rot, career.ship.hull, career.ship.refit_by) == (*after, due + 90)


@pytest.mark.rule("GA-30")
@pytest.mark.parametrize(("men", "powder", "shots"), [(3, 22, 8), (2, 22, 0), (6, 5, 5), (6, 0, 0)])
def test_a_broadside_needs_half_the_crew_and_a_powder_a_shot(men, powder, shots):
    assert Career(rig="frigate", crew=men, powder=powder).ship.broadside == shots


@pytest.mark.rule("GA-22")
@pytest.mark.rule("GA-23")
def test_room_is_what_the_hold_the_magazine_and_the_berths_have_left():
    ship = Career(rig="frigate", crew=4, powder=5, sugar=30, cannon=2, jewels=9).ship
    assert [ship.room_for(ware) for ware in (Ware.RUM, Ware.POWDER, Ware.JEWELS)] == [48, 17, None]
    assert ship.free_berths == 2


@pytest.mark.rule("GA-29")
@pytest.mark.parametrize(
    ("aim", "before", "after"), [("sails", 0, 6), ("hull", 10, 34), ("hull", 90, 100)]
)
def test_each_hit_takes_a_point_and_spoils_some_cargo(aim, before, after):
    career = Career(rig="brigantine").fights(foe(rig="frigate", spoiled=before))
    career.do(f"fire {aim} 3", shot=True)
    assert (getattr(career.enemy, aim), career.enemy.spoiled) == (7, after)


@pytest.mark.rule("GA-29")
@pytest.mark.parametrize(
    ("calling", "crucifix", "percent"), [("merchant", 0, 60), ("ghost", 0, 45), ("ghost", 1, 60)]
)
def test_only_the_ghost_ship_is_harder_to_hit_without_a_crucifix(calling, crucifix, percent):
    state = Career(crucifix=crucifix).state
    assert gunnery.hit_odds(state, foe(calling), Aim.HULL).percent == percent


@pytest.mark.rule("GA-29")
def test_each_shot_is_rolled_once_and_a_miss_harms_nothing():
    tx = rolling(Career().fights(foe(rig="frigate", crew=6)), 36, 37, 1, 85, 1)  # 85% hit the crew
    gunnery.fire_on(tx, PIRATES, 0, Aim.CREW, 3, flat_odds(36))
    (enemy,) = tx.state.scene.foes
    assert list(tx.events) == [Fired(PIRATES, 0, ("crew", "miss", "crew"))]
    assert (enemy.crew, enemy.spoiled) == (4, 2 * 6)


@pytest.mark.rule("GA-34")
@pytest.mark.parametrize(
    ("enemy", "aim", "entries"),
    [
        ({"sails": 1}, Aim.SAILS, ["disabled-her"]),
        ({"sails": 2}, Aim.SAILS, []),
        ({"sails": 0}, Aim.HULL, []),
        ({"hull": 1}, Aim.HULL, ["sank-her"]),
        ({"calling": "kraken", "hull": 1}, Aim.HULL, ["sank-kraken"]),
    ],
)
def test_only_the_hit_that_takes_the_last_point_is_logged(enemy, aim, entries):
    tx = rolling(Career().fights(foe(**enemy)), 1)
    gunnery.fire_on(tx, PIRATES, 0, aim, 1, flat_odds(50))
    assert [event.entry for event in tx.events if isinstance(event, Logged)] == entries


@pytest.mark.rule("GA-31")
def test_each_enemy_shot_is_rolled_once_and_its_dead_add_to_the_fights():
    career = Career(rig="brigantine", crew=4).fights().update_scene(dead=2)
    tx = rolling(career, 50, 81, 51)  # a hit lands among the crew on 81 to 93
    gunnery.come_under_fire(tx, 0, 2, flat_odds(50), captors=True)
    assert list(tx.events) == [Fired(0, PIRATES, ("crew", "miss"))]
    assert (tx.state.ship.crew, tx.state.scene.dead) == (3, 3)


@pytest.mark.rule("GA-34")
@pytest.mark.parametrize(("calling", "captured"), [("warship", True), ("ghost", False)])
def test_a_captain_whose_last_men_are_shot_is_captured_only_by_a_nations_ship(calling, captured):
    career = Career(crew=1).fights(foe(calling)).do("hold", enemy_shot=True, hit="crew")
    assert ("captured" in career.logged) == captured


@pytest.mark.rule("GA-36")
@pytest.mark.parametrize(
    ("enemy", "blow", "answer"),
    [
        # With loyalty 3, a blow starts from 24. An answer starts from 12, or 33 if trained.
        ({"master": Officer()}, 24 - 4, 12 + 4),  # a swordsman of 0 to 3 is taken for 2
        ({"calling": "warship", "master": Officer()}, 24 - 6, 33 + 6),  # one of 1 to 4, for 3
        ({"rig": "frigate", "sails": 7, "hull": 6}, 24 - 2 + 5, 12 + 2 - 5),
    ],
)
def test_a_boarding_goes_by_her_captains_swordsmanship_and_her_damage(enemy, blow, answer):
    fight = boarding.melee_on_deck(Career(loyalty=3).state, foe(**enemy))
    assert (whole(fight.blow.percent), whole(fight.answer.percent)) == (blow, answer)


@pytest.mark.rule("GA-37")
def test_a_swordsman_who_leads_is_likelier_to_wound_their_captain():
    career = Career(swordsmanship=3).boards().do("lead", boarding_blow=False)
    assert [roll.percent for roll in career.rolls("leader_wounded")] == [10 + 30 + 3 * 3]


@pytest.mark.rule("GA-37")
@pytest.mark.parametrize(("roll", "wounds"), [(3, 1), (4, 0)])
def test_the_captain_risks_a_wound_once_a_round(roll, wounds):
    career = Career(crew=1).boards(foe(crew=1))
    tx = rolling(career, 100, 100, 100, roll, 1)  # blow, answer, their captain, ours, his wound
    melee.fight_round(tx, boarding.melee_on_deck(career.state, career.enemy))
    assert tx.state.captain.wounds == wounds


@pytest.mark.rule("GA-68")
def test_the_havens_men_fight_with_its_loyalty_and_its_cutlass():
    state = Career(at=COVE, loyalty=1, haven=haven(loyalty=5, cutlass=1)).state
    fight = melee.melee_ashore(state, (4, 4), 3, None, (), led=False, at_haven=True)
    assert fight.blow.percent == 20 + 5 + 4 + 6  # the last is for the stockade


def single_file(ours, theirs, blow, answer):
    """Return a melee in which one unit a side strikes, with these chances in 100."""
    return melee.Melee(ours, theirs, 1, flat_odds(blow), flat_odds(answer), None, False, None, ())


def test_the_forecast_of_a_duel_counts_a_double_kill_as_lost():
    # A round is won 4 times in 10, lost 2 times, and otherwise fought again.
    assert single_file(1, 1, 50, 20).forecast() == pytest.approx((2 / 3, 1 / 3), abs=0.002)


@pytest.mark.parametrize(
    ("fight", "terms", "win", "dead"),
    [
        ((2, 1, 100, 100), {}, 1, 1),
        ((2, 2, 100, 0), {}, 1, 0),
        ((1, 2, 100, 50), {}, 0.25, 0.75),
        ((1, 2, 100, 50), {"quarter": (0, 40, 0)}, 0.5 * 0.4 + 0.3 * 0.5, 0.5 + 0.3 * 0.5),
        ((1, 1, 100, 0), {"reinforced": 1}, 1, 0),  # nobody comes once they are wiped out
        ((1, 2, 100, 0), {"reinforced": 1}, 0, 0),
    ],
)
def test_the_forecast_allows_for_quarter_and_reinforcements(fight, terms, win, dead):
    assert single_file(*fight).forecast(**terms) == pytest.approx((win, dead))


@pytest.mark.rule("GA-41")
@pytest.mark.parametrize(
    ("ship", "gold"),
    [
        # A hold is 45% full, at 12.62 a unit on average. Coin is 50 for each point of strength.
        ({"rig": "fluyt"}, 961),  # 90 * 0.45 * 12.62 + 9 * 50
        ({"rig": "fluyt", "spoiled": 40}, 577),
        ({"calling": "warship", "rig": "frigate"}, 500),
        ({"calling": "treasure"}, 568 + 600 + 5250),
    ],
)
def test_the_expected_haul_is_the_mean_of_the_tables(ship, gold):
    assert spoils.expected_cargo(foe(**ship)) == gold


@pytest.mark.rule("GA-83")
@pytest.mark.parametrize(("wounds", "share"), [(0, 0), (1, 0.05), (2, 0.28), (3, 1)])
def test_the_next_wound_kills_if_it_makes_four_points(wounds, share):
    assert specialists.fatal_wound_probability(Career(wounds=wounds).state) == pytest.approx(share)


@pytest.mark.rule("GA-34")
@pytest.mark.rule("GA-37")
@pytest.mark.parametrize(
    ("given", "shots", "share"),
    [
        # Half of the shots hit: 38% of those the hull, 13% the crew and 3% the captain.
        ({}, 1, 0),
        ({"hull": 1}, 1, 0.19),
        ({"hull": 2}, 2, 0.19**2 + 0.065**2),
        ({"hull": 1, "crew": 1, "wounds": 2}, 1, 0.19 + 0.065 + 0.015 * 0.28),
        ({"hull": 1, "crew": 1}, 16, 1),
    ],
)
def test_the_risk_of_ruin_adds_up_hull_crew_and_captain(given, shots, share):
    assert gunnery.ruin_probability(Career(**given).state, shots, 0.5) == pytest.approx(share)


@pytest.mark.rule("GA-55")
def test_only_those_who_reach_the_enemy_can_wipe_a_party_out():
    fight = melee.melee_ashore(Career().state, (2, 9), 3, None, (), led=False)
    assert (fight.blows, fight.answers) == (2, 3)
    assert fight.wiped_out == pytest.approx(3 * 0.17**2 * 0.83 + 0.17**3)


@pytest.mark.rule("GA-65")
@pytest.mark.parametrize(("pirates", "percent"), [(11, 3), (12, 4), (23, 4), (24, 5)])
def test_a_haven_is_a_point_easier_to_find_for_each_twelve_units(pirates, percent):
    state = Career(infamy=2, haven=haven(pirates=pirates)).state
    assert whole(haven_rules.discovery_odds(state).percent) == percent


@pytest.mark.rule("GA-79")
@pytest.mark.rule("GA-81")
@pytest.mark.parametrize(
    ("xp", "renown", "level", "infamy"), [(999, 9, 1, 0), (1000, 10, 2, 1), (3100, 70, 4, 5)]
)
def test_level_and_infamy_round_down(xp, renown, level, infamy):
    captain = replace(Career().captain, xp=xp, renown=renown)
    assert (whole(captain.level), whole(captain.infamy)) == (level, infamy)


@pytest.mark.rule("GA-80")
@pytest.mark.rule("GA-92")
@pytest.mark.parametrize(
    ("given", "percent"),
    [({"wounds": 2}, 43), ({"wounds": 2, "pox": True}, 27), ({"wounds": 3, "pox": False}, 27)],
)
def test_a_severe_wound_stops_skills_and_the_cutlass(given, percent):
    state = Career(swordsmanship=3, cutlass=1, loyalty=2, aboard="drummer", **given).state
    situation = {
        "their_swordsmanship": 0,
        "you_lead": 0,
        "her_damage": 0,
        "crucifix_against_her": 0,
    }
    assert odds(state, "boarding_blow", **situation).percent == percent  # 21 + 2 + 4, and 12 + 4


@pytest.mark.rule("GA-10")
@pytest.mark.parametrize(("wind", "percent"), [("calm", 60), ("light", 65), ("strong", 75)])
def test_the_wind_is_five_points_a_step_towards_drawing_off(wind, percent):
    assert odds(Career(seamanship=2, wind=Wind(wind)).state, "withdraw").percent == percent


@pytest.mark.rule("GA-12")
@pytest.mark.parametrize(
    ("wind", "points", "percent"), [("strong", [14, 6], 70), ("hurricane", [14, -35, 6], 35)]
)
def test_the_reasons_shown_add_up_to_the_chance_of_riding_out_a_storm(wind, points, percent):
    ride = odds(Career(navigation=2, wind=Wind(wind)).state, "ride", a_stout_hull=3)
    assert (ride.base, [each for _, each in ride.reasons], ride.percent) == (50, points, percent)


def test_two_tries_have_three_outcomes():
    assert dice.binomial(2, 0.25) == [9 / 16, 6 / 16, 1 / 16]


@pytest.mark.rule("GA-03")
def test_a_range_is_spread_evenly_over_the_hundred_rolls():
    rolls = [
        dice.roll_between(FixedDice(*divmod(roll % 100, 10)), (3, 6)) for roll in range(1, 101)
    ]
    assert rolls == sorted(rolls) and Counter(map(whole, rolls)) == dict.fromkeys(range(3, 7), 25)


@pytest.mark.rule("GA-93")
@pytest.mark.parametrize(
    ("roll", "face", "new"), [(87, 2, 27), (87, 0, 7), (90, 0, 100), (100, 9, 90)]
)
def test_a_re_roll_changes_only_the_tens_die(roll, face, new):
    assert dice.reroll_tens(FixedDice(face), roll) == new
