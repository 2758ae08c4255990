"""Work for the Pirate Governor of Nassau."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career import almanac, dice, haven, news
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.scribe import Scribe
from game.rules.career.state import Job, State
from game.rules.career.tables import SHORE
from game.rules.career.terms import Errand, Notable, Topic, Ware

JOBS = SHORE.jobs


def worded(state: State, job: Job) -> str:
    town = state.caribbean.name(job.town)
    if job.target:
        return f"{job.errand} the {job.target} of {town}"
    return f"smuggle passengers to {town}"


def _offers(state: State) -> Iterator[Action]:
    job = state.job
    unknown = state.captain.infamy < JOBS.infamy
    barred = unless(
        (job and job.due is not None, "One job at a time."),
        (unknown, f"He sees only captains of Infamy {JOBS.infamy} or more."),
    )
    if job and job.due is None:
        yield Action("accept", barred=barred)
    else:
        asked = unless(("ask" in state.done_today, "He has nothing else today."))
        yield Action("ask", barred=barred or asked)


def _ask(scribe: Scribe, action: Action) -> None:
    """The offer stands for the day."""
    state, chance = scribe.state, scribe.chance
    errand, target = dice.look_up(chance, JOBS.kinds), dice.any_of(chance, list(Notable))
    town = dice.any_of(chance, state.caribbean.towns)
    no_cell = errand is Errand.KIDNAP and not haven.has_cell(state, target)
    if errand is not Errand.SMUGGLE and (no_cell or not _at_home(scribe, town, target)):
        errand = Errand.SMUGGLE
    reward = dice.between(chance, JOBS.reward[errand]) // 50 * 50
    job = Job(errand, town, None if errand is Errand.SMUGGLE else target, reward)
    scribe.amend(job=job, done_today=(*state.done_today, action.verb))
    scribe.log("job-offered", job=worded(state, job), gold=reward)


def _at_home(scribe: Scribe, town: str, who: Notable) -> bool:
    """The governor names nobody who cannot be found."""
    state = scribe.state
    known = state.known(town).get(Topic(who))
    held = any((hostage.town, hostage.who) == (town, who) for hostage in state.hostages)
    if held or (known and not known.value):
        return False
    news.note(scribe, town, {Topic(who): 1})
    return True


def _accept(scribe: Scribe, _: Action) -> None:
    state = scribe.state
    assert state.job
    scribe.amend(job=replace(state.job, due=state.day + JOBS.days))
    scribe.log("job-taken", date=almanac.written(state.day + JOBS.days))


def report(scribe: Scribe, errand: Errand, target: Notable | None = None) -> None:
    """That has been done at the town here. If it was the job, it is paid for."""
    job = scribe.state.job
    wanted = job and job.due is not None and (job.errand, job.town, job.target)
    if job and wanted == (errand, scribe.state.zone, target):
        scribe.amend(job=None)
        scribe.stow({Ware.GOLD: job.reward})
        scribe.log("job-done", gold=job.reward)
        scribe.credit("job")


def check_deadline(scribe: Scribe) -> None:
    job = scribe.state.job
    if job and (job.due is None or scribe.state.day > job.due):
        scribe.amend(job=None)
        if job.due is not None:
            scribe.halt("job-lapsed")
            scribe.credit("lapse")


DESK = Desk(_offers, {"ask": _ask, "accept": _accept})
