import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.grid import Grid, Square


@pytest.mark.parametrize(
    ("name", "square"),
    [("a1", (0, 0)), ("l10", (11, 9)), ("z3", (25, 2)), ("aa1", (26, 0)), ("ba7", (52, 6))],
)
def test_squares_are_named_as_in_chess(name, square):
    assert (Square.named(name), str(Square(*square))) == (square, name)


@given(st.integers(0, 2000), st.integers(0, 2000))
def test_a_name_leads_back_to_its_square(x, y):
    assert Square.named(str(Square(x, y))) == (x, y)


@pytest.mark.parametrize("name", ["", "a0", "4f", "a", "a1b2"])
def test_other_text_names_no_square(name):
    with pytest.raises(ValueError, match="not the name"):
        Square.named(name)


def test_wrapping_joins_east_to_west_only():
    assert set(Grid(4, 3).neighbours(Square(0, 0))) == {(0, 1), (1, 1), (1, 0)}
    assert set(Grid(4, 3, wrap=True).neighbours(Square(0, 0))) == {
        (0, 1),
        (1, 1),
        (1, 0),
        (3, 0),
        (3, 1),
    }
    assert list(Grid(4, 3, wrap=True).line(Square(2, 0), (1, 0))) == [(3, 0), (0, 0), (1, 0)]


def test_distances_go_round_what_cannot_be_passed():
    grid = Grid(3, 3)
    steps = grid.distances(Square(0, 0), set(grid.squares()) - {(1, 0), (1, 1)})
    assert steps[Square(2, 0)] == 4
    assert Square(1, 1) not in steps
