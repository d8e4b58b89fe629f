"""What each move does to a history.

A *move* is one of the requests in shapes.py. A game's *history* is a list of *steps*, each of which
is one thing that the player did. An *offer* is a turn that the advice suggests. A word's *standing*
says whether the player has accepted it, has rejected it (it is then *struck out*), or neither. In
*practice* we deal the letters, and the history has a `deal`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple, assert_never

from msgspec import UNSET, structs

from wordplan.alphabear.rules import Bear, Position, Turn, Use, format_bear
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.scoring import added_worth
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.alphabear.rules.turns import summon, summoners
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.corrections import check_place, with_dice, with_fix
from wordplan.alphabear.session.ending import area_if_over
from wordplan.alphabear.session.history import History, Step, WordChange
from wordplan.alphabear.session.infer_move import with_screenshot
from wordplan.alphabear.session.practice import with_dealt_turn
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import MoveResult
from wordplan.alphabear.session.starting import read_level
from wordplan.alphabear.session.team import chosen_team, team_of, with_settings
from wordplan.alphabear.session.turn_steps import (
    action_alone,
    judge,
    parse_letters,
    with_letters,
    with_turn,
)
from wordplan.alphabear.session.view import describe_cell, name_deed
from wordplan.core.errors import InputError
from wordplan.core.letters import fold, upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.lexicon.personal import PlayerWords, Standing, checked_word

# The moves that a practice game allows. The others would change what was dealt or scored.
IN_PRACTICE = (
    *(shapes.Play, shapes.Spell, shapes.UseBear, shapes.Reject, shapes.Forgive),
    *(shapes.ChangeSettings, shapes.End, shapes.Undo),
)


class Made(NamedTuple):
    """A move's effect. Nothing has been stored yet."""

    history: History
    result: MoveResult = MoveResult()
    marks: tuple[tuple[str, Standing], ...] = ()  # changes to the player's lists of words


