"""Lists the single options of Spanish Main, as the new-game screen words them."""

from collections.abc import Mapping

from game.client.app.mode_spec import Switch
from game.rules.skirmish.options import NUMBERS


def _is_full(choices: Mapping[str, object]) -> bool:
    return choices["rules"] == "full"


HOUSE_RULES = (
    Switch("fair_shares", "Fair shares", "Coins are drawn in turn, at the round's end."),
    Switch("steady_wind", "Steady wind", "No movement dice: S sails up to 3 squares, L up to 5."),
    Switch("last_afloat", "Last afloat", "The others play on when a player is out."),
    Switch(
        "teams",
        "Teams",
        "For four: opposite seats add up their gold.",
        applies=lambda choices: choices["players"] == len(NUMBERS.seats),
    ),
    Switch("early_finish", "Early finish", "The game ends once nobody can catch the leader."),
    Switch("short_endgame", "Short endgame", "With the islands bare, an idle game ends sooner."),
    Switch("derelicts_count", "Derelicts count", "A player with only derelicts left is still in."),
    Switch("salvage", "Salvage", "The last side that can sail banks all the gold afloat."),
    Switch(
        "bounty",
        "Bounty",
        "Gold a mast, sunk or taken.",
        {gold: str(gold) for gold in range(6)},
    ),
    Switch(
        "least_sets",
        "Sets of coins",
        "The least that a board has.",
        {sets: str(sets) for sets in range(1, 5)},
    ),
    Switch(
        "points",
        "Fleet points",
        "What each may spend.",
        {points: str(points) for points in (20, 30, 40, 60, 80)},
        _is_full,
    ),
    Switch(
        "free_captains", "Free captains", "Every ship may move and then fire.", applies=_is_full
    ),
    Switch(
        "veteran_crew",
        "Veteran crew",
        "Captains give +1 to hit, and shipwrights mend masts.",
        applies=_is_full,
    ),
    Switch(
        "safe_islands",
        "Safe islands",
        "No ship at any island can fight or be fought.",
        applies=_is_full,
    ),
    Switch(
        "pick_ships",
        "Pick ships",
        "A quick start with any three ships of the six kinds.",
        applies=lambda choices: not _is_full(choices),
    ),
    Switch(
        "blind_muster",
        "Blind muster",
        "Nobody sees another's fleet until all are ready.",
        applies=lambda choices: _is_full(choices) or bool(choices["pick_ships"]),
    ),
    Switch(
        "hidden_crew",
        "Face-down crew",
        "Others see who is aboard only once they are used.",
        applies=_is_full,
    ),
)
