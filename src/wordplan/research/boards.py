"""Theorems 10 and 11 of models/complexity.md: a fixed dictionary, with ice or hidden cells.

A *reduction* is an endgame that can be cleared exactly when some other problem has a solution.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product

from wordplan.alphabear.midgame.simulator import play_turn
from wordplan.alphabear.rules import Mark, Position, Tile, Turn, replay
from wordplan.alphabear.rules.cells import Cell, Hidden, Ice
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.rulebook import HIDDEN, ICE, PLAIN, require, rules_of
from wordplan.alphabear.rules.spelling import MIN_LETTERS, spell
from wordplan.core.candidates import Bag, walk
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon, as_lexicon
from wordplan.research.reductions import PARTITION_WORDS, Reduction, check_tiles

MAX_TRIED = 50_000  # turns that the search of a known deal tries before it gives up


@dataclass(frozen=True)
class Partition(Reduction):
    """A reduction whose clearing plans all have the same words, so only their tiles tell."""

    def decode_turns(self, turns: Sequence[Turn]) -> list[int]:
        """List the numbers' places in their list, from 1, one triple after another."""
        if not replay(self.position, turns, self.lexicon).clears:
            raise InputError("the plan does not clear the endgame, so it encodes no solution")
        firsts = (index for index, tile in enumerate(self.position.tiles) if tile.letters == "c")
        place = {index: number for number, index in enumerate(firsts, 1)}
        return [place[tile] for turn in turns for tile in turn.tiles if tile in place]


def from_three_partition(numbers: Sequence[int]) -> Reduction:
    """Make a row of ice that clears when numbers fall into triples of equal sum (Theorem 10).

    The words are CH, BY and ST. A number is a strip of C, that many Bs and T. One more strip thaws
    in an order that opens three numbers, takes a triple's sum of Bs, and closes the three.
    """
    if not numbers or len(numbers) % 3 or min(numbers) < 1:
        raise InputError(f"expected 3, 6, 9, ... numbers from 1, not {len(numbers)}")
    # A number has its Bs, a C and a T, and each has a partner. That many turns outlast the game.
    check_tiles(timer := 2 * (sum(numbers) + 2 * len(numbers)))
    triples = len(numbers) // 3
    # The extra strip: each H takes a number's C, each Y one of its Bs, and each S its T.
    script = ("hhh" + "y" * (sum(numbers) // triples) + "sss") * triples
    cells: list[Cell] = []
    for strip in script, *(f"c{'b' * number}t" for number in numbers):
        cells += Mark.CLEARED, Tile(strip[0], timer), *(Ice(x, timer) for x in strip[1:])
    return Partition(Position(tuple(cells[1:]), len(cells) - 1), dict.fromkeys(PARTITION_WORDS, 0))


def clear_known_deal(
    position: Position, hidden: Sequence[str], lexicon: Lexicon
) -> tuple[Turn, ...] | None:
    """Find turns that clear a board whose hidden letters are known, or None (Theorem 11).

    `hidden` has the letters in reading order. The search goes depth first and visits no position
    twice. Each turn names tiles of the position that it is played in.
    """
    position, lexicon = as_position(position), as_lexicon(lexicon)
    require(rules_of(position), PLAIN | {"width", ICE, HIDDEN}, "the search of a known deal")
    places = [place for place, cell in enumerate(position.cells) if isinstance(cell, Hidden)]
    if len(places) != len(hidden):
        raise InputError(f"{len(places):,} cells are hidden, but {len(hidden):,} letters are given")
    letter_at, start = dict(zip(places, hidden)).__getitem__, position.folded(lexicon.key)
    if not (start.tiles or start.has_hidden):
        return ()
    met, tried, turns = {start.cells}, 0, list[Turn]()
    stack = [(start, _safe_turns(start, lexicon))]
    while stack:
        if (turn := next(stack[-1][1], None)) is None:
            stack.pop()
            continue
        if (tried := tried + 1) > MAX_TRIED:
            raise InputError(f"undecided after trying {MAX_TRIED:,} turns, which is the limit")
        after, score = play_turn(stack[-1][0], turn, letter_at, lexicon)
        turns[len(stack) - 1 :] = [Turn(turn.word, turn.tiles, score)]
        if not (after.tiles or after.has_hidden):
            return tuple(turns)
        if after.cells not in met:
            met.add(after.cells)
            stack.append((after, _safe_turns(after, lexicon)))
    return None


def _safe_turns(position: Position, lexicon: Lexicon) -> Iterator[Turn]:
    """Give every choice of tiles that spells a word and makes no stone, longest first."""
    tiles, copies = position.tiles, dict[str, list[int]]()
    for index, tile in enumerate(tiles):
        if not isinstance(tile, Ice):
            copies.setdefault(tile.letters, []).append(index)
    due = {index for index, tile in enumerate(tiles) if tile.worth(1) < 1}
    by_kind = [*copies.values()]
    spellings = walk(lexicon, Bag([*copies], [*map(len, by_kind)]))
    words = {tuple(sorted(trail)): word for word, trail in spellings if len(word) >= MIN_LETTERS}
    for usage in sorted(words, key=len, reverse=True):
        for some in product(*(combinations(by_kind[k], n) for k, n in Counter(usage).items())):
            if due.issubset(chosen := [*chain(*some)]):
                yield Turn(words[usage], spell(words[usage], tiles, chosen) or ())
