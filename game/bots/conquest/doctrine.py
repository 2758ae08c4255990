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
    first_ships: float = 16  # points of the muster that go on ships and crew
    thrift: float = 5.0  # it saves for a ship only while an army ashore is worth less than this
    lift: float = 1.1  # how fetching idle armies counts against fetching gold
    wanderlust: float = 2.2  # how armies sent by sea count against armies that march
    masonry: float = 1.0  # how readily it builds forts
    envy: float = 0.2  # how much more the leader's lands are worth
    zeal: float = 0.45  # how much of a volley's worth it expects from a chase
    prowl: float = 0.1  # how much of an enemy ship's worth it expects from lying in wait for her
    gunboats: float = 0.34  # the share of its ships that are chosen for their guns
    finish: bool = False  # throws everything in before a scoring
    whim: float = 0.05  # the share by which its judgement of a ship to buy may be off


DOCTRINES = {
    "easy": Doctrine(
        continent=0, card=0, nerve=0.42, watch=0, caution=0, thrift=9, masonry=0, envy=0, zeal=0,
        wanderlust=1, whim=0.8, first_ships=19, gunboats=0.2, fleet_pace=3,
    ),
    "normal": Doctrine(),
    "hard": Doctrine(
        continent=19, nerve=0.68, patience=0.78, watch=0.8, fleet_pace=8, wanderlust=0.5,
        masonry=1, envy=0.05, first_ships=11, finish=True,
    ),
}  # fmt: skip
TEMPERS = {
    "raider": {"wanderlust": 3, "lift": 2.5, "nerve": 0.75, "watch": 0.5, "masonry": 0.4},
    "merchant": {"fleet_pace": 0.4, "gunboats": 0, "wanderlust": 0.3, "nerve": 1.2, "masonry": 2},
    "hunter": {"prowl": 15, "gunboats": 3, "first_ships": 1.1, "caution": 0.2, "envy": 2.5},
}
