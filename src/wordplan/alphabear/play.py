"""A whole game of Alphabear, for a program to play or to follow.

`Game` checks a caller's arguments, and passes each move to a `Session`: see session/. An *offer* is
a move that the advice suggests. *Loose* tiles have no board.
"""

from __future__ import annotations

import json
from dataclasses import replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.inputs import (
    BearSource,
    PositionSource,
    RowColumn,
    as_reading,
    as_setup,
    as_source,
    as_string,
    places_named,
)
from wordplan.alphabear.midgame.levels import Level, as_level
from wordplan.alphabear.midgame.practice_levels import KINDS
from wordplan.alphabear.rules.notation import format_position
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.alphabear.rules.wording import name_cell
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.coach_shapes import Hint, Verdict, WordsFound
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.practice import dealt, dealt_level, new_seed
from wordplan.alphabear.session.review import replayed_from
from wordplan.alphabear.session.saving import GameFile, checked, history_from
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.shapes import Advice, GameView, Offer
from wordplan.alphabear.session.starting import read_level, started
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.game import show_advice, standing, view_diagram
from wordplan.alphabear.views.svg import plan_svg
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import MAX_PICTURE_BYTES, read_bytes
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import VOCABULARY_LEVELS, Vocabulary, WordSource, as_lexicon
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore
from wordplan.core.terminal.text import as_text, say

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading

LARGEST_NUMBER = 10**12  # that a seed, a turn or a hint's step may be


