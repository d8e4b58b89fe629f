"""Turns, and the letters that they bring, as steps of a history."""

import re
from collections.abc import Iterable
from dataclasses import replace

from wordplan.alphabear.midgame.simulator import CheckedTurn, check_turn
from wordplan.alphabear.rules.actions import points_of
from wordplan.alphabear.rules.cells import STAR_TIMER, Dice, NewLetters, NewTile, check_timer
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import IllegalPlan, Turn
from wordplan.alphabear.rules.scoring import bear_points
from wordplan.alphabear.rules.turns import GameState, advance
from wordplan.alphabear.rules.uncovering import opening_beside
from wordplan.alphabear.session.history import History, saved_position
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import fold
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted


def playable(position: Position) -> Position:
    """With time for a word. The clock is only our estimate, so it never ends a real game."""
    if position.turns_left != 0:
        return position
    extra = sum(bear.extra_seconds for bear in position.bears)
    return replace(position, seconds=position.seconds_per_word - extra)


def judge(position: Position, turn: Turn, lexicon: Lexicon) -> CheckedTurn:
    """`check_turn`, with a message for a player, who is not counting turns."""
    try:
        return check_turn(playable(position), turn, lexicon)
    except IllegalPlan as error:
        raise InputError(error.fault) from None


def with_turn(history: History, checked: CheckedTurn, letters: NewLetters = ()) -> History:
    """A word is recorded at once, and its letters may come later. An action needs them now."""
    turn, before, now = checked.turn, checked.position, history.now
    asking, dice = None, now.asking_dice
    if turn.word:
        after = advance(before, checked.tiles)
        opening = opening_beside(before, (before.places[tile] for tile in checked.tiles))
        if opening or (before.width is None and now.more_to_come):
            asking = tuple((at, before.opening_timer(at) + more) for at, more in opening.items())
        dice = any(isinstance(x, Dice) and at not in opening for at, x in enumerate(after.cells))
    else:
        after = checked.after(letters)
    return history.then(
        "turn",
        after,
        score=now.score + turn.score,
        word=turn.word,
        tiles=turn.tiles,
        summons=turn.summons,
        actions=turn.actions,
        added=bear_shares(now.position, checked),
        asking=asking,
        asking_dice=dice,
        typed=untimed(checked.opens, letters),
    )


def bear_shares(start: Position, checked: CheckedTurn) -> tuple[int, ...]:
    """By bear: the points that it adds to a turn from `start`."""
    before, turn = checked.position, checked.turn
    tiles = [before.tiles[tile] for tile in checked.tiles]
    shares = bear_points(before.bears, tiles, before.game) if tiles else [0] * len(before.bears)
    state = GameState(start)
    for bear in turn.summons:
        state.summon(bear)
    for use in turn.actions:
        shares[use.bear] += state.act(use) if turn.word else points_of(start, use)
    return tuple(shares) if any(shares) else ()


def with_letters(history: History, letters: NewLetters, last: bool = False) -> History:
    """Fill the cells that await their letters. Loose tiles just gain the new ones."""
    now, position = history.now, history.now.position
    places = [place for place, _ in now.asking or ()]
    timers = [timer for _, timer in now.asking or ()]
    if position.width is None:
        places = [len(position.cells) + n for n in range(len(letters))]
        timers = [position.new_timer] * len(letters)
    tiles = [position.opened_tile(NewTile(*new), usual) for usual, new in zip(timers, letters)]
    if position.width is None:
        after = replace(position, cells=(*position.cells, *tiles))
    else:
        after = position.with_cells(dict(zip(places, tiles)))
    if now.did != "turn":  # something was put right while the letters were awaited
        history = history.then("letters")
    return history.amended(
        saved=saved_position(after),
        asking=None,
        more_to_come=now.more_to_come and not last,
        typed=untimed(places, letters),
    )


def untimed(places: Iterable[int], letters: NewLetters) -> tuple[int, ...]:
    """The places whose timers the rules gave, and not the player."""
    return tuple(place for place, new in zip(places, letters) if not NewTile(*new).timer)


def parse_letters(line: str, position: Position, count: int | None = None) -> list[NewTile]:
    """Letters as typed in a hurry: "tqa", "t q7 a*" or "t re+15 a".

    Q is QU where the supply has only that. A tile with a bonus has all the letters before it, back
    to a space.
    """
    text = fold(line).replace("*", str(STAR_TIMER))
    if stray := re.search(
        r"[^\w\s,+]|_|(?<![^\W_]|\+)\d|(?<![^\W_])\+|\+(?!\d)|(?<=\+)\d+\+", text
    ):
        raise InputError(
            f"cannot read {quoted(stray[0])}: type letters, like tqa, or with timers, t7qa"
        )
    morpheme = r"(?<![^\W\d])[^\W\d]+(?=[0-9]*\+)"
    readings = [
        re.findall(rf"({tile})([0-9]{{0,9}})(?:\+([0-9]{{1,9}}))?", text)
        for tile in (rf"{morpheme}|qu|[^\W\d]", rf"{morpheme}|[^\W\d]", r"[^\W\d]+")
    ]
    for found in readings:
        if count in (None, len(found)):
            q = "qu" if "qu" in position.supply and "q" not in position.supply else "q"
            return [
                NewTile(q if x == "q" else x, check_timer(int(t)) if t else None, int(bonus or 0))
                for x, t, bonus in found
            ]
    needed = f"{count} {'is' if count == 1 else 'are'} needed"
    raise InputError(f"that is {counted(len(readings[0]), 'letter')}, and {needed}")


def action_alone(position: Position, bear: int, places: tuple[int, ...]) -> Turn:
    return Turn("", (), actions=(Use(bear, tuple(map(position.at, places))),))
