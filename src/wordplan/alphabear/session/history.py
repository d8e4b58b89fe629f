"""A game's history: every step, so that any can be undone. It is also the saved game's layout."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from wordplan.alphabear.rules.notation import format_position, from_json
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import Turn
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.lexicon.personal import Standing, WordChoice

Deed = Literal[
    "start",
    "turn",
    "letters",
    "screenshot",
    "fix",
    "score",
    "dice",
    "settings",
    "reject",
    "forgive",
    "end",
]


class WordChange(Struct, frozen=True):
    """A step changed the player's lists of words. This is what undo puts back."""

    word: str
    standing: Standing
    struck: bool


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a practice game's hidden letters come from."""

    seed: int
    level: str = ""  # as it was asked for; empty if the same game cannot be had by asking
    letters: tuple[tuple[int, str], ...] = ()  # by place, in a replay: those that came before
    own_bears: int = 0  # how many of the bears came with the level


class Step(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    # What the player did.
    did: Deed
    # The game after it. The position is parsed only when it is needed, so a long game opens fast.
    saved: dict[str, Any] = msgspec.field(name="position")
    score: int  # made on the board since the first step
    word: str
    more_to_come: bool  # for loose tiles: whether words still bring new ones
    # The cells that await their letters, each with its timer. For loose tiles there are none.
    asking: tuple[tuple[int, int], ...] | None = None
    asking_dice: bool = False
    guessed: bool = False  # the score is a guess, or unknown, until the player gives it
    ended: bool = False  # the player has said that the game is over

    # A turn, as in a plan. Its tiles are numbered as in the step before.
    tiles: tuple[int, ...] = ()
    summons: tuple[int, ...] = ()
    actions: tuple[Use, ...] = ()
    added: tuple[int, ...] = ()  # by bear: its points in this step
    advised: bool = False  # it was the best word, and the player had been shown it
    team: tuple[str, ...] = ()  # the bears' ids from here on, where team.py could not work them out

    typed: tuple[int, ...] = ()  # places of new tiles whose timers the rules gave, not the player
    fixed: tuple[int, ...] = ()  # places of cells that were put right

    # For undo.
    joined: bool = False  # this step and the one before are one thing that the player did
    replaced: Step | None = None  # a word that this step took back
    word_was: WordChange | None = None
    vocabulary_was: Vocabulary | None = None

    @cached_property
    def position(self) -> Position:
        with speaking(None):  # a file's capitals mean the same in every language
            return from_json(self.saved, saved=True)

    def next(self, did: Deed, position: Position | None = None, **changes: Any) -> Step:
        """A later step, in which the game stands as it does here but for the changes."""
        saved = self.saved if position is None else saved_position(position)
        state = self.more_to_come, self.asking, self.asking_dice, self.guessed, self.ended
        return structs.replace(Step(did, saved, self.score, "", *state), **changes)


@speaking(None)
def saved_position(position: Position) -> dict[str, Any]:
    return format_position(position)


class History(Struct, frozen=True, forbid_unknown_fields=True):
    steps: tuple[Step, ...]
    struck: tuple[str, ...] = ()  # words that this game rejected
    # The fields of a WordChoice.
    dictionary: str | None = None
    vocabulary: Vocabulary = "all"
    fold_accents: bool = False
    language: str = ""
    skip_capitalised: bool = False
    offensive: bool = False
    encoding: str | None = None

    deal: Deal | None = None  # in practice
    hints: bool = False  # advice is given only when asked for, in steps

    @property
    def now(self) -> Step:
        return self.steps[-1]

    @property
    def choice(self) -> WordChoice:
        return WordChoice(*(getattr(self, name) for name in WordChoice._fields))

    @property
    def points(self) -> int:
        """On the board so far, with those made before the first step, but not the rectangle's."""
        return self.steps[0].position.points + self.now.score

    @property
    def unscored(self) -> bool:
        """Whether the game was joined midway, and the player has yet to give its score."""
        return all(step.guessed for step in self.steps)

    @property
    def position(self) -> Position:
        return replace(self.now.position, points=max(self.points, 0))

    def changed(self, **changes: Any) -> History:
        return structs.replace(self, **changes)

    def then(self, did: Deed, position: Position | None = None, **changes: Any) -> History:
        return self.changed(steps=(*self.steps, self.now.next(did, position, **changes)))

    def amended(self, **changes: Any) -> History:
        """With the last step changed."""
        return self.changed(steps=(*self.steps[:-1], structs.replace(self.now, **changes)))

    def until(self, number: int) -> History:
        """As it stood just after a step."""
        return self.changed(steps=self.steps[: number + 1])

    def last_deed(self) -> tuple[Step, ...]:
        """The steps that undo would take back."""
        first = len(self.steps) - 1
        while first > 1 and self.steps[first].joined:
            first -= 1
        return self.steps[max(first, 1) :]

    def turns(self) -> Iterator[tuple[int, Turn]]:
        """Each word or use of a bear, with the number of the step that it was played from."""
        for number, (before, step) in enumerate(zip(self.steps, self.steps[1:])):
            if step.did == "turn":
                score = step.score - before.score
                yield number, Turn(step.word, step.tiles, score, step.summons, step.actions)
