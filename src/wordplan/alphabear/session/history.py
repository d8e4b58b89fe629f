"""A game's history: every step, so that any can be undone. It is also the saved game's layout."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from wordplan.alphabear.rules import Position, Turn, Use, format_position
from wordplan.alphabear.rules.notation import from_json
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.lexicon.personal import Standing, WordChoice

# What a player can do in one step.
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
    """What a word was before a step changed the player's lists, for undo to put back."""

    word: str
    standing: Standing
    struck: bool


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a practice game's hidden letters come from."""

    seed: int
    level: str = ""  # as it was asked for; empty if the same game cannot be had by asking
    letters: tuple[tuple[int, str], ...] = ()  # in a replay: each place with its earlier letter
    own_bears: int = 0  # how many of the bears came with the level


class Step(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that the player did, and the game after it."""

    # What the player did.
    did: Deed
    # The game after it. The position is parsed only when it is needed, so a long game opens fast.
    saved: dict[str, Any] = msgspec.field(name="position")
    score: int  # made on the board since the first step
    word: str
    more_to_come: bool  # whether words still bring new tiles, where they are loose ones
    # The cells that await their letters, each with its timer. For loose tiles there are none.
    asking: tuple[tuple[int, int], ...] | None = None
    asking_dice: bool = False
    guessed: bool = False  # the score is a guess, or unknown, until the player gives it
    ended: bool = False  # the player has said that the game is over

    # A turn, as in a plan. Its tiles are numbered as in the step before.
    tiles: tuple[int, ...] = ()
    summons: tuple[int, ...] = ()
    actions: tuple[Use, ...] = ()
    added: tuple[int, ...] = ()  # the points that each bear brought in this step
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
        """The position after this step."""
        with speaking(None):  # a file's capitals mean the same in every language
            return from_json(self.saved, saved=True)


@speaking(None)
def saved_position(position: Position) -> dict[str, Any]:
    """Write a position as a step holds it, the same whatever the game's language."""
    return format_position(position)


class History(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's steps, with its word list and how it is played.

    The order of the fields is part of the saved form, and so of every game's revision.
    """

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
        """The latest step."""
        return self.steps[-1]

    @property
    def played(self) -> list[Step]:
        """The steps in which a word was played."""
        return [step for step in self.steps if step.word]

    @property
    def choice(self) -> WordChoice:
        """The game's word list."""
        return WordChoice(*(getattr(self, name) for name in WordChoice._fields))

    @property
    def points(self) -> int:
        """The board's points so far: with those from before the first step, without the area's."""
        return self.steps[0].position.points + self.now.score

    @property
    def unscored(self) -> bool:
        """Whether the game was joined midway, and the player has yet to give its score."""
        return all(step.guessed for step in self.steps)

    @property
    def position(self) -> Position:
        """The position as it stands, with the points so far."""
        return replace(self.now.position, points=max(self.points, 0))

    def changed(self, **changes: Any) -> History:
        """Change any of the fields."""
        return structs.replace(self, **changes)

    def then(self, did: Deed, position: Position | None = None, **changes: Any) -> History:
        """Add a step, in which the game stands as it does now but for the changes."""
        now = self.now
        state = now.more_to_come, now.asking, now.asking_dice, now.guessed, now.ended
        later = self.changed(steps=(*self.steps, Step(did, now.saved, now.score, "", *state)))
        return later.amended(position, **changes)

    def amended(self, position: Position | None = None, **changes: Any) -> History:
        """Change the last step: its position, or any of its other fields."""
        if position is not None:
            changes["saved"] = saved_position(position)
        return self.changed(steps=(*self.steps[:-1], structs.replace(self.now, **changes)))

    def with_points(self, points: int) -> History:
        """Correct or confirm the points on the board. No step is added if they were known."""
        if points == self.points and not self.now.guessed:
            return self
        return self.then("score", score=self.now.score + points - self.points, guessed=False)

    def settled(self) -> tuple[History, Step | None]:
        """Split off a last word that awaits its letters, since the game may not have taken it."""
        if self.now.asking is not None and self.now.did == "turn":
            return self.until(len(self.steps) - 2), self.now
        return self, None

    def until(self, number: int) -> History:
        """Give the game as it stood just after a step."""
        return self.changed(steps=self.steps[: number + 1])

    def last_deed(self) -> tuple[Step, ...]:
        """Give the steps that undo would take back."""
        first = len(self.steps) - 1
        while first > 1 and self.steps[first].joined:
            first -= 1
        return self.steps[max(first, 1) :]

    def turns(self) -> Iterator[tuple[int, Turn]]:
        """Yield each word or use of a bear, with the number of the step that it followed."""
        for number, (before, step) in enumerate(zip(self.steps, self.steps[1:])):
            if step.did == "turn":
                score = step.score - before.score
                yield number, Turn(step.word, step.tiles, score, step.summons, step.actions)