class Mover(NamedTuple):
    """Works out what a move does to one state of a game, without storing anything."""

    history: History
    lexicon: Lexicon
    words: PlayerWords
    offered: list[Turn]  # the turns that the advice offers, the best first
    shown: bool  # whether the player has seen the first of those

    @property
    def position(self) -> Position:
        """Give the position as it stands now."""
        return self.history.now.position

    def make(self, move: shapes.Move) -> Made:
        """Make a move, or raise InputError if it is not allowed now."""
        history = self.history
        if history.deal and not isinstance(move, IN_PRACTICE):
            raise InputError("in practice we deal the letters and keep the score, so they stand")
        match move:
            case shapes.Play():
                chosen = self._replace(shown=True)  # an offer is played by one who has seen it
                return chosen._play(turn_from(move.turn), move.letters, self.lexicon.unlimited)
            case shapes.Spell():
                return self._spell(move)
            case shapes.UseBear():
                return self._use(move)
            case shapes.Letters():
                return Made(_given_letters(history, move.letters, move.last))
            case shapes.See():
                likely = [*self.offered, *(Turn(word, ()) for word in move.likely)]
                seen = read_level(move.board, unfinished=True).position
                history, news = with_screenshot(history, seen, self.lexicon, likely, self.shown)
                return Made(history, MoveResult(news=news))
            case shapes.Reject():
                return self._reject(checked_word(move.word))
            case shapes.Forgive():
                return self._forgive(checked_word(move.word))
            case shapes.Fix():
                return self._fix(move)
            case shapes.Score():
                area = area_if_over(history, self.lexicon) or 0
                return Made(history.with_points(move.points - area))
            case shapes.MoveDice():
                return Made(with_dice(history, move.dice))
            case shapes.ChangeSettings():
                return self._change_settings(move)
            case shapes.End():
                ended = history.then("end", ended=True, asking=None, asking_dice=False)
                return Made(history if history.now.ended else ended)
            case shapes.Undo():
                return self._undo()
            case _:
                assert_never(move)

    def _play(self, turn: Turn, letters: str | None, lexicon: Lexicon) -> Made:
        """Play a turn whose word, if it has one, must be in `lexicon`."""
        check_ready(self.history, to_play=True)
        checked = judge(self.position, turn, lexicon)
        advised = self.shown and any(_same_play(checked.turn, first) for first in self.offered[:1])
        if self.history.deal:
            history = with_dealt_turn(self.history, checked)
        elif turn.word:
            history = with_turn(self.history, checked)
            if letters is not None and history.now.asking is not None:
                history = _given_letters(history, letters, last=False)
        elif checked.opens and letters is None:
            return Made(self.history, MoveResult(needs_letters=checked.opens))
        else:
            new = parse_letters(letters or "", self.position, len(checked.opens))
            history = with_turn(self.history, checked, new)
        if not turn.word:
            return Made(history)
        history = history.amended(advised=advised)
        points = added_worth(self.history.position, checked.turn.score)
        return Made(history, MoveResult(news=f"You played {upper(turn.word)} for {points}."))

    def turn_for(self, word: str, places: Sequence[int]) -> Turn:
        """Lay a word on these cells, or else as it was offered, or on its most urgent tiles."""
        for turn in () if places else self.offered:
            # To type a word is not to ask for the bears that its offer would use.
            unasked = turn.actions or (turn.summons and self.history.hints)
            if self.lexicon.key(turn.word) == self.lexicon.key(word) and not unasked:
                return turn
        preferred = [tile for tile, at in enumerate(self.position.places) if at in places]
        return Referee(self.position, self.lexicon).turn_for(word, preferred)

    def _spell(self, move: shapes.Spell) -> Made:
        """Play a word that the player typed. If our list lacks it, they must vouch for it."""
        check_ready(self.history, to_play=True)
        word, key = move.word.strip(), self.lexicon.key(move.word.strip())
        turn = self.turn_for(word, move.places)
        listed = self.lexicon.unlimited  # a vocabulary limits only what we suggest
        if self.history.deal or not turn.tiles or len(key) < MIN_LETTERS or listed.counts(word):
            return self._play(turn, None, listed)
        if not move.accept:
            return Made(self.history, MoveResult(unknown_word=True))
        only = Lexicon.from_words([word], self.history.fold_accents, self.lexicon.language)
        played = self._play(turn, None, only)
        news = f"{played.result.news} It is kept for later games too."
        return self._marking(played.history, word, "accepted", news)

    def _use(self, move: shapes.UseBear) -> Made:
        """Use a bear's action or its summons."""
        check_ready(self.history, to_play=True)
        position, bear, can_summon = self.position, move.bear, summoners(self.position)
        for place in move.places:
            check_place(position, place)
        if bear is None:
            if len(ready := [n for n, action in position.actions.items() if action.ready]) > 1:
                raise InputError("say which bear, by its number")
            # If cells are given, an action is meant before a summons. An action that is not ready
            # is chosen last, so that the player is told why it cannot be used.
            meant = ready + can_summon if move.places else can_summon + ready
            bear = next(iter([*meant, *position.actions]), None)
        if bear is not None and bear in position.actions:
            return self._play(action_alone(position, bear, move.places), move.letters, self.lexicon)
        if bear is None or bear not in can_summon:
            raise InputError("no such bear has a power to use now")
        return Made(self.history.then("turn", summon(position, bear), summons=(bear,)))

    def _reject(self, word: str) -> Made:
        """Strike a word out, and take back the last word if it still awaits its letters."""
        history, replaced = self.history.settled()
        news = f"{upper(replaced.word)} is taken back. " if replaced else ""
        news += f"{upper(word)} is struck out, in later games too."
        return self._marking(history.then("reject", replaced=replaced), word, "rejected", news)

    def _forgive(self, word: str) -> Made:
        """Bring back a word that was struck out."""
        accepted = self.words.standing(word, "alphabear") == "accepted"
        standing: Standing = "accepted" if accepted else "ordinary"
        known = standing == "accepted" or self.words.loaded(self.history.choice).counts(word)
        news = "is back." if known else "is not struck out, but your word list lacks it."
        return self._marking(self.history.then("forgive"), word, standing, f"{upper(word)} {news}")

    def _marking(self, history: History, word: str, standing: Standing, news: str) -> Made:
        """Make the last step change a word's standing, and note how to change it back."""
        struck = any(fold(other) == fold(word) for other in history.struck)
        was = WordChange(word, self.words.standing(word, "alphabear"), struck)
        history = _striking(history.amended(word_was=was), word, standing == "rejected")
        return Made(history, MoveResult(news=news), ((word, standing),))

    def _fix(self, move: shapes.Fix) -> Made:
        """Correct a cell, and say what it now is."""
        history = with_fix(self.history, move.place, move.cell.strip())
        if not history.now.fixed:
            return Made(history)
        cell = describe_cell(history.now.position.cells[move.place])
        return Made(history, MoveResult(news=f"Changed to: {cell}."))

    def _change_settings(self, move: shapes.ChangeSettings) -> Made:
        """Change the level's settings, the team or the vocabulary. Hints alone take no step."""
        history, old_team = self.history, team_of(self.history)
        given: dict[str, Any] = {k: v for k, v in structs.asdict(move).items() if v is not UNSET}
        vocabulary = given.pop("vocabulary", history.vocabulary)
        history = history.changed(hints=given.pop("hints", history.hints))
        if "new_timer" in given:
            given["new_timer"] = given["new_timer"] or Position.new_timer
        given["bears"] = old_team
        if move.bears is not UNSET:
            given["bears"] = chosen_team(history, move.bears, Roster(self.words.store))
        history = with_settings(history, replace(self.position, **given), vocabulary)
        return Made(history, MoveResult(news=_team_news(old_team, history)))

    def _undo(self) -> Made:
        """Take back the last thing that the player did, with its changes to their words."""
        if not (steps := self.history.last_deed()):
            raise InputError("there is nothing to undo")
        history = reduce(_without, reversed(steps), self.history)
        marks = tuple((was.word, was.standing) for step in steps[::-1] if (was := step.word_was))
        return Made(history, MoveResult(news=f"Took back {name_deed(steps)}."), marks)


