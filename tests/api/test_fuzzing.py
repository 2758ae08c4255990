from random import Random

import pytest

from tests.fuzzing import READERS


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input_is_read_or_refused_and_nothing_else(reader, tmp_path):
    outcomes = {bool(READERS[reader](tmp_path, Random(seed))) for seed in range(30)}
    assert outcomes == {True, False}
