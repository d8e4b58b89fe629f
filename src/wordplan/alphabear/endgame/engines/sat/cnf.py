"""Build a formula for a SAT solver, with the arithmetic that an endgame's encoding needs.

A *literal* is a variable's number, or its negative for "not". A *clause* is a list of literals of
which one must be true. Small counts are written in *unary*, with a literal for each unit. A score
is written as *losses*: the points that a plan gives up against an ideal one.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pysat.card import CardEnc, EncType
from pysat.formula import WCNF

from wordplan.core.clock import Clock
from wordplan.core.errors import InputError

Unary = list[int]  # its n-th literal is true when the number is over n
Losses = Sequence[tuple[int, int]]  # (literal, loss): the largest loss of a true literal counts

TRUE = 1  # the variable that is always true
BLOCK = 256  # the most literals that the library counts at once
CLAUSE_BYTES = 280  # as a list here, and again in the solver


class TooLarge(InputError):
    """The clauses would take more memory than is allowed."""


class Cnf:
    """A formula in clauses.

    Building it raises TimeoutError if the clock expires, or TooLarge past `room` bytes.
    """

    def __init__(self, room: int, clock: Clock | None = None) -> None:
        self._clock, self._most_clauses = clock or Clock(), room // CLAUSE_BYTES
        self.variables = TRUE
        self.clauses: list[list[int]] = [[TRUE]]

    def new(self) -> int:
        """Make a variable."""
        self._clock.check()
        if len(self.clauses) > self._most_clauses:
            raise TooLarge(f"the encoding is over the limit of {self._most_clauses:,} clauses")
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        """Add a clause, leaving out what the constant TRUE decides."""
        if TRUE not in literals:
            self.clauses.append(list(dict.fromkeys(x for x in literals if x != -TRUE)) or [-TRUE])

    def any_of(self, literals: Sequence[int]) -> int:
        """Return a literal that is true exactly when one of these is."""
        if len(literals) <= 1:
            return literals[0] if literals else -TRUE
        some = self.new()
        self.add(-some, *literals)
        self.clauses += ([-literal, some] for literal in literals)
        return some

    def at_most_one(self, literals: Sequence[int]) -> None:
        """Require that no two of the literals are true."""
        # In blocks, because the library's counter takes quadratic time on long lists.
        if len(literals) > BLOCK:
            blocks = [literals[at : at + BLOCK] for at in range(0, len(literals), BLOCK)]
            for block in blocks:
                self.at_most_one(block)
            literals = [self.any_of(block) for block in blocks]
        encoded = CardEnc.atmost(list(literals), 1, self.variables, encoding=EncType.seqcounter)
        self.variables = max(self.variables, encoded.nv)
        self.clauses += encoded.clauses

    def plus(self, a: Unary, b: Unary, most: int) -> Unary:
        """Return the sum of two numbers, and require that it does not pass `most`."""
        both = [self.new() for _ in range(min(len(a) + len(b), most))]
        for i in range(len(a) + 1):
            for j in range(len(b) + 1):
                # The sum reaches i + j if the parts reach i and j, and passes it only if one does.
                self.add(-at_least(a, i), -at_least(b, j), at_least(both, i + j))
                self.add(at_least(a, i + 1), at_least(b, j + 1), -at_least(both, i + j + 1))
        return both

    def total(self, numbers: Sequence[Unary], most: int) -> Unary:
        """Return the sum of many numbers, and require that it does not pass `most`."""
        if not numbers:
            return []
        if len(numbers) == 1:
            self.add(-at_least(numbers[0], most + 1))
            return numbers[0][:most]
        half = len(numbers) // 2
        return self.plus(self.total(numbers[:half], most), self.total(numbers[half:], most), most)

    def no_more(self, a: Unary, b: Unary) -> None:
        """Require that a <= b."""
        for n, literal in enumerate(a, 1):
            self.add(-literal, at_least(b, n))

    def spend(self, groups: Iterable[Losses], budget: int) -> None:
        """Require that the groups' losses add up to `budget` or less.

        The clauses are a decision diagram, with a state for each amount that can be left after a
        group.
        """
        listed = [group for group in groups if group]
        # `worst` is the most that the groups still to come can lose. `left` has a literal for each
        # amount of the budget that may remain; one that covers the worst needs no more watching.
        worst = sum(max(loss for _, loss in group) for group in listed)
        left = {budget: TRUE}
        self.add(TRUE if budget >= 0 else -TRUE)
        for group in listed:
            worst -= max(loss for _, loss in group)
            following: dict[int, int] = {}
            for amount, state in left.items():
                for literal, loss in (*group, (TRUE, 0)):
                    if amount < loss:
                        self.add(-state, -literal)
                    elif (rest := amount - loss) < worst:
                        following[rest] = following.get(rest) or self.new()
                        self.add(-state, -literal, following[rest])
            for lower, higher in pairwise(sorted(following)):
                self.add(-following[lower], following[higher])
            left = following

    def weighted(self, groups: Iterable[Losses], comments: Iterable[str]) -> str:
        """Write the formula as WCNF, whose least cost is the least sum of the groups' losses."""
        formula = WCNF()
        for group in groups:
            # Each distinct loss gets a variable, which costs what it adds to the next lower one.
            lower, over_lower = 0, TRUE
            for loss in sorted({loss for _, loss in group} - {0}):
                self.add(-(over := self.new()), over_lower)
                for literal in (literal for literal, its in group if its == loss):
                    self.add(-literal, over)
                formula.append([-over], weight=loss - lower)
                lower, over_lower = loss, over
        formula.extend(self.clauses)
        formula.comments = [f"c {text}" for text in comments]
        return f"{formula.to_dimacs(format='legacy')}\n"

    def dimacs(self, comments: Iterable[str] = ()) -> str:
        """Write the formula as DIMACS."""
        lines = [*(f"c {text}" for text in comments), f"p cnf {self.variables} {len(self.clauses)}"]
        lines += (" ".join(map(str, [*clause, 0])) for clause in self.clauses)
        return "\n".join(lines) + "\n"


def at_least(number: Unary, n: int) -> int:
    """Return the literal that says a number is n or more."""
    return TRUE if n == 0 else number[n - 1] if n <= len(number) else -TRUE
