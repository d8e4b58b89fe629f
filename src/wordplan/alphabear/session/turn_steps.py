"""Recording turns, and the letters that they bring, as steps of a history."""

import re
from collections.abc import Iterable
from dataclasses import replace

from wordplan.alphabear.midgame.simulator import CheckedTurn, check_turn
from wordplan.alphabear.rules import IllegalPlan, Position, Turn, Use
from wordplan.alphabear.rules.actions import points_of
from wordplan.alphabear.rules.cells import STAR_TIMER, Dice, NewLetters, NewTile, check_timer
from wordplan.alphabear.rules.scoring import bear_points
from wordplan.alphabear.rules.turns import GameState, advance
from wordplan.alphabear.rules.uncovering import opening_timers
from wordplan.alphabear.session.history import History
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import fold
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted

# What cannot be part of typed letters: a mark, a number after no letter, or a + out of place.
_STRAY = r"[^\w\s,+]|_|(?<![^\W_]|\+)\d|(?<![^\W_])\+|\+(?!\d)|(?<=\+)\d+\+"
_TIMER_AND_BONUS = r"([0-9]{0,9})(?:\+([0-9]{1,9}))?"  # as in 7+15; either may be missing
_WITH_BONUS = r"(?<![^\W\d])[^\W\d]+(?=[0-9]*\+)"  # all the letters before a bonus are one tile
# The ways to split letters into tiles, in the order tried: QU as one, Q and U apart, whole runs.
_TILE_READINGS = rf"{_WITH_BONUS}|qu|[^\W\d]", rf"{_WITH_BONUS}|[^\W\d]", r"[^\W\d]+"


def playable(position: Position) -> Position:
    """Give a position time for one more word. The clock is our estimate, so it ends no game."""
    if position.turns_left != 0:
        return position
    lacking = position.seconds_per_word - position.seconds_left
    return replace(position, seconds=(position.seconds or 0) + lacking)


def judge(position: Position, turn: Turn, lexicon: Lexicon) -> CheckedTurn:
    """Check a turn. A refusal names no turn's number, since a player is not counting them."""
    try:
        return check_turn(playable(position), turn, lexicon)
    except IllegalPlan as error:
        raise InputError(error.fault) from None


def with_turn(history: History, checked: CheckedTurn, letters: NewLetters = ()) -> History:
    """Record a turn. A word's letters may come later, but an action needs its `letters` now."""
    turn, before, now = checked.turn, checked.position, history.now
    asking, dice = None, now.asking_dice
    if turn.word:
        after = advance(before, checked.tiles)
        opening = opening_timers(before, checked.tiles)
        if opening or (before.width is None and now.more_to_come):
            asking = tuple(opening.items())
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
    """List the points that each bear adds to a turn from `start`, or none if no bear does."""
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
    """Fill the cells that await their letters. Loose tiles gain new ones, perhaps the `last`."""
    now, position = history.now, history.now.position
    timers, cells = dict(now.asking or ()), dict(enumerate(position.cells))
    if position.width is None:
        timers = dict.fromkeys(range(len(cells), len(cells) + len(letters)), position.new_timer)
    for (place, usual), new in zip(timers.items(), letters):
        cells[place] = position.opened_tile(NewTile(*new), usual)
    if now.did != "turn":  # something was put right while the letters were awaited
        history = history.then("letters")
    after, more = replace(position, cells=tuple(cells.values())), now.more_to_come and not last
    return history.amended(after, asking=None, more_to_come=more, typed=untimed(timers, letters))


def untimed(places: Iterable[int], letters: NewLetters) -> tuple[int, ...]:
    """List the places whose timers the rules gave, because the player typed only letters."""
    return tuple(place for place, new in zip(places, letters) if not NewTile(*new).timer)


def parse_letters(line: str, position: Position, count: int | None = None) -> list[NewTile]:
    """Read new tiles as they are typed in a hurry: "tqa", "t q7 a*" or "t re+15 a".

    The first reading that gives `count` tiles is taken. Q is QU where the supply has only that.
    """
    text = fold(line).replace("*", str(STAR_TIMER))
    if stray := re.search(_STRAY, text):
        example = "Type each letter, with or without its timer, like T A or T7 A2"
        raise InputError(f"cannot read {quoted(stray[0])} as a tile. {example}")
    readings = [re.findall(rf"({tile}){_TIMER_AND_BONUS}", text) for tile in _TILE_READINGS]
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
    """Make a turn that uses one bear's action on these places, and plays no word."""
    return Turn("", (), actions=(Use(bear, tuple(map(position.at, places))),))
