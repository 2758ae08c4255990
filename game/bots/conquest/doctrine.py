"""What each level cares about. Worths are in gold."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    territory: float = 11.0
    continent: float = 13.0  # for each army of its bonus
    card: float = 6.0
    nerve: float = 0.62  # the least chance at which it attacks
    patience: float = 0.82  # what a thing a turn later is worth, against the same now
    watch: float = 1.0  # how much of a threat it keeps armies back to meet
    caution: float = 0.25  # how much of the harm that guns could do a ship it fears
    fleet: int = 5  # ships, at the most
    fleet_pace: float = 5.0  # rounds between one ship and the next
    first_ships: float = 14  # points of the muster that go on ships and crew
    thrift: float = 5.0  # it saves for a ship only while an army ashore is worth less than this
    lift: float = 1.1  # how fetching idle armies counts against fetching gold
    wanderlust: float = 2.2  # how armies sent by sea count against armies that march
    masonry: float = 1.0  # how readily it builds forts
    envy: float = 0.2  # how much more the leader's lands are worth
    zeal: float = 0.45  # how much of a volley's worth it expects from a chase
    finish: bool = False  # throws everything in before a scoring
    whim: float = 0.05  # the share by which its judgement of a ship to buy may be off


DOCTRINES = {
    "easy": Doctrine(
        continent=0, card=0, nerve=0.5, watch=0, caution=0, thrift=9, masonry=0, envy=0, zeal=0,
        wanderlust=1, whim=0.8, first_ships=17,
    ),
    "normal": Doctrine(),
    "hard": Doctrine(
        continent=19, nerve=0.68, patience=0.78, watch=0.8, fleet_pace=8, wanderlust=0.5,
        masonry=1, envy=0.05, first_ships=11, finish=True,
    ),
}  # fmt: skip
TEMPERS = {
    "raider": {"wanderlust": 2, "lift": 1.6, "nerve": 0.85, "watch": 0.6},
    "merchant": {"fleet_pace": 0.5, "lift": 0.5, "nerve": 1.2, "masonry": 1.5, "zeal": 0.3},
    "hunter": {"zeal": 3, "caution": 0.4, "envy": 2.5},
}
