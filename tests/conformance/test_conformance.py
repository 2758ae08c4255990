import pytest

from game.api.modes import MODES
from tests.conformance.broken import BROKEN, FLAWS
from tests.conformance.subjects import SUBJECTS
from tests.conformance.suite import CHECKS


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.name)
def test_conforms(subject, check, tmp_path):
    check(subject, tmp_path)


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_toy_fails(flaw, tmp_path):
    check = FLAWS[flaw][0]
    with pytest.raises(AssertionError):
        check(BROKEN[flaw], tmp_path)


def test_every_mode_is_a_subject():
    assert set(MODES) <= {subject.rules.name for subject in SUBJECTS}
