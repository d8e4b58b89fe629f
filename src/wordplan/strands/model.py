"""The CP-SAT model of a cover. models/strands.md has it as mathematics."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, permutations

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from wordplan.core.clock import Clock
from wordplan.core.cpsat import run
from wordplan.strands.pieces import Cover, Covers, Piece, Pieces

# The linear relaxation of an exact cover is strong, so it is loaded whole, and little else done.
PARAMETERS = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
}
OUTSIDE = 0  # the circuit's node for all that is not the spangram


def model_covers(pieces: Pieces, wanted: int, clock: Clock) -> Covers:
    """List covers, the cheapest first, until they make `wanted` answers or the clock runs out."""
    model, covers = CoverModel(pieces), list[Cover]()
    while len({cover.wording for cover in covers}) < wanted:
        solver, found, settled, _ = run(model.model, clock, **PARAMETERS)
        if found and pieces.allows(cover := model.take_out(solver)):
            covers.append(cover)
        if not (found and settled):
            return Covers(tuple(covers), settled, False)
    return Covers(tuple(covers), False, False)


class CoverModel:
    """A variable for each piece, and one for each step from a part of the spangram to the next."""

    def __init__(self, pieces: Pieces) -> None:
        self.model, self._pieces, self._board = CpModel(), pieces, pieces.puzzle.board
        self._cells = range(len(self._board.letters))
        self._words = {piece: self.model.new_bool_var("") for piece in pieces.words}
        self._parts = {piece: self.model.new_bool_var("") for piece in pieces.parts}
        self._joins = {
            (a, b): self.model.new_bool_var("")
            for (a, (y1, x1)), (b, (y2, x2)) in permutations(
                enumerate(self._board.places(self._cells)), 2
            )
            if max(abs(y1 - y2), abs(x1 - x2)) == 1
        }
        self._chosen = [*self._words.items(), *self._parts.items()]
        self._use_each_cell_once()
        self._forbid_crossings()
        self._choose_theme_words()
        self._join_the_parts()
        self._touch_opposite_sides()
        variables, costs = [x for _, x in self._chosen], [piece.cost for piece, _ in self._chosen]
        self.model.minimize(LinearExpr.weighted_sum(variables, costs))

    def _use_each_cell_once(self) -> None:
        for cell in self._cells:
            self.model.add_exactly_one(x for piece, x in self._chosen if cell in piece.strand.trail)

    def _forbid_crossings(self) -> None:
        """Let at most one diagonal run through each 2x2 block."""
        users = [(piece.footprint, x) for piece, x in self._chosen]
        users += [(self._board.footprint(step), x) for step, x in self._joins.items()]
        for block in self._cells:
            self.model.add_at_most_one(
                x for on, x in users if (on.falling | on.rising) >> block & 1
            )

    def _choose_theme_words(self) -> None:
        """Use the player's words, no word twice, and as many as the count says."""
        puzzle, by_word = self._pieces.puzzle, defaultdict(list)
        for piece, x in self._words.items():
            by_word[piece.strand.word].append(x)
        for word, paths in by_word.items():
            (self.model.add_exactly_one if word in puzzle.found else self.model.add_at_most_one)(
                paths
            )
        if puzzle.count:
            self.model.add(LinearExpr.sum([*self._words.values()]) == puzzle.count - 1)

    def _join_the_parts(self) -> None:
        """Make the parts one path, as a circuit that leaves the outside and comes back to it.

        Each cell has a node where a part can begin, and one where a part can end. A part is an arc
        from a beginning to an end, and a join is an arc from an end to a beginning.
        """

        def beginning(cell: int) -> int:
            return 2 * cell + 1

        def end(cell: int) -> int:
            return 2 * cell + 2

        arcs = [
            (beginning(p.strand.trail[0]), end(p.strand.trail[-1]), x)
            for p, x in self._parts.items()
        ]
        arcs += [(end(a), beginning(b), x) for (a, b), x in self._joins.items()]
        for cell in self._cells:
            first, last = beginning(cell), end(cell)
            # An arc from a node to itself keeps that node out of the circuit.
            for arc in (OUTSIDE, first), (last, OUTSIDE), (first, first), (last, last):
                arcs.append((*arc, self.model.new_bool_var("")))
        self.model.add_circuit(arcs)
        self.model.add(LinearExpr.sum([*self._parts.values()]) <= self._pieces.max_parts)

    def _touch_opposite_sides(self) -> None:
        board, downwards = self._board, self.model.new_bool_var("")
        places = {piece: board.places(piece.strand.trail) for piece in self._parts}
        for axis, size, otherwise in (0, board.height, ~downwards), (1, board.width, downwards):
            for side in 0, size - 1:
                touching = (
                    x
                    for part, x in self._parts.items()
                    if any(at[axis] == side for at in places[part])
                )
                self.model.add_bool_or([otherwise, *touching])

    def take_out(self, solver: CpSolver) -> Cover:
        """Read the solver's cover, and forbid it, with its words on any paths, from now on."""

        def used(variables: dict[Piece, IntVar]) -> list[Piece]:
            return [piece for piece, x in variables.items() if solver.boolean_value(x)]

        joins = {a: b for (a, b), x in self._joins.items() if solver.boolean_value(x)}
        cover = Cover(_in_order(used(self._parts), joins), tuple(used(self._words)))
        words, trails = cover.wording[1], (part.strand.trail for part in cover.parts)
        spangram = [self._parts[part] for part in cover.parts]
        spangram += [self._joins[one[-1], other[0]] for one, other in pairwise(trails)]
        same = [x for piece, x in self._words.items() if piece.strand.word in words]
        self.model.add(LinearExpr.sum(same + spangram) < len(words) + len(spangram))
        return cover


def _in_order(parts: Iterable[Piece], joins: dict[int, int]) -> tuple[Piece, ...]:
    """Put a spangram's parts in order. `joins` leads from each one's end to the next's start."""
    by_first = {part.strand.trail[0]: part for part in parts}
    (first,) = by_first.keys() - joins.values()
    ordered = [by_first[first]]
    while (last := ordered[-1].strand.trail[-1]) in joins:
        ordered.append(by_first[joins[last]])
    return tuple(ordered)
