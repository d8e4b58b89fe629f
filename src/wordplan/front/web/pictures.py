"""One upload for both kinds of game."""

from collections.abc import Iterator

from msgspec import Struct

from wordplan.alphabear.routes.boards import MAX_PICTURE, pictured_draft
from wordplan.alphabear.session.shapes import Draft
from wordplan.boggle.routes.screen import cells_of
from wordplan.boggle.routes.shapes import BoggleDoubt, BoggleGrid, BogglePicture
from wordplan.core.letters import upper
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import Call, route


class Pictured(Struct):
    """One of the two is null."""

    alphabear: Draft | None = None
    boggle: BogglePicture | None = None


@route("POST", "/pictures", max_bytes=MAX_PICTURE)
def read_either(call: Call, upload: bytes) -> Pictured:
    """Read the board of Alphabear, or of a grid game, in a picture."""
    from wordplan.alphabear.picture.kinds import read_picture
    from wordplan.alphabear.picture.reading import Reading
    from wordplan.boggle.pictures import alphabet_of, board_of

    def alphabet() -> Iterator[str]:
        """Lazily, since a picture of Alphabear need not wait for the word list."""
        yield from alphabet_of(call.words.lexicon(WordChoice(), game=None))

    reading = read_picture(upload, call.store, alphabet())
    if isinstance(reading, Reading):
        return Pictured(alphabear=pictured_draft(call, reading))
    board = board_of(reading)
    doubts = [BoggleDoubt(x.cell, [*map(upper, x.others)], x.about) for x in board.doubts]
    notes = [f"{warning[0].upper()}{warning[1:]}." for warning in board.warnings]
    grid = BoggleGrid(cells_of(board), board.width)
    return Pictured(boggle=BogglePicture(grid, doubts, [*board.doubtful_edges], notes))
