"""Strands over HTTP, which is also what its screen asks."""

from typing import Annotated, Any

from msgspec import Struct

from wordplan.core.asking import Question, Subject, offer_question
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import Call, route
from wordplan.core.schema import about
from wordplan.strands.answer import ShownStrand, shown
from wordplan.strands.given import Told, likely_slips, puzzle_of, typed_board
from wordplan.strands.placing import place
from wordplan.strands.questions import solve_strands


class AboutStrands(Subject, kw_only=True):
    board: Annotated[str, about("The letters, in any form that the command takes")]

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        lexicon = call.words.lexicon(WordChoice(), game=None)
        return {"board": typed_board(self.board, lexicon), "lexicon": lexicon}


class StrandsSoFar(AboutStrands, kw_only=True):
    count: int | None = None
    found: tuple[str, ...] = ()
    spangram: str | None = None


class PlacedWords(Struct):
    board: list[list[str]]
    words: list[ShownStrand]
    spangram: ShownStrand | None
    solved: Annotated[bool, about("Whether these words use every cell")]
    notes: Annotated[tuple[str, ...], about("What is probably a slip of the player's")]


offer_question("strands", solve_strands, AboutStrands)


@route("POST", "/strands/board")
def strands_board(call: Call, body: StrandsSoFar) -> PlacedWords:
    """Read a Strands board, and put the player's own words on it. Nothing is solved."""
    lexicon = call.words.lexicon(WordChoice(), game=None)
    told = Told(body.count, found=body.found, spangram=body.spangram)
    puzzle = puzzle_of(typed_board(body.board, lexicon), told, lexicon)
    spangram, words = place(puzzle)
    return PlacedWords(
        board=puzzle.board.rows,
        words=[shown(puzzle, word) for word in words],
        spangram=spangram and shown(puzzle, spangram),
        solved=puzzle.is_solved,
        notes=likely_slips(puzzle),
    )
