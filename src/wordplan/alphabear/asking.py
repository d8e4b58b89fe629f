"""Alphabear's questions over HTTP: what each request is about, beside the question's settings.

Each class lists the fields of a request. `offer_question`, in core/asking.py, adds a field for each
of the question's settings, and makes the route.
"""

from typing import Annotated, Any

from msgspec import Meta, structs

from wordplan.alphabear.questions import check, review, solve, words_using
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.setup import NO_SETUP
from wordplan.alphabear.session.shapes import BearText
from wordplan.alphabear.session.sources import typed_source
from wordplan.core.asking import Question, Subject, offer_question
from wordplan.core.lexicon import Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import Call
from wordplan.core.schema import WordText, about
from wordplan.core.sizes import MAX_PAGE_CELLS, check_cells

TypedCells = Annotated[
    tuple[WordText, ...],
    Meta(max_length=MAX_PAGE_CELLS, description="Each like 2,3 or by its letters"),
]


class AboutPosition(Subject, kw_only=True):
    """A position, with the player's bears and words."""

    position: Annotated[str, about("Tiles such as W3 O2 R4, rows, or a position file's text")]
    bears: tuple[BearText, ...] = ()
    vocabulary: Vocabulary = "all"

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        """Pass on every field, with the typed position, bears and vocabulary looked up."""
        # Plain strings could be taken for files' names, so the question is given none.
        check_cells(len((typed := typed_source(self.position)).position(NO_SETUP).cells))
        lexicon = call.words.lexicon(WordChoice(vocabulary=self.vocabulary), game="alphabear")
        bears = [*map(Roster(call.store).bear, self.bears)]
        return structs.asdict(self) | {"position": typed, "lexicon": lexicon, "bears": bears}


class AboutPlayedWords(AboutPosition, kw_only=True):
    """A position, and the words that were played from it."""

    words: Annotated[list[WordText], Meta(min_length=1, max_length=MAX_PAGE_CELLS)]


class AboutWord(AboutPosition, kw_only=True):
    """A position, a word to judge, and any cells that it must be played on."""

    word: WordText
    at: TypedCells = ()


class AboutTiles(AboutPosition, kw_only=True):
    """A position, and the tiles that a word must use."""

    tiles: TypedCells = ()


offer_question("alphabear", solve, AboutPosition)
offer_question("review", review, AboutPlayedWords)
offer_question("check", check, AboutWord)
offer_question("words", words_using, AboutTiles)
