"""Handle the jobs that the Pirate Governor of Nassau offers."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.captain import news
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Errand, Notable, Topic, Ware
from game.rules.career.data.tables import SHORE
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model import wording
from game.rules.career.model.state import Job, State
from game.rules.career.port import haven

JOBS = SHORE.jobs


def describe(state: State, job: Job) -> str:
    return wording.job(*_job_ids(state, job))


def _job_ids(state: State, job: Job) -> tuple[str, ...]:
    parts = (job.errand, state.caribbean.name(job.town), job.target)
    return tuple(str(part) for part in parts if part)


def _offers(state: State) -> Iterator[Action]:
    job = state.job
    unknown = state.captain.infamy < JOBS.infamy
    barred = first_reason(
        (job and job.due is not None, "One job at a time."),
        (unknown, f"He sees only captains of Infamy {JOBS.infamy} or more."),
    )
    if job and job.due is None:
        yield Action("accept", barred=barred)
    else:
        asked = first_reason(("ask" in state.done_today, "He has nothing else today."))
        yield Action("ask", barred=barred or asked)


def _ask(tx: CareerTransition, action: Action) -> None:
    """Roll a job. The offer lasts until the end of the day."""
    state, chance = tx.state, tx.chance
    errand, target = dice.roll_on_table(chance, JOBS.kinds), dice.any_of(chance, list(Notable))
    town = dice.any_of(chance, state.caribbean.towns)
    no_cell = errand is Errand.KIDNAP and not haven.has_cell(state, target)
    if errand is not Errand.SMUGGLE and (no_cell or not _fix_target_at_home(tx, town, target)):
        errand = Errand.SMUGGLE
    reward = dice.roll_between(chance, JOBS.reward[errand]) // 50 * 50
    job = Job(errand, town, None if errand is Errand.SMUGGLE else target, reward)
    tx.update(job=job, done_today=(*state.done_today, action.verb))
    tx.log("job-offered", job=_job_ids(state, job), gold=reward)


def _fix_target_at_home(tx: CareerTransition, town: str, who: Notable) -> bool:
    """Record that the target is at home and return True, unless known to be elsewhere."""
    state = tx.state
    known = state.known(town).get(Topic(who))
    held = any((hostage.town, hostage.who) == (town, who) for hostage in state.hostages)
    if held or (known and not known.value):
        return False
    news.record_facts(tx, town, {Topic(who): 1})
    return True


def _accept(tx: CareerTransition, _: Action) -> None:
    state = tx.state
    assert state.job
    tx.update(job=replace(state.job, due=state.day + JOBS.days))
    tx.log("job-taken", date=calendar.cap_at_next_year(state.day + JOBS.days))


def complete_if_matching(
    tx: CareerTransition, errand: Errand, target: Notable | None = None
) -> None:
    """Pay for the accepted job if it is this errand, at the town where the ship is."""
    job = tx.state.job
    wanted = job and job.due is not None and (job.errand, job.town, job.target)
    if job and wanted == (errand, tx.state.zone, target):
        tx.update(job=None)
        tx.stow({Ware.GOLD: job.reward})
        tx.log("job-done", gold=job.reward)
        tx.credit("job")


def check_deadline(tx: CareerTransition) -> None:
    job = tx.state.job
    if job and (job.due is None or tx.state.day > job.due):
        tx.update(job=None)
        if job.due is not None:
            tx.log_and_interrupt("job-lapsed")
            tx.credit("lapse")


ACTIONS = ActionGroup(_offers, {"ask": _ask, "accept": _accept})
