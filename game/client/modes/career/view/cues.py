"""Give a sound to the events of a career that no stage animates."""

from game.client.audio import Cue
from game.core.events import Event
from game.rules.career.model.events import Logged, Reckoned

_ENTRIES = {
    Cue.BELL: "gained-relic sighted-quarry docked new-ship sighted-merchant",
    Cue.CARD: "contract-signed happened job-offered job-taken news",
    Cue.CHEER: "contract-done gained-officer freed level paid-generous sacked",
    Cue.COINS: "stashed",
    Cue.HAMMER: "gained-fitting farm-begun haven-begun refit-begun repair-begun upgrade-begun",
    Cue.MARCHING: "abducted hunt-begun posted settled stormed-ashore",
    Cue.MUSTER: "hired pressed trained",
    Cue.OARS: "embarked landed loaded",
    Cue.SAIL: "broke-off cut-loose let-go released sent-in stood-in",
    Cue.SPLASH: "dived dived-in-vain anchored jettisoned",
}
ENTRY_CUES = {entry: cue for cue, entries in _ENTRIES.items() for entry in entries.split()}


def cue_for(event: Event) -> Cue | None:
    if isinstance(event, Reckoned) and event.gold:
        return Cue.COINS
    return ENTRY_CUES.get(event.entry) if isinstance(event, Logged) else None
