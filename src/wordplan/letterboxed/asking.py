"""The question of Letter Boxed over HTTP, which is also what its screen asks."""

from typing import Annotated, Any

from wordplan.core.asking import Question, Subject, offer_question
from wordplan.core.lexicon import Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import Call
from wordplan.core.rows import typed_rows
from wordplan.core.schema import about
from wordplan.letterboxed.questions import solve_letterboxed
from wordplan.letterboxed.rules import JSON_KEY


class AboutBox(Subject, kw_only=True):
    sides: Annotated[str, about("Such as NLB/KGE/URO/WCA")]
    vocabulary: Annotated[Vocabulary | None, about("By default, what the game may take")] = None

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        words = call.words.lexicon(WordChoice(), game="letterboxed")
        return {"sides": typed_rows(self.sides, JSON_KEY), "lexicon": words.within(self.vocabulary)}


offer_question("letterboxed", solve_letterboxed, AboutBox)
