"""One game in progress: a move goes in, and its view, its advice or its review comes out.

The *history* is all that the player has done, and a *revision* names one state of it. The *view* is
all that a screen shows. `speaking` makes letters take their capitals from the game's language. A
*place* is a cell's number in reading order, from 0.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.rules import Bear, Position
from wordplan.alphabear.session.advice import Adviser, to_plan
from wordplan.alphabear.session.coach_shapes import Hint, Verdict, WordsFound
from wordplan.alphabear.session.ending import words_at, words_for_turn
from wordplan.alphabear.session.following import foreseen
from wordplan.alphabear.session.hints import HINTS, hint, words_using
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.judging import verdict_on, verdict_on_word
from wordplan.alphabear.session.moves import Mover, check_ready, turn_from
from wordplan.alphabear.session.review import review_game
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.saving import revision_of
from wordplan.alphabear.session.shapes import Advice, GameView, Move, MoveResult
from wordplan.alphabear.session.view import game_view
from wordplan.core.errors import InputError
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.lexicon.personal import PlayerWords

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading


@dataclass
class Session:
    """A game's history with the player's words, which is all that a front end needs to play it."""

    history: History
    words: PlayerWords
    name: str = ""
    advised: Advice | None = None  # the last advice given, which settles what a move means
    revealed: str = ""  # the revision at which a hint last named the word

    @property
    def lexicon(self) -> Lexicon:
        """The game's word list, with the player's own words and without the refused ones."""
        return self.words.lexicon(self.history.choice, self.history.struck, game="alphabear")

    @property
    def current_advice(self) -> Advice | None:
        """The last advice given, unless the game has moved on since."""
        current = self.advised and self.advised.revision == revision_of(self.history)
        return self.advised if current else None

    def apply(self, move: Move, keep: Callable[[History], None] | None = None) -> MoveResult:
        """Make a move. If it is refused, or `keep` cannot store its result, nothing changes."""
        with speaking(self.history.language):
            made = self._mover().make(move)
            if keep and made.history != self.history:
                keep(made.history)
            self.history = made.history
            for word, standing in made.marks:
                self.words.mark([word], standing)
        return made.result

    def _mover(self) -> Mover:
        """Get ready for a move, with what the advice offered and whether the player saw it."""
        offers = advice.offers if (advice := self.current_advice) else []
        turns = [turn_from(offer.turn) for offer in offers]
        shown = not self.history.hints or bool(advice and advice.revision == self.revealed)
        return Mover(self.history, self.lexicon, self.words, turns, shown)

    def view(self) -> GameView:
        """Describe the game as it stands."""
        roster: Sequence[Bear] = ()
        with suppress(InputError):  # a game does not need the roster, so its damage is no obstacle
            roster = Roster(self.words.store).bears() if self.history.now.position.bears else ()
        with speaking(self.history.language):
            return game_view(self.name, self.history, self.lexicon, roster)

    def advice(
        self,
        options: Options | None = None,
        tell: Callable[[str], None] | None = None,
        earlier: Advice | None = None,
    ) -> Advice:
        """Advise the plan with the most points or, with a target, the best chance of winning.

        `tell` is given news of a long look. After `earlier` advice, the look is the next one.
        """
        check_ready(self.history)
        with speaking(self.history.language):
            adviser = Adviser(self.history, self.lexicon, earlier)
            self.advised = adviser.advice(options or Options(), tell)
        return self.advised

    def awaited_advice(self, options: Options | None = None) -> Advice:
        """Advise a caller who sees nothing meanwhile: with a second look if one is due, no more."""
        first = self.advice(options)
        return self.advice(options, earlier=first) if first.next_look == "due" else first

    def hint(self, step: int, options: Options | None = None) -> Hint:
        """Give one of the hints, from 1 to 4. All four are about the same word."""
        advice = self.current_advice or self.awaited_advice(options)
        if step >= HINTS:
            self.revealed = advice.revision
        with speaking(self.history.language):
            return hint(self.history.now.position, advice, step)

    def check(
        self, word: str, places: Sequence[int], options: Options, in_doubt: bool = False
    ) -> Verdict:
        """Say what a word would cost. With hints on, the better one is not named.

        Nothing is proved of a board that is `in_doubt`.
        """
        check_ready(self.history, to_play=True)
        with speaking(self.history.language):
            lexicon = words_at(self.history.now.position, self.lexicon, [word])
            mover = self._mover()
            turn, best = mover.turn_for(word.strip(), places), next(iter(mover.offered), None)
            if (position := to_plan(self.history)).has_chance or places:
                verdict = verdict_on(position, turn, lexicon, options, best, in_doubt)
            else:
                verdict = verdict_on_word(position, turn.word, lexicon, options, in_doubt)
        if self.history.now.more_to_come and self.history.position.width is None:
            verdict.says += " That assumes that more letters will come."
        if self.history.hints:
            verdict.better, verdict.better_word, verdict.better_taps = None, None, []
        return verdict

    def words_using(self, places: Sequence[int]) -> WordsFound:
        """List the best words that use all the tiles at these places."""
        with speaking(self.history.language):
            lexicon = words_for_turn(self.history, self.lexicon)
            return words_using(self.history.position, places, lexicon)

    def review(self, options: Options | None = None, skip: int = 0) -> Iterator[Verdict]:
        """Yield a verdict on each word that was played, but for the first `skip`."""
        verdicts = review_game(self.history, self.lexicon, options or Options(), skip)
        # The language is set around each step, so that it never holds in the caller's code.
        next_verdict = speaking(self.history.language)(next)
        while verdict := next_verdict(verdicts, None):
            yield verdict

    def doubts(self, reading: Reading) -> tuple[Position, list[int]]:
        """Mend a screenshot's board by the game so far, and list the cells still in doubt."""
        sure, _ = self.history.settled()
        return foreseen(sure.now.position, reading.position, reading.doubtful)
