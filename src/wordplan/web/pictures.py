"""One upload for both kinds of game."""

from collections.abc import Iterator

from msgspec import Struct

from wordplan.lexicon.personal import WordChoice
from wordplan.session.shapes import Draft
from wordplan.support.letters import upper
from wordplan.web.boards import MAX_PICTURE, pictured_draft
from wordplan.web.boggle import cells_of
from wordplan.web.boggle_shapes import BoggleDoubt, BoggleGrid, BogglePicture
from wordplan.web.routing import Call, route


class Pictured(Struct):
    """One of the two is null."""

    alphabear: Draft | None = None
    boggle: BogglePicture | None = None


@route("POST", "/pictures", max_bytes=MAX_PICTURE)
def read_either(call: Call, upload: bytes) -> Pictured:
    """Read the board of Alphabear, or of a grid game, in a picture."""
    from wordplan.boggle.pictures import alphabet_of, board_of
    from wordplan.vision import Reading, read_picture

    def alphabet() -> Iterator[str]:
        """Lazily, since a picture of Alphabear need not wait for the word list."""
        yield from alphabet_of(call.games.words.lexicon(WordChoice()))

    reading = read_picture(upload, call.games.store, alphabet())
    if isinstance(reading, Reading):
        return Pictured(alphabear=pictured_draft(call, reading))
    board = board_of(reading)
    doubts = [BoggleDoubt(x.cell, [*map(upper, x.others)], x.about) for x in board.doubts]
    notes = [f"{warning[0].upper()}{warning[1:]}." for warning in board.warnings]
    grid = BoggleGrid(cells_of(board), board.width)
    return Pictured(boggle=BogglePicture(grid, doubts, [*board.doubtful_edges], notes))
