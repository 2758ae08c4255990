"""Check the arcade options that make ships, prizes, boardings, pay days and years differ."""

import pytest
from msgspec.structs import replace

from game.core.chance import Seeded
from game.rules.career.captain import crew, flagship, news
from game.rules.career.data.enums import Rig, Topic, Ware, Wind
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine import prices
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Boarding, Fight, Payday, Spoils, Storm
from game.rules.career.turn import pardon
from tests.career_positions import LANE, TOWN, Career, foe

rule = pytest.mark.rule
STRONG = {"rig": "brigantine", "upgraded": True, "seamanship": 5}


def with_prize(prey=None, **given):
    prey = prey or foe(cargo=Ware.RUM, laden=50)
    return Career(**STRONG | given).under(prize_crews=True).sights(prey).do("chase", overawe=True)


@rule("AR-36")
def test_ships_of_one_class_differ_in_cargo_crew_trait_and_temper():
    careers = (Career(at=LANE, seed=seed).under(varied_ships=True) for seed in range(12))
    ships = [it.do("patrol 1", merchant=True, rig="schooner").enemy for it in careers]
    for part in ("cargo", "laden", "crew", "trait", "temper"):
        assert len({getattr(ship, part) for ship in ships}) >= 3
    assert not any(ship.fallen for ship in ships)


@rule("AR-36")
def test_temper_decides_between_the_flag_and_a_ruse_and_is_given_as_a_reason():
    def chances(temper):
        career = Career().sights(foe(temper=temper))
        assert VARIETY.tempers[temper].name in dict(career.odds("ruse").reasons)
        return career.odds("chase").percent, career.odds("ruse").percent

    (flag, ruse), (wary_flag, wary_ruse) = chances("trusting"), chances("wary")
    assert ruse > flag and wary_flag > wary_ruse


@rule("AR-36")
def test_the_cargo_seen_is_the_cargo_taken():
    assert with_prize().enemy.store[Ware.RUM] == 20  # half of a Sloop's 40


@rule("AR-36")
@pytest.mark.parametrize(("rig", "units"), [("sloop", 1), ("brigantine", 2), ("frigate", 3)])
def test_a_prize_takes_a_crew_who_rejoin_in_nassau(rig, units):
    career = with_prize(foe(rig=rig)).do("send")
    assert career.ship.crew == 8 - units
    assert career.do("sail nassau").ship.crew == 8 and not career.prizes[0].hands


@rule("AR-36")
def test_the_last_men_cannot_be_sent_away_and_one_unit_is_pressed_from_a_ship():
    career = with_prize(foe(rig="brigantine"), crew=2)
    assert "prize crew of 40 men" in career.refusal("send")
    assert career.do("press").ship.crew == 3 and not career.can("press") and career.can("send")


@rule("AR-36")
@pytest.mark.parametrize(("haggle", "percent"), [(0, 35), (4, 51)])
def test_a_ransom_is_paid_at_once_and_takes_no_men(haggle, percent):
    career = with_prize(haggle=haggle)
    worth = prices.prize_price(career.state, flagship.as_prize(career.enemy, career.enemy.store))
    gold = career.gold
    assert career.do("ransom").gold == gold + worth * percent // 100
    assert career.ship.crew == 8 and not career.prizes


@rule("AR-36")
def test_only_an_untouched_ship_is_ransomed_or_earns_goodwill():
    assert "pay nothing" in with_prize(foe(temper="stubborn")).refusal("ransom")
    for harm in ("take rum", "question"):
        career = with_prize(wronged={"spain": 5}).do(harm)
        assert "left alone" in career.refusal("ransom")
        assert career.do("release").wronged["spain"] >= 6
    career = with_prize(wronged={"spain": 5}).under(convoys=True).do("release")
    assert career.wronged["spain"] == 4 and career.passages


def boarding(prey=None, **given):
    return Career(**STRONG | given).under(boarding_moves=True).boards(prey or foe(crew=2))


def test_grenades_buy_a_better_round_with_powder_and_cargo():
    career = boarding()
    assert career.odds("grenades").percent > career.odds("fight").percent
    career.do("grenades", boarding_blow=False)
    assert (career["powder"], career.enemy.spoiled) == (14, 10)
    assert "2 powder" in boarding(powder=1).refusal("grenades")


def test_quarter_that_is_taken_costs_a_tenth_and_quarter_refused_costs_a_round():
    career = boarding().do("quarter", quarter=True)
    assert isinstance(career.scene, Spoils) and career.enemy.spoiled == 10
    career = boarding().do("quarter", quarter=False, boarding_answer=1)
    assert isinstance(career.scene, Boarding) and (career.ship.crew, career.enemy.crew) == (7, 2)
    assert not boarding(foe("warship")).can("quarter")


