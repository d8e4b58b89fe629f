"""Reviews: what each word of an endgame or of a whole game cost. judging.py judges each one.

A *verdict* says what one word cost against best play. A game's *history* is a list of *steps*, each
of which is one thing that the player did. A position is `in_doubt` if it was read from a screenshot
with doubtful cells, and then nothing is proved.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec import structs

from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.scoring import added_worth
from wordplan.alphabear.session.advice import to_plan
from wordplan.alphabear.session.coach_shapes import Verdict
from wordplan.alphabear.session.corrections import true_positions
from wordplan.alphabear.session.ending import words_at
from wordplan.alphabear.session.history import History, saved_position
from wordplan.alphabear.session.judging import best_plan_opening, verdict_between, verdict_on
from wordplan.alphabear.session.moves import check_ready
from wordplan.alphabear.session.practice import replayed
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted


class ReviewedWord(Verdict, kw_only=True):
    """A verdict on one of the words played in an endgame, with the plans that it compared."""

    turn: Turn
    before: Result  # the best game that opens with the earlier words
    after: Result  # the best one that goes on with this word
    left: tuple[int, ...]  # the tiles that the words so far leave unplayed


class Review(list[ReviewedWord]):
    """The verdicts on the words played in an endgame, in order."""

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan review POSITION WORD...`."""
        words = [
            word.to_json()
            | {
                "best": [turn.word for turn in word.before.turns[number:]],
                "left": list(word.left),
                "clearable": word.after.clearable,
            }
            for number, word in enumerate(self)
        ]
        start, end = self[0].before, self[-1].after
        caveat = {"leaves_out_offensive": True} if start.leaves_out_offensive else {}
        return {"best": start.score, "score": end.score, "words": words, **caveat}


class GameReview(list[Verdict]):
    """The verdicts on a whole game's words, in order."""

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan review GAME`."""
        return {"words": [verdict.to_json() for verdict in self], "costliest": costliest(self)}


def review_words(
    position: Position, words: Sequence[str], lexicon: Lexicon, options: Options, in_doubt: bool
) -> Review:
    """Judge words of which only the spelling is known, played from a position with nothing hidden.

    The player is taken to have chosen the best copies of each letter, and uses of the bears.
    """
    if position.has_chance:
        raise InputError(
            "review needs every tile open and no reroll left, or best play is not known"
        )
    lexicon = words_at(position, lexicon, words)
    options = replace(options, allow_stones=True, explain=False)
    last = best_plan_opening(position, words, lexicon, options)  # first, to refuse a slip at once
    earlier = (best_plan_opening(position, words[:n], lexicon, options) for n in range(len(words)))
    plans, review = [*earlier, last], Review()
    for number, (before, after) in enumerate(pairwise(plans)):
        verdict = verdict_between(position, before, after, number, lexicon, in_doubt)
        played = {tile for turn in after.turns[: number + 1] for tile in turn.tiles}
        reviewed = ReviewedWord(
            **structs.asdict(verdict),
            turn=after.turns[number],
            before=before.in_doubt() if in_doubt else before,
            after=after.in_doubt() if in_doubt else after,
            left=tuple(tile for tile in range(len(position.tiles)) if tile not in played),
        )
        review.append(reviewed)
    return review


class Played(NamedTuple):
    """A word, and the uses of bears that were recorded since the word before."""

    start: int  # the step before the first of them
    step: int  # the step before the word
    turns: tuple[Turn, ...]  # the word's is the last


def words_played(history: History) -> list[Played]:
    """List a game's words, each with the uses of bears that led up to it."""
    played, waiting = [], list[tuple[int, Turn]]()
    for number, turn in history.turns():
        waiting.append((number, turn))
        if turn.word:
            played.append(Played(waiting[0][0], number, tuple(turn for _, turn in waiting)))
            waiting = []
    return played


def review_game(
    history: History, lexicon: Lexicon, options: Options, skip: int = 0
) -> Iterator[Verdict]:
    """Judge each word after the first `skip` on what could be known then, not on what came."""
    known = lexicon.including(step.word for step in history.played if step.word not in lexicon)
    positions = true_positions(history)

    def position_at(number: int) -> Position:
        """Give the position after a step, with any later corrections of its cells."""
        return to_plan(history.until(number).amended(saved=saved_position(positions[number])))

    for played in words_played(history)[skip:]:
        position, turn = position_at(played.step), played.turns[-1]
        advised = history.steps[played.step + 1].advised
        if whole := _as_one_turn(position_at(played.start), played.turns, position, known):
            position, turn, advised = position_at(played.start), whole, False
        verdict = Verdict(word=upper(turn.word), points=0, worth=0, says="It cannot be judged.")
        with suppress(InputError):  # the board that we had was not the game's
            # Once the player's vocabulary has no word left, best play may use any word.
            among = known if words_at(position, lexicon) is lexicon else known.unlimited
            verdict = verdict_on(position, turn, among, options, turn if advised else None)
        if options.stopped:  # so its solves were cut short
            return
        verdict.points = sum(one.score for one in played.turns)
        verdict.worth = added_worth(position_at(played.start), verdict.points)
        yield verdict


def _as_one_turn(
    start: Position, turns: Sequence[Turn], before_word: Position, lexicon: Lexicon
) -> Turn | None:
    """Join uses of bears to the word after them, so that they are judged together.

    Return None if there are none, if they brought letters, or if the board was fixed in between.
    """
    *uses, word = turns
    if not uses or word.summons or word.actions:
        return None
    summons = tuple(bear for use in uses for bear in use.summons)
    actions = tuple(action for use in uses for action in use.actions)
    referee = Referee(start, lexicon)
    with suppress(InputError):
        referee.prepare(Turn("", (), 0, summons, actions))
        if referee.now().cells == before_word.folded(lexicon.key).cells:
            tiles = tuple(referee.index_at(before_word.places[tile]) for tile in word.tiles)
            return Turn(word.word, tiles, 0, summons, actions)
    return None


def replayed_from(history: History, turn: int | None, seed: int) -> History:
    """Start a practice game before a word, counted from 1, or with None where the game stands."""
    played = words_played(history)
    if turn and turn > len(played):
        raise InputError(f"there is no turn {turn}: the game has {counted(len(played), 'word')}")
    if not turn:
        check_ready(history, to_play=True)
    return replayed(history, played[turn - 1].start if turn else len(history.steps) - 1, seed)


def costliest(verdicts: Sequence[Verdict], count: int = 3) -> list[int]:
    """List the worst mistakes by number from 0: by the chance of winning, and then by points."""
    mistakes = [number for number, verdict in enumerate(verdicts) if verdict.mistake]
    return sorted(mistakes, key=lambda n: (-(verdicts[n].win_cost or 0), -verdicts[n].cost))[:count]