class Game:
    """A game in progress, the same as `wordplan play` and the page keep.

    `start` is a size such as "7x7", a position or level in any form, or a screenshot. `letters` are
    for the cells that open at the start. Loose tiles are taken to be the first of a level, so more
    letters are expected after each word until `letters(..., last=True)`.

    A move that is refused changes nothing. Words that it rejects or accepts stay in this game.
    """

    def __init__(
        self,
        start: PositionSource | Level,
        letters: str = "",
        lexicon: WordSource = None,
        *,
        bears: BearSource = (),
        vocabulary: Vocabulary | None = None,
        target: int | None = None,
        points: int | None = None,
        seconds: int | None = None,
        new_timer: int | None = None,
        game: Edition | None = None,
    ) -> None:
        choice = _choice(lexicon, vocabulary)
        setup = as_setup(bears, new_timer, target, seconds, points, game)
        with speaking(choice.language):
            level = setup.applied_to_level(_level(start))
            self._begin(started(level, as_string(letters), choice), _own_words(lexicon))

    def _begin(self, history: History, words: PlayerWords) -> Game:
        """Set this game going from a history, however that was made, and return the game."""
        with speaking(history.language):
            self._session = Session(checked(history), words)
        self._files: dict[Path, GameFile] = {}  # those that it has been saved in or resumed from
        self._session.view()  # so that a faulty word list is named now
        return self

    @classmethod
    def practice(
        cls,
        level: PositionSource | Level = "medium",
        lexicon: WordSource = None,
        *,
        seed: int | None = None,
        bears: BearSource = (),
        vocabulary: Vocabulary | None = None,
        target: int | None = None,
    ) -> Game:
        """Start a game that deals its own letters. `level` may also be "easy" up to "expert"."""
        choice, setup = _choice(lexicon, vocabulary), as_setup(bears, target=target)
        seed = new_seed() if seed is None else _whole(seed, "a seed")
        with speaking(choice.language):
            if isinstance(level, str) and level.strip().lower() in KINDS:
                history = dealt(level, seed, setup, choice)
            else:
                history = dealt_level(setup.applied_to_level(_level(level)), seed, choice)
        return cls.__new__(cls)._begin(history, _own_words(lexicon))

    def replayed(self, turn: int) -> Game:
        """Start a practice game from just before one of this game's words, counted from 1."""
        history = replayed_from(self._session.history, _whole(turn, "a turn", 1), new_seed())
        return Game.__new__(type(self))._begin(history, self._session.words)

    @classmethod
    def resume(cls, path: str | PathLike[str], lexicon: WordSource = None) -> Game:
        """Open a saved game. Give `lexicon` again if it was a list of words or a `Lexicon`."""
        content = read_bytes(path := _path(path), MAX_PICTURE_BYTES)
        with located(path):
            history = history_from(content)
            if lexicon is not None:
                history = history.changed(**_choice(lexicon, None)._asdict())
            game = cls.__new__(cls)._begin(history, _own_words(lexicon))
        game._files[path.resolve()] = replace(GameFile.at(path), content=content)
        return game

    def save(self, path: str | PathLike[str], overwrite: bool = False) -> None:
        """Write the game to a file.

        Only with `overwrite` does it replace another game, or another program's changes.
        """
        known = self._files.get(key := _path(path).resolve())
        file = known if known and not overwrite else GameFile.at(_path(path))
        if file.content and not (known or overwrite):
            raise InputError(f"{path} holds another game; give overwrite=True to replace it")
        file.write(self._session.history)
        self._files[key] = file

    @property
    def view(self) -> GameView:
        """Give where the game stands: its `total`, its `words`, whether it is `over`, and more."""
        return self._session.view()

    @property
    def position(self) -> Position:
        """Give the board as it is now, with its bears and settings."""
        return self._session.history.position

    @property
    def awaiting(self) -> list[RowColumn]:
        """List the cells that the last word opened, until `letters` has filled them."""
        return [self.position.at(place) for place in self.view.asking or ()]

    def advice(
        self,
        *,
        optimal: bool = False,
        time_limit: float | None = None,
        rollouts: int | None = None,
        seed: int = 0,
    ) -> Advice:
        """Find the best moves, as `offers`, and once every cell is open the whole `plan`."""
        options = Options(optimal, time_limit=time_limit, seed=seed, rollouts=rollouts)
        return self._session.awaited_advice(options)

    def hint(self, step: int = 1) -> Hint:
        """Give a hint from 1 to 4: which tiles must go, the length, the tiles, or the word."""
        return self._session.hint(_whole(step, "a hint's step", 1))

    def check(self, word: str, *, at: tuple[RowColumn, ...] = ()) -> Verdict:
        """Say what a word would cost, and why, without playing it."""
        return self._session.check(as_string(word), places_named(self.position, at), Options())

    def words_using(self, *at: RowColumn) -> WordsFound:
        """List the words that use the tiles in all of these cells, the highest scoring first."""
        return self._session.words_using(places_named(self.position, at))

    def play(
        self, word: str | Offer, letters: str | None = None, *, at: tuple[RowColumn, ...] = ()
    ) -> None:
        """Play an offer, or any word: on the cells `at`, and otherwise on its most urgent tiles.

        `letters` are those that it brings, in reading order. After a word, they may come later.
        """
        if isinstance(word, Offer):
            self._make(shapes.Play(word.turn, as_string(letters) or None))
            return
        before = self._session.history
        spelled = shapes.Spell(as_string(word), places_named(self.position, at))
        try:
            if self._make(spelled).unknown_word:
                raise InputError(f"{quoted(word)} is not a word of the list")
            if letters:
                self.letters(letters)
        except InputError:
            self._session.history = before
            raise

    def letters(self, letters: str, *, last: bool = False) -> None:
        """Fill the cells that the last word opened. For loose tiles, `last` says no more come."""
        self._make(shapes.Letters(as_string(letters), last))

    def use(self, bear: int, *at: RowColumn, letters: str | None = None) -> None:
        """Use the power of a bear, by its place in the team from 0."""
        places = places_named(self.position, at)
        self._make(shapes.UseBear(bear, places, as_string(letters) or None))

    def see(self, board: PositionSource) -> None:
        """Go on to the next screenshot or position, working out the words that led there."""
        if reading := as_reading(board):
            seen = _sure(reading, *self._session.doubts(reading))
        else:
            seen = _level(board).position
        self._make(shapes.See(json.dumps(format_position(seen))))

    def fix(self, at: RowColumn, cell: str) -> None:
        """Correct a cell, as in `fix((1, 2), "E4")`. Letters alone keep the timer."""
        self._make(shapes.Fix(places_named(self.position, (at,))[0], as_string(cell)))

    def set_points(self, points: int) -> None:
        """Correct or confirm the score that the game shows."""
        self._make(shapes.Score(points))

    def reject(self, word: str) -> None:
        """Record that the game refused a word, so that it is never suggested again."""
        self._make(shapes.Reject(as_string(word)))

    def undo(self) -> None:
        """Take back the last move."""
        self._make(shapes.Undo())

    def review(
        self, *, time_limit: float | None = None, rollouts: int | None = None
    ) -> list[Verdict]:
        """Say what each word cost, judged on what could be known when it was played."""
        return list(self._session.review(Options(time_limit=time_limit, rollouts=rollouts)))

    def __str__(self) -> str:
        """Show the advice if it has been worked out, and otherwise the score and the board."""
        view, advice = self.view, self._session.current_advice

        def show() -> None:
            """Print the text that is to be returned."""
            if advice:
                show_advice(view, advice, commands=False)
            else:
                say(standing(view))
                draw(view_diagram(view, asking=view.asking or ()))

        return as_text(show)

    def _repr_svg_(self) -> str:
        """Draw the board, with any advised word marked, for a notebook."""
        view, advice = self.view, self._session.current_advice
        offer = advice.offers[0] if advice and advice.offers else None
        return plan_svg(view_diagram(view, offer, view.asking or ()))

    def _make(self, move: shapes.Move) -> shapes.MoveResult:
        """Make a move. There is nobody to ask, so one that needs more letters is an error."""
        result = self._session.apply(shapes.checked_move(move))
        if result.needs_letters:
            cells = " ".join(name_cell(self.position, place) for place in result.needs_letters)
            raise InputError(f"that brings letters: give `letters` for the cells {cells}")
        return result


