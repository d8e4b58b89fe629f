"""The plain data of hints, reviews and progress. `about` describes a field in the HTTP API."""

from typing import Annotated, Any, Literal

from msgspec import Struct, to_builtins

from wordplan.alphabear.session.shapes import CellView, Offer, Tap, Worth
from wordplan.core.letters import lower
from wordplan.core.schema import about

Mistake = Literal["stranded", "rectangle", "bonus", "special", "bear", "timers", "other"]

MISTAKES: dict[Mistake, str] = {
    "stranded": "tiles left to turn to stone",
    "rectangle": "the rectangle lost",
    "bonus": "a bonus missed",
    "special": "a special cell opened at the wrong time",
    "bear": "a bear used at the wrong time",
    "timers": "timers left to run down",
    "other": "small things",
}


class Hint(Struct):
    """One of the four hints for a turn."""

    revision: str
    step: Annotated[int, about("From 1 to 4. Only the last names the word")]
    text: str
    places: Annotated[list[int], about("The cells that it speaks of")] = []
    offer: Annotated[Offer | None, about("With the last hint")] = None


class WordFound(Struct):
    """A word that can be played now, with its tiles in the order to tap them."""

    word: str
    worth: Worth
    rare: bool
    taps: list[Tap]


class WordsFound(Struct):
    """The words that use some tiles."""

    count: int
    words: Annotated[list[WordFound], about("The first few, the highest scoring first")]

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan words`."""
        return dict(to_builtins(self))


class Reason(Struct):
    """One part of a word's cost, with the cells that its text speaks of."""

    kind: Mistake
    points: Annotated[int, about("Its part of the cost. Below 0 if the word won some back here")]
    text: str
    places: list[int] = []


class Verdict(Struct, kw_only=True):
    """What a word cost against the best play that we can find, and why."""

    word: str
    points: Annotated[int, about("With those of the actions before it")]
    worth: Worth
    cost: Annotated[float, about("In the target's unit. 0 unless it is beyond its error")] = 0
    error: Annotated[float | None, about("The standard error of an estimated cost")] = None
    proved: bool = False
    better: Annotated[str | None, about("The better play, in words")] = None
    better_word: str | None = None
    mistake: Annotated[bool, about("It cost what was being played for: the win, or points")] = False
    win_cost: Annotated[float | None, about("The fall in the chance of winning, up to 1")] = None
    says: Annotated[str, about("The verdict in a sentence")] = ""
    reasons: Annotated[list[Reason], about("They add up to the cost; the largest first")] = []
    cells: Annotated[list[CellView], about("The board before it, if it had a cost")] = []
    width: int | None = None
    taps: list[Tap] = []
    better_taps: list[Tap] = []
    rare: Annotated[bool, about("Few people know the played word")] = False

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan check`, which leaves out what only a screen needs."""
        return {
            "word": lower(self.word),
            "score": self.points,
            "cost": self.cost,
            "error": self.error,
            "proved": self.proved,
            "best": [] if self.better_word is None else [self.better_word],
            "mistake": self.mistake,
            "win_cost": self.win_cost,
            "reasons": to_builtins(self.reasons),
        }


class GameProgress(Struct):
    """How well one game was played."""

    id: str
    changed: Annotated[float, about("In seconds since 1970")]
    turns: Annotated[int, about("Not counting those on which a word that was shown was played")]
    lost: Annotated[float, about("Points a turn, on the board, so that teams of bears compare")]
    mistakes: Annotated[list[Mistake], about("The main reason for each")]


class Progress(Struct):
    """How well the latest games were played, and the commonest mistake in them."""

    games: Annotated[list[GameProgress], about("The oldest first")]
    commonest: Mistake | None
    summary: str
    unreviewed: Annotated[int, about("Games not reached before it stopped; ask again to go on")] = 0

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan progress`."""
        return dict(to_builtins(self))
