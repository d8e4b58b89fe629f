"""Reading a screenshot of Strands: its board, its count, and the words already found.

The shared grid reader finds the letters, and core/pictures/letter_grid defines the terms used here.
reading.py then asks colours.py for the paths of the found words, direction.py which way each runs,
and progress.py for the numbers in "2 of 7 theme words found."

This file imports none of those until a picture is read, so that the server starts quickly.
"""

from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from wordplan.strands.picture.result import GAME, UNREADABLE, StrandsPicture

if TYPE_CHECKING:
    from wordplan.core.pictures.opening import Picture

__all__ = ["StrandsPicture", "read_screenshot"]


def read_screenshot(picture: "Picture") -> StrandsPicture:
    """Read a screenshot of Strands, given as a file, its bytes or an RGB array.

    Raises InputError unless the picture shows all 8 rows of 6 letters.
    """
    from wordplan.core.pictures.readers import read_board

    return cast(StrandsPicture, read_board(picture, game=GAME)[-1])


def for_page(_call: object, reading: StrandsPicture) -> StrandsPicture:
    """Give the page its reading. A cell with no letter gets an X, ringed, for the player to fix."""
    return replace(reading, board=[row.replace(UNREADABLE, "x") for row in reading.board])