def _own_words(lexicon: WordSource) -> PlayerWords:
    """Give a game word lists of its own, so that nothing that it rejects reaches the player's."""
    if lexicon is None:
        return PlayerWords(MemoryStore())
    given = as_lexicon(lexicon)
    return PlayerWords(MemoryStore(), lambda choice: given.within(choice.vocabulary))


def _choice(lexicon: WordSource, vocabulary: Vocabulary | None) -> WordChoice:
    """Describe a word list by what a saved game can record: its file, if any, and its options."""
    given = as_lexicon(lexicon, vocabulary)
    is_file = isinstance(lexicon, str | PathLike) and lexicon not in VOCABULARY_LEVELS
    path = str(Path(str(lexicon)).absolute()) if is_file else None
    folds, offensive = given.compiled.fold_accents, given.offensive
    return WordChoice(path, given.vocabulary, folds, given.language, offensive=offensive)


def _level(start: PositionSource | Level) -> Level:
    """Read a level from any of its forms, or from a position or a screenshot."""
    if isinstance(start, Level | Position | dict):
        return as_level(start)
    if reading := as_reading(start):
        return Level(_sure(reading, reading.position, reading.doubtful))
    with (source := as_source(start)).naming():
        return read_level(source.text)


def _sure(reading: Reading, board: Position, doubtful: list[int]) -> Position:
    """Return a screenshot's board, or refuse it if anything in it is in doubt.

    There is nobody to ask, and a game built on a misread cell would be wrong from then on.
    """
    doubts = [*(f"cell {board.at(place)} is doubtful" for place in doubtful), *reading.warnings]
    if doubts:
        raise InputError(f"{doubts[0]}; check `read_screenshot(...).position`, and give that")
    return board


def _whole(given: object, what: str, least: int = 0) -> int:
    """Check that a caller gave a whole number, from `least` up."""
    if not isinstance(given, Integral) or not least <= int(given) <= LARGEST_NUMBER:
        raise InputError(f"{what} is a whole number from {least}, so not {quoted(given)}")
    return int(given)


def _path(given: object) -> Path:
    """Check that a caller gave a file's path."""
    if not isinstance(given, str | PathLike):
        raise InputError(f"expected a file's path, not {quoted(given)}")
    return Path(given)
