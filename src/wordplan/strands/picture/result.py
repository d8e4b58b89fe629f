"""What is read in a screenshot of Strands."""

from msgspec import Struct

GAME = "strands"
UNREADABLE = "?"  # stands on the board for a cell that shows no letter, as when it is covered


class StrandsPicture(Struct, frozen=True):
    """The position that a screenshot shows, and all that is in doubt about it."""

    board: list[str]  # its rows, in small letters
    count: int | None  # the day's number of words, with the spangram, if the picture shows it
    found: list[str]  # the blue words
    spangram: str | None  # the yellow word
    doubtful: list[tuple[int, int]]  # the row and column, from 0, of each letter to be checked
    notes: list[str]  # sentences for the player

    @property
    def unread(self) -> list[tuple[int, int]]:
        """The cells that show no letter."""
        return [(y, x) for y, x in self.doubtful if self.board[y][x] == UNREADABLE]
