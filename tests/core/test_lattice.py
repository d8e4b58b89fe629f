"""The steps that every reader of pictures shares: growing a lattice, and settling its extent."""

from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordplan.alphabear.picture.grid import grid_through
from wordplan.core.pictures.extent import Extent, settled
from wordplan.core.pictures.lattice import grown
from wordplan.core.pictures.letter_grid.candidates import fitted

BOARD = set(product(range(2, 7), range(-1, 3)))


def test_a_lattice_follows_a_perspective_across_a_hole_and_leaves_a_stray_out():
    sites = [at for at in product(range(6), repeat=2) if at != (2, 2)]
    places = {(r, c): np.array([50 * c + 4 * r, 50 * r]) / (1 + 0.03 * r) for r, c in sites}
    table = np.array([*places.values(), (130, 120)])
    seeds = {at: places[at] for at in ((0, 0), (0, 1), (1, 0))}
    lattice = grown(seeds, table, fitted, 0.24, (1, 1, 2))
    assert {at: [*x] for at, x in lattice.marks.items()} == {at: [*x] for at, x in places.items()}


def test_an_upright_grid_reaches_far_tiles_from_a_rough_pitch():
    grid, sites = grid_through(np.array([(100, 90), (200, 90), (100, 290), (900, 690.0)]), 97, 1)
    assert (Extent.spanning(sites).shape, len(sites)) == ((7, 9), 4)
    assert abs(grid.across - 100) < 0.1


@given(st.sets(st.sampled_from(sorted(BOARD)), min_size=1))
def test_any_of_a_boards_sites_settle_on_all_of_it(seeds):
    assert set(settled(seeds, BOARD.issuperset).sites) == BOARD


def test_a_line_that_passed_while_the_board_was_narrow_is_judged_again():
    filled = BOARD | {(1, 0)}  # such as a bear that stands above the board
    extent = settled([(2, 0)], lambda line: len(filled.intersection(line)) > len(line) / 2)
    assert set(extent.sites) == BOARD
    assert settled([(2, 0)], lambda line: False).sites == []
