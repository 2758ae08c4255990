"""Defines the weights of each level, and each temper's factors. Values are in gold."""

from typing import NamedTuple


class Weights(NamedTuple):
    territory: float = 11.0
    continent: float = 13.0  # for each army of its bonus
    card: float = 6.0
    min_odds: float = 0.62  # the least chance at which it attacks
    patience: float = 0.82  # what a thing a turn later is worth, against the same now
    garrison_share: float = 1.0  # how much of a threat it keeps armies back to meet
    caution: float = 0.25  # how much of the harm that guns could do a ship it fears
    fleet: int = 5  # ships, at the most
    fleet_pace: float = 4.0  # rounds between one ship and the next
    first_armies: float = 0.6  # the share of the muster's free points that go on armies
    saving_threshold: float = 5.0  # it saves for a ship while an army ashore is worth less
    lift: float = 1.1  # how fetching idle armies counts against fetching gold
    overseas: float = 2.2  # how armies sent by sea count against armies that march
    fort_building: float = 0.8  # scales what a fort is worth
    leader_bias: float = 1.3  # how much more a runaway leader's lands and ships are worth
    gold: float = 1.3  # this and the next four scale what each of a ship's goals is worth
    chase: float = 1.1
    blockade: float = 1.0
    bombard: float = 0.6
    repair: float = 2.0
    guns: float = 1.0  # scales what a shot or a ram is worth steering for
    gunboats: float = 0.34  # the share of its ships that are chosen for their guns
    pride: float = 12.0  # the least gain for which it asks for a truce
    honour: float = 60.0  # the least gain for which it breaks one
    trials: int = 4  # how many times each plan of attack is played out
    haste: float = 0.6  # the share of a land's worth that lies in taking it now, and not later
    scouts: bool = False  # plays out the race for empty land before it picks a home
    finish: int = 1  # 1 stakes all in the last round or against a claim; 2 before each scoring too
    noise: float = 0.15  # the most random error, as a share, in the score of a ship or a home


LEVEL_WEIGHTS = {
    "easy": Weights(
        continent=0,
        card=0,
        min_odds=0.42,
        garrison_share=0,
        caution=0,
        saving_threshold=9,
        fort_building=0,
        leader_bias=0,
        chase=0.5,
        blockade=0.2,
        bombard=0.2,
        overseas=1,
        noise=0.8,
        first_armies=0.1,
        gunboats=0.2,
        fleet_pace=3,
        pride=25,
        honour=99,
        trials=0,
        finish=0,
    ),
    "normal": Weights(),
    "hard": Weights(
        continent=19,
        min_odds=0.68,
        patience=0.78,
        garrison_share=0.8,
        fleet_pace=8,
        overseas=1.0,
        first_armies=0.9,
        gold=1.6,
        trials=12,
        scouts=True,
        finish=2,
        noise=0.05,
    ),
}
TEMPERS = {
    "raider": {
        "overseas": 3,
        "lift": 2.5,
        "min_odds": 0.75,
        "haste": 1.4,
        "garrison_share": 0.5,
        "fort_building": 0.4,
        "honour": 0.4,
    },
    "merchant": {
        "fleet_pace": 0.4,
        "gunboats": 0,
        "gold": 1.5,
        "overseas": 0.3,
        "min_odds": 1.2,
        "fort_building": 2,
        "pride": 0.5,
        "honour": 3,
    },
    "hunter": {
        "chase": 2.5,
        "blockade": 1.5,
        "gunboats": 2,
        "first_armies": 0.5,
        "caution": 0.2,
        "leader_bias": 1.5,
        "pride": 2,
    },
}
