"""The buttons for the stage that a player's turn is at."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Rect

from game.client.conquest import lists, words
from game.client.conquest.council import Council, Stage
from game.client.conquest.staff import Battle
from game.client.conquest.standing_orders import Watch
from game.client.naval import words as sea_words
from game.client.naval.orders import Offer, Orders
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, WOOD, Face
from game.rules.conquest import cards
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Phase
from game.rules.naval.actions import Action, Verb
from game.rules.naval.ships import Ship

if TYPE_CHECKING:
    from game.client.conquest.scene import ConquestScene

_ACROSS = 3
_LEADING = (Verb.EXPLORE, Verb.FREE, Verb.REPAIR, Verb.LOOT)
_TRAILING = (
    Verb.TOW, Verb.RAM, Verb.BOARD, Verb.USE, Verb.DECLINE, Verb.LOSE, Verb.MOVE, Verb.HOLD,
)  # fmt: skip
_WATCH: dict[Watch, str] = {"all": "All", "mine": "Fights with me", "none": "None"}


class Key(NamedTuple):
    label: str
    press: Callable[[], object] | None
    tip: str = ""
    usual: bool = False  # Enter presses the first such


class Dial(NamedTuple):
    """A number to set, with `{}` for it in its words."""

    words: str
    value: int
    allowed: range
    turn: Callable[[int], object]


Row = list[Key] | Dial


class Desk:
    def __init__(self, scene: "ConquestScene", council: Council) -> None:
        self.enter: Callable[[], object] | None = None  # the blue one
        self._scene, self._council, self._staff = scene, council, council.staff
        self._tips: list[tuple[Rect, str]] = []

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return next((tip for box, tip in self._tips if box.collidepoint(pixel)), "")

    def arrange(self, ui: Layout, box: FRect) -> None:
        scene, page = self._scene, Column(box)
        self.enter, self._tips = None, []
        pilot, bots = scene.session.pilot, len(scene.session.humans) < scene.match.players
        if scene.shown.ending:
            self._keys(
                ui,
                box.inflate(0, -64),
                [Key("Result and rematch", scene.to_the_ending, usual=True)],
            )
        elif scene.others_playing:
            if not pilot:
                self._watching(ui, page)
        elif self._council.stage is Stage.FREE and bots and not pilot:
            self._watching(ui, page)
            self._keys(ui, page.rest, self._turn_keys())
        else:
            for row in [*self._rows(), [], []][:2]:
                cell = page.take(38, gap=3)
                if isinstance(row, Dial):
                    self._dial(ui, cell, row)
                else:
                    self._keys(ui, cell, row)
            self._keys(ui, page.rest, self._turn_keys())

    def _watching(self, ui: Layout, page: Column) -> None:
        orders = self._scene.orders
        ui.text(page.take(36, gap=3), "Of the bots' turns, show:", 19, Face.ITALIC)
        ui.choice(page.take(38, gap=5), _WATCH, orders.watch, partial(setattr, orders, "watch"))

    def _keys(self, ui: Layout, box: FRect, keys: list[Key]) -> None:
        for key, cell in zip(
            keys, split(box, *(len(k.label) + 5 for k in keys), gap=3), strict=True
        ):
            self._tips.append((ui.pixels(cell), key.tip if key.press else ""))
            blue = key.usual and key.press and not self.enter
            self.enter = key.press if blue else self.enter
            ui.button(
                cell,
                key.label,
                key.press,
                colour=BLUE if blue else WOOD,
                size=19,
                any_length=len(keys) < _ACROSS,
            )

    def _dial(self, ui: Layout, box: FRect, dial: Dial) -> None:
        cells = [*split(box, 1, 1, 3.7, 1, 1, gap=3)]
        ui.text(cells.pop(2), dial.words.format(dial.value), 20, Face.BOLD)
        values = (dial.allowed[0], dial.value - 1, dial.value + 1, dial.allowed[-1])
        for label, value, cell in zip("«\N{MINUS SIGN}+»", values, cells, strict=True):
            possible = value != dial.value and value in dial.allowed
            ui.button(cell, label, partial(dial.turn, value) if possible else None, size=22)

    def _key(self, choice: Choice, *, usual: bool = False, label: str = "") -> Key:
        state = self._council.state
        if isinstance(choice, Action):
            name, tip = sea_words.short_label(state, choice), sea_words.meaning(state, choice)
        else:
            name, tip = words.short_label(choice), words.meaning(state, choice)
            name = words.label(state, choice) if choice.verb is Deed.BOMBARD else name
        desire = (
            Battle(choice, 0)
            if isinstance(choice, Decree) and choice.verb is Deed.INVADE
            else choice
        )
        return Key(label or name, partial(self._scene.desire, desire), tip, usual)

    def _rows(self) -> list[Row]:
        scene, state, staff = self._scene, self._council.state, self._staff
        match self._council.stage:
            case Stage.HOME | Stage.HARBOUR if staff.land is not None:
                named = [
                    d for d in staff.offers(Deed.HOME, Deed.HARBOUR) if d.land.number == staff.land
                ]
                return [
                    [self._key(decree, usual=True, label=words.label(state, decree))]
                    for decree in named
                ]
            case Stage.MUSTER:
                return [[Key("Muster your fleet", scene.open_shipyard, usual=True)]]
            case Stage.SEND if going := state.campaign.detachment:
                dial = Dial(
                    "Send {}",
                    staff.count,
                    range(going.least, going.most + 1),
                    partial(setattr, staff, "count"),
                )
                send = self._key(Decree(Deed.SEND, detail=str(staff.count)), usual=True, label="Go")
                return [
                    dial,
                    [send, Key("Back", None if scene.match.why_no_undo() else scene.undo)],
                ]
            case Stage.TRADE:
                return [[Key("Trade cards", scene.open_hand, usual=True)]]
            case Stage.PLACE:
                return [self._placing()]
            case Stage.BATTLE if staff.battle:
                return self._battle(staff.battle)
            case Stage.SHIP | Stage.QUESTION if ship := self._council.helm.selected:
                return self._ship(ship)
            case Stage.LAND if staff.land is not None:
                return self._land(staff.land)
            case Stage.SHOPPING:
                return self._shop()
        return []

    def _placing(self) -> list[Key]:
        """Where the last one went, so that a large levy is not a click an army."""
        state, last = self._council.state, self._scene.match.log[-1:]
        again = [d for d in self._staff.offers(Deed.PLACE) if last and str(d) == last[0].notation]
        if not again:
            return []
        count = cards.placeable(state, again[0].land.number)
        label = f"{count} more in {state.name(again[0].land.number)}"
        return [Key(label, partial(self._scene.repeat, again[0], count), usual=True)]

    def _shop(self) -> list[Row]:
        scene, state, army = self._scene, self._council.state, Decree(Deed.RECRUIT)
        buying = state.harbour(state.turn.seat) is not None
        recruit = self._key(army, label=f"Army, {ARMY.cost} gold")
        return [
            [
                recruit if army in self._staff.legal else recruit._replace(press=None),
                self._fort_key(state.held(state.turn.seat)),
            ],
            [Key("Ships, crew and armies aboard…", scene.open_shipyard if buying else None)],
        ]

    def _fort_key(self, lands: list[int]) -> Key:
        scene, state = self._scene, self._council.state
        offers = (
            lists.forts(state, lands, self._staff.legal, scene.desire)
            if state.phase is Phase.BUYING
            else []
        )
        tip = "A fort holds a coast by itself, shelters ships and armies, and fires on enemy ships."
        return Key("Fort…", partial(self._open, "Build a fort", offers) if offers else None, tip)

    def _open(self, heading: str, offers: list[Offer]) -> None:
        self._scene.app.open(Orders(self._scene.app, heading, offers))

    def _battle(self, battle: Battle) -> list[Row]:
        scene, staff, state = self._scene, self._staff, self._council.state
        able, force = staff.force > battle.keep, staff.force
        keys = [
            Key("Fight on", partial(scene.fight, press_on=True) if able else None, usual=True),
            Key("Roll once", partial(scene.fight, press_on=False) if able else None),
        ]
        ship = self._council.helm.selected
        alone = Decree(
            Deed.INVADE,
            battle.opening.land,
            square=None if battle.opening.square or not ship else ship.square,
        )
        if state.campaign.landing:
            keys.append(self._key(Decree(Deed.WITHDRAW)))
        elif not battle.by_land and alone != battle.opening and alone in staff.legal:
            keys.append(self._key(alone, label="Her alone" if alone.square else "All ships"))
        else:
            keys.append(Key("Back", scene.put_down))

        def keep(count: int) -> None:
            staff.battle = battle._replace(keep=count)

        limit = "Keep back {}" if battle.by_land else "Stop at {} left"
        return [keys, Dial(limit, battle.keep, range(max(force, battle.keep + 1)), keep)]

    def _land(self, land: int) -> list[Row]:
        state, staff, orders = self._council.state, self._staff, self._council.orders
        keys = [
            self._key(d, usual=True) for d in staff.offers(Deed.SALVO) if d.land.number == land
        ][:1]
        if state.holdings[land].gold and state.spare(land) and state.waters.lands[land].borders:
            toggle = partial(setattr, staff, "with_gold", not staff.with_gold)
            tip = "Marching armies may carry all the gold here with them."
            keys.append(Key("Gold goes" if staff.with_gold else "Gold stays", toggle, tip))
        if any(march.at == land for march in orders.marches):
            keys.append(Key("Halt", partial(orders.halt, land), "End their march."))
        if (fort := self._fort_key([land])).press:
            keys.append(fort)
        if not (state.spare(land) and state.waters.lands[land].borders):
            return [keys[:_ACROSS]]
        allowed = range(1, state.spare(land) + 1)
        return [
            Dial(
                f"Use {{}} of {allowed[-1]}", staff.count, allowed, partial(setattr, staff, "count")
            ),
            keys[:_ACROSS],
        ]

    def _ship(self, ship: Ship) -> list[Row]:
        helm, state = self._council.helm, self._council.state
        decrees = self._council.decrees(ship)
        urgent = [
            d
            for d in decrees
            if d.verb is Deed.INVADE
            or (d.verb is Deed.UNLOAD and state.holders[state.island_of(ship) or 0] is None)
        ]
        leading: list[Choice] = [
            *urgent,
            *(action for verb in _LEADING for action in helm.offers(verb)),
        ]
        others: list[Choice] = [
            *(d for d in decrees if d not in urgent),
            *(a for verb in _TRAILING for a in helm.offers(verb)),
        ]
        # A key that names a coast is wide, so there is one. A click on any other fires on it.
        aimed = [decree for decree in decrees if decree.verb is Deed.BOMBARD]
        shown = [c for c in leading + others if c not in aimed[1:]][: _ACROSS - bool(aimed)]
        everything: list[Choice] = [*decrees, *helm.offers()]
        rest = [c for c in everything if c not in shown and c.verb not in (Verb.SAIL, Verb.DONE)]

        offers = [
            Offer(words.in_full(state, each), (key := self._key(each)).tip, key.press)
            for each in rest
        ]
        offers = list({offer.label: offer for offer in offers}.values())  # like guns are one row
        listing = partial(self._open, ship.name, offers) if rest else None
        more = Key("More…", listing, "Her other orders, each with its odds.")
        finishing = bool(state.turn.order) and not (helm.offers(Verb.FIRE) or decrees)
        done = [self._key(action, usual=finishing) for action in helm.offers(Verb.DONE)]
        return [
            [self._key(choice, usual=choice in leading) for choice in shown],
            [more, *self._standing(ship), *(done or [Key("Done", None)])],
        ]

    def _standing(self, ship: Ship) -> Iterator[Key]:
        state, orders = self._council.state, self._council.orders
        if state.questions:
            return
        if orders.summary(state, ship):
            yield Key("Halt", partial(orders.release, ship), "End her standing order.")
        if ship.id not in orders.ferries and ship.masts and state.harbour(ship.seat) is not None:
            tip = "She fetches coins from a wild island to your harbour, again and again."
            yield Key("Ferry…", partial(self._list_ferries, ship), tip)

    def _list_ferries(self, ship: Ship) -> None:
        self._open("Ferry gold from", lists.ferries(self._council.state, ship, self._scene.ferry))

    def _turn_keys(self) -> list[Key]:
        scene, council = self._scene, self._council
        if council.stage is Stage.SHOPPING:
            return [
                Key("Give orders", scene.next_unit, "Go on to your ships and armies.", usual=True),
                Key("End turn", scene.end_turn, "Standing orders are carried out first."),
            ]
        if council.stage not in (Stage.SHIP, Stage.LAND, Stage.FREE):
            return []
        idle, due = len(council.idle), len(council.due)
        tip = "Go to the next ship, army or fort that has no orders."
        standing = "Carry out all standing orders now. Ending the turn does so too."
        return [
            Key(f"Next ({idle})", scene.next_unit if idle else None, tip, usual=True),
            Key(f"Sail on ({due})", scene.execute if due else None, standing, usual=True),
            Key("End turn", scene.end_turn, usual=council.stage is Stage.FREE),
        ]
