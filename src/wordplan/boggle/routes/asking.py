"""The routes `POST /ask/NAME`, which answer with the JSON of the command of that name."""

from math import prod
from typing import Annotated, Any, Literal

from msgspec import Meta

from wordplan import boggle
from wordplan.boggle.arguments import as_size
from wordplan.boggle.entry import GridGame
from wordplan.boggle.rules.scoring import words_and_scoring
from wordplan.boggle.solving.words import MAX_PATHS
from wordplan.core.asking import Question, Subject, offer_question
from wordplan.core.lexicon import Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.questions import default_of
from wordplan.core.routing import Call
from wordplan.core.rows.notation import Q
from wordplan.core.schema import MAX_TEXT, about
from wordplan.core.sizes import check_cells

TypedBoard = Annotated[str, Meta(max_length=MAX_TEXT, description="Such as pers/latg/sine/ters")]
DiceName = Literal["new", "classic", "big", "super-big"]


class AboutBoard(Subject, kw_only=True):
    """A typed board, with its game and its words. What is left out is the question's default."""

    board: TypedBoard
    rules: GridGame | None = None  # only these: any other name would be a file's
    vocabulary: Annotated[Vocabulary | None, about("By default, the question's own words")] = None
    q: Q | None = None

    def read(self, rules: GridGame | None) -> boggle.Board:
        """Read the board as that game's boards are typed."""
        board = boggle.parse_board(self.board, self.q, rules)
        check_cells(len(board.tiles))
        return board

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        """Turn the request into the question's board, word list and scoring."""
        rules = self.rules or default_of(question, "scoring") or "standard"
        board, words = self.read(rules), call.words.lexicon(WordChoice(), game=rules)
        words = words.within(self.vocabulary or default_of(question, "lexicon"))
        lexicon, scoring = words_and_scoring(words, rules)
        return {"board": board, "lexicon": lexicon, "scoring": scoring}


class AboutPaths(AboutBoard, kw_only=True):
    """A typed board, with a limit on how many paths are listed, so that a page can hold them."""

    max_paths: Annotated[int, Meta(ge=1, le=MAX_PATHS)] = MAX_PATHS

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        return super().arguments(call, question) | {"max_paths": self.max_paths}


class AboutTable(AboutBoard, kw_only=True):
    """A board and each player's words. A score sheet's text is not taken: it may name files."""

    players: Annotated[dict[str, str], about("Each name's words, as a person types them")]

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        lists = {name: [words] for name, words in self.players.items()}  # so never a file's name
        return super().arguments(call, question) | {"players": lists}


class AboutDice(Subject, kw_only=True):
    """A published set of dice, and a size that the page can show."""

    dice: DiceName | None = None  # only these: any other name would be a file's
    size: Annotated[str | None, about("Such as 4x5. By default, the set's square")] = None

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        check_cells(prod(as_size(self.size)) if self.size else 0)
        return {"dice": self.dice, "size": self.size}


offer_question("boggle", boggle.solve_boggle, AboutPaths)
offer_question("swipe", boggle.plan_swipes, AboutBoard)
offer_question("hint", boggle.give_hints, AboutBoard)
offer_question("score-players", boggle.score_players, AboutTable)
offer_question("roll", boggle.roll, AboutDice)
