"""Boggle's questions over HTTP."""

from typing import Annotated, Any

from wordplan.boggle.entry import GridGame
from wordplan.boggle.hints import give_hints
from wordplan.boggle.notation.boards import parse_board
from wordplan.core.asking import Question, Subject, offer_question
from wordplan.core.lexicon import Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.questions import default_of
from wordplan.core.routing import Call
from wordplan.core.schema import about
from wordplan.core.sizes import check_cells


class AboutBoard(Subject, kw_only=True):
    board: Annotated[str, about("Such as pers/latg/sine/ters")]
    rules: GridGame | None = None
    vocabulary: Vocabulary | None = None

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        rules = self.rules or default_of(question, "scoring") or "standard"
        check_cells(len((board := parse_board(self.board, None, rules)).tiles))
        words = call.words.lexicon(WordChoice(), game=rules)
        lexicon = words.within(self.vocabulary or default_of(question, "lexicon"))
        return {"board": board, "lexicon": lexicon, "scoring": rules}


offer_question("hint", give_hints, AboutBoard)
