"""When a game is over, and which words its next turn may need.

The *rectangle* is the largest block of cleared cells, which scores at the end. A *vocabulary*
limits the list to its more familiar words, and `lexicon.unlimited` lifts that limit. Offensive
words are *held back*: the game takes them, but we do not suggest them. A history's `now.asking` is
None unless the last word still awaits its new letters.
"""

from collections.abc import Iterable
from dataclasses import replace

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.rules import Position
from wordplan.alphabear.rules.scoring import area_score
from wordplan.alphabear.rules.spelling import any_word
from wordplan.alphabear.rules.turns import GameState, summoners
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.turn_steps import playable
from wordplan.core.lexicon.lexicon import Lexicon


def area_if_over(history: History, lexicon: Lexicon) -> int | None:
    """Give the rectangle's points if the game is over, and otherwise None.

    The game goes on while it would take any word, even one that we would not suggest.
    """
    now = history.now
    if not now.ended and (now.asking is not None or _any_word_counts(now.position, lexicon)):
        return None
    return area_score(now.position)


def out_of_words(history: History, lexicon: Lexicon) -> bool:
    """Say whether nothing can be played in the player's vocabulary."""
    return history.now.asking is None and not _has_a_turn(history.now.position, lexicon)


def words_for_turn(history: History, lexicon: Lexicon) -> Lexicon:
    """Give the player's vocabulary, or the whole list once that has no word left to play."""
    return lexicon if history.now.asking is not None else words_at(history.now.position, lexicon)


def words_at(position: Position, lexicon: Lexicon, played: Iterable[str] = ()) -> Lexicon:
    """Give the words among which best play is sought, with any real words that were `played`.

    A vocabulary limits what we suggest, until it has no word left, and never what a player plays.
    """
    if lexicon is not lexicon.unlimited and not _has_a_turn(position, lexicon):
        lexicon = lexicon.unlimited
    beyond = [word for word in played if word not in lexicon and lexicon.within("all").counts(word)]
    return lexicon.including(beyond)


def gave_up(history: History, lexicon: Lexicon) -> bool:
    """Say whether the player ended a practice game while their vocabulary still had a word."""
    ended = any(step.did == "end" for step in history.steps)
    return bool(history.deal) and ended and not out_of_words(history, lexicon)


def _any_word_counts(position: Position, lexicon: Lexicon) -> bool:
    """Say whether the game would take any word: a familiar, a rare or an offensive one."""
    if _has_a_turn(position, lexicon) or _has_a_turn(position, lexicon.unlimited):
        return True
    held_back = lexicon.unlimited.held_back
    return held_back is not None and _has_a_turn(position, held_back)


def _has_a_turn(position: Position, lexicon: Lexicon) -> bool:
    """Say whether a word of the list can be played, if need be after using a bear."""
    position = playable(position).folded(lexicon.key)
    if any_word(lexicon, GameState(position).open_tiles().values()):
        return True
    if not (position.actions or summoners(position)):
        return False
    glance = Options(allow_stones=True, time_limit=0, explain=False)  # a bear may make a word
    return bool(answer(replace(position, target=None), lexicon, glance).turns)
