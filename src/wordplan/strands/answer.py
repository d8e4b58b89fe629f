"""The result for a Strands board, with its text and its JSON."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, to_builtins

from wordplan.core.letters import upper
from wordplan.strands.rules import Strand, StrandsPuzzle

SURE = 0.97  # the least chance of a word that is marked as sure

Spot = tuple[int, int]  # a row and a column, from 0
StrandsStatus = Literal["found", "impossible", "unknown"]


class ShownStrand(Struct, frozen=True):
    word: str
    path: tuple[Spot, ...]
    sure: bool
    found: bool = False  # the player gave it


def shown(puzzle: StrandsPuzzle, strand: Strand, chance: float = 1) -> ShownStrand:
    """Describe a word for the player, whose own words are sure whatever their chance."""
    is_own = strand.word in (*puzzle.found, puzzle.spangram)
    path = tuple(puzzle.board.places(strand.trail))
    return ShownStrand(strand.word, path, is_own or chance >= SURE, is_own)


class WholeAnswer(Struct, frozen=True):
    spangram: ShownStrand
    words: tuple[ShownStrand, ...]  # the player's own, and then the surest first


class StrandsHint(Struct, frozen=True):
    level: int
    text: str
    cells: tuple[Spot, ...]  # the word's path if it is named, and otherwise in reading order
    word: str | None  # None until a hint names it
    is_spangram: bool
    sure: bool


class StrandsResult(Struct, frozen=True):
    """The likeliest answers of a board or, if one was asked for, only a hint."""

    status: StrandsStatus  # impossible is proved, for our words
    board: list[list[str]]
    count: int | None
    remark: str  # how far to trust this
    answers: tuple[WholeAnswer, ...] = ()
    likely: tuple[ShownStrand, ...] = ()  # the best words, where no whole answer is convincing
    hint: StrandsHint | None = None
    is_hint: bool = False
    rare: tuple[str, ...] = ()  # those of the words that it names which few people know
    doubtful: tuple[Spot, ...] = ()  # cells that a picture did not show plainly
    notes: tuple[str, ...] = ()  # sentences for the player, about what they gave

    def named(self) -> set[str]:
        """Give the words that this result gives away."""
        whole = (one for answer in self.answers for one in (answer.spangram, *answer.words))
        words = {one.word for one in (*whole, *self.likely) if not one.found}
        return words | {self.hint.word} if self.hint and self.hint.word else words

    def to_json(self) -> dict[str, Any]:
        keys = ["status", "board", "count", "hint" if self.is_hint else "answers"]
        keys += [key for key in ("likely", "rare", "doubtful", "notes") if getattr(self, key)]
        return {key: to_builtins(getattr(self, key)) for key in (*keys, "remark")}

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        if self.hint:
            yield from self._drawing(dict.fromkeys(self.hint.cells, "[{}]"))
            yield from ("", self.hint.text)
        elif not (self.answers or self.likely):
            yield from self._drawing({})
        for number, answer in enumerate(self.answers, 1):
            yield from ("", f"Answer {number}:", "") if number > 1 else ()
            yield from self._strands(answer.spangram, answer.words)
        listed = {one.word for answer in self.answers for one in answer.words}
        if any(one.word not in listed for one in self.likely):
            yield from ("", "If that is wrong, try these words:", "") if self.answers else ()
            yield from self._strands(None, self.likely)
        yield from ("", self.remark) if self.remark else ()

    def _strands(self, spangram: ShownStrand | None, words: Sequence[ShownStrand]) -> Iterator[str]:
        """Draw the board with each word's mark beside its letters, and then list the words."""
        marked = {str(number): word for number, word in enumerate(words, 1)}
        marked = {"*": spangram} | marked if spangram else marked
        yield from self._drawing({x: f" {{}}{mark}" for mark in marked for x in marked[mark].path})
        yield ""
        widest = max(len(one.word) for one in marked.values())
        for mark, one in marked.items():
            trust = "yours" if one.found else "sure" if one.sure else "not sure"
            (row, column), kind = one.path[0], "the spangram, " * (one is spangram)
            kind += "rare, " * (one.word in self.rare)
            start = f"from row {row + 1}, column {column + 1}"
            yield f"{mark:>3}  {upper(one.word):{widest}}  {trust:8}  {kind}{start}"

    def _drawing(self, forms: dict[Spot, str]) -> Iterator[str]:
        """Draw the board. `forms` says how to write the letters of some cells."""
        for row, letters in enumerate(self.board):
            cells = (forms.get((row, at), " {}").format(upper(x)) for at, x in enumerate(letters))
            yield " " + "".join(f"{cell:5}" for cell in cells).rstrip()