def test_leading_is_safer_with_boarding_moves_and_gives_experience():
    careers = (boarding(), boarding().under(boarding_moves=False))
    new, old = (it.do("lead", boarding_blow=False) for it in careers)
    assert new.rolls("captain_wounded")[0].percent < old.rolls("captain_wounded")[0].percent
    assert new.captain.xp > old.captain.xp


@pytest.mark.parametrize(
    ("gained", "due", "changes"),
    [(499, 100, (-1, 0, 1, 2)), (500, 100, (-2, -1, 0, 1)), (1600, 200, (-2, -1, 0, 1))],
)
def test_the_crew_judge_their_pay_by_the_month(gained, due, changes):
    for rate, change in zip(("nothing", "short", "fair", "generous"), changes, strict=True):
        career = Career(payday_wealth=20_000 - gained, scene=Payday(False)).under(crew_shares=True)
        assert crew.wages(career.state) == due
        assert career.do(f"pay {rate}").ship.loyalty == 3 + change
        assert career.payday_wealth == career.wealth


@rule("AR-34")
def test_swimmers_take_a_ship_from_under_her_escort_or_are_lost():
    def swim(passes):
        career = Career(swimming=2).under(knacks=True).sights(foe(), foe("warship"))
        return career.do("cut-out", cut_out=passes)

    assert isinstance(swim(True).scene, Spoils) and len(swim(True).scene.foes) == 1
    assert isinstance(swim(False).scene, Fight) and swim(False).ship.crew == 1
    assert not Career().under(knacks=True).sights().can("cut-out")


@rule("AR-34")
@pytest.mark.parametrize(
    ("skill", "check", "situation"),
    [
        ("navigation", "merchant", {"waters": 30, "only_passing": 0, "word_is_out": 0}),
        ("tactics", "shot", {"aim": 50, "a_phantom": 0, "crucifix_against_her": 0}),
        ("swimming", "battery_shot", {}),
    ],
)
def test_a_skill_has_a_further_use_only_with_knacks(skill, check, situation):
    def percent(points, knacks):
        state = Career(**{skill: points}).under(knacks=knacks).state
        return odds(state, check, autumn_patrols=0, **situation).percent

    assert percent(3, False) == percent(0, False) and percent(3, True) != percent(0, True)


@rule("AR-34")
def test_every_class_that_can_be_commanded_has_a_knack_and_a_frigate_is_cheaper_to_man():
    assert set(VARIETY.classes) == set(Rig) - {Rig.FLUYT}
    old, new = (Career(rig="frigate").under(knacks=on).sights() for on in (False, True))
    assert new.odds("chase").percent > old.odds("chase").percent
    assert crew.wages(new.state) < crew.wages(old.state)


@rule("AR-37")
def test_a_harder_year_has_a_keener_navy_and_a_dearer_pardon():
    years = [Career().under(difficulty=it) for it in ("easy", "normal", "hard")]
    pardons = [pardon.pardon_odds(it.state, TOWN, 30_000).percent for it in years]
    escapes = [it.sights(foe("warship")).odds("evade").percent for it in years]
    assert pardons[0] > pardons[1] > pardons[2] and escapes[0] > escapes[1] > escapes[2]
    dear = years[1].under(dear_pardon=True)
    assert pardon.pardon_odds(dear.state, TOWN, 30_000).percent < pardons[1]


@rule("AR-37")
@pytest.mark.parametrize("answer", ["ride", "shelter"])
@pytest.mark.parametrize(
    ("difficulty", "date", "sinks"),
    [("easy", 14, False), ("normal", 14, False), ("normal", 15, True), ("hard", 2, True)],
)
def test_no_storm_sinks_her_in_a_fair_first_fortnight(answer, difficulty, date, sinks):
    career = Career(at=LANE, date=(1, date), hull=1, wind=Wind.HURRICANE, scene=Storm())
    career.under(fair_start=True, difficulty=difficulty)
    assert bool(career.peril(answer)) == sinks
    career.do(answer, ride=False, shelter=False, refloat=False, swim=False)
    assert bool(career.ending) == sinks


@pytest.mark.parametrize(("level", "times"), [(10, 2.5), (20, 4), (30, 4)])
def test_banks_and_buried_chests_grow_with_the_captains_level(level, times):
    def gold(rich):
        career = Career(xp=1000 * (level - 1), **STRONG).under(rich_shores=rich)
        bank = news.learn_facts(CareerTransition(career.state, Seeded(0)), TOWN, [Topic.BANK])
        return bank[Topic.BANK], career.hunts("west-sands").do("go west-sands").scene.chest[
            Ware.GOLD
        ]

    for rich, usual in zip(gold(True), gold(False), strict=True):
        assert rich == pytest.approx(times * usual, rel=0.03)


def test_a_traits_guns_are_fired():
    assert replace(foe(), trait="armed").broadside == foe().broadside + 2