def _team_news(before: Sequence[Bear], history: History) -> str:
    """Say how the game's bears now differ from those that it had."""
    old, new = ({x.id: x for x in team} for team in (before, team_of(history)))
    news = [f"{x.name or format_bear(x)} has left the team." for x in before if x.id not in new]
    news += [f"This game now has {format_bear(x)}." for x in new.values() if old.get(x.id) != x]
    if news and history.played:
        news.append("The points so far stay as they were.")
    return " ".join(news)


def _without(history: History, last: Step) -> History:
    """Take back a history's last step, and put back whatever that step replaced."""
    steps = (*history.steps[:-1], *filter(None, [last.replaced]))
    history = history.changed(steps=steps, vocabulary=last.vocabulary_was or history.vocabulary)
    was = last.word_was
    return _striking(history, was.word, was.struck) if was else history


def _striking(history: History, word: str, struck: bool) -> History:
    """Add a word to the game's own struck words, or take it off them."""
    others = [other for other in history.struck if fold(other) != fold(word)]
    return history.changed(struck=(*others, word) if struck else tuple(others))


def _given_letters(history: History, text: str, last: bool) -> History:
    """Give the last word the letters that the player typed for it."""
    if (asking := history.now.asking) is None:
        raise InputError("no word is waiting for letters")
    letters = parse_letters(text, history.now.position, len(asking) or None)
    return with_letters(history, letters, last)


def check_ready(history: History, to_play: bool = False) -> None:
    """Raise InputError if letters are awaited or, for one who wants to play, the game is ended."""
    if history.now.asking is not None:
        raise InputError("give the last word's new letters first, or undo it")
    if to_play and history.now.ended:
        raise InputError("you ended this game; undo that to play on")


def turn_from(shape: shapes.TurnShape) -> Turn:
    """Turn the JSON form of a turn into the referee's."""
    uses = tuple(Use(use.bear, tuple(use.at)) for use in shape.actions)
    return Turn(shape.word, tuple(shape.tiles), 0, tuple(shape.summons), uses)


def _same_play(one: Turn, other: Turn) -> bool:
    """Say whether two turns have the same word, tiles and actions."""
    return (one.word, {*one.tiles}, one.actions) == (other.word, {*other.tiles}, other.actions)
