"""Putting a cell right, and tracing a mistyped tile back through the game.

A game's *history* is a list of *steps*, each of which is one thing that the player did. A *place*
is a cell's number in reading order, from 0. *Loose* tiles have no board, and so no width. In a
cell's text, ~ is ice, ! a frozen timer, and +15 a bonus.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordplan.alphabear.rules import Hidden, Ice, Position, Tile
from wordplan.alphabear.rules.cells import FIRST_TIMER, MAX_TIMER, Dice
from wordplan.alphabear.rules.notation import parse_cell
from wordplan.alphabear.rules.turns import die_places
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.shapes import CellChange, Die
from wordplan.core.errors import InputError


def check_place(position: Position, place: int) -> None:
    """Raise InputError if the board has no such cell."""
    if not 0 <= place < (count := len(position.cells)):
        raise InputError(f"there is no cell {place}: the board has {count}, from 0")


def corrected(position: Position, place: int, text: str, timer: int = FIRST_TIMER) -> Position:
    """Replace one cell as typed. Letters alone keep the timer there, or else get `timer`."""
    check_place(position, place)
    old, (letters, plus, bonus) = position.cells[place], text.removeprefix("~").partition("+")
    if letters.isalpha():
        timer = old.timer if isinstance(old, Tile) else timer
        ice = "~" if text.startswith("~") else ""
        text = f"{ice}{'qu' if letters.lower() == 'q' else letters}{timer}{plus}{bonus}"
    cells = [*position.cells[:place], parse_cell(text), *position.cells[place + 1 :]]
    if position.width is None:
        cells = [cell for cell in cells if isinstance(cell, Tile)]
    return replace(position, cells=tuple(cells))


def changed_text(change: CellChange) -> str:
    """Write a cell with some of its parts changed, as the text that a correction takes.

    It works on the text, since a cell such as `+` or a letter with no timer is not yet a `Cell`.
    """
    iced = change.cell.startswith("~") if change.iced is None else change.iced
    frozen = "!" in change.cell if change.frozen is None else change.frozen
    text = change.cell.removeprefix("~").replace("!", "")
    if letters := change.letters.strip():
        text = f"{letters}{change.timer or ''}+{change.bonus}".removesuffix("+0")
    elif change.timer:  # A cell's first number is its timer, and a star is a hidden cell.
        text = re.sub(r"\d+|$", str(change.timer), text.replace("*", "?"), count=1)
    if frozen:
        text = re.sub(r"\d+", r"\g<0>!", text, count=1)
    return f"~{text}" if iced else text


def with_fix(history: History, place: int, text: str) -> History:
    """Record the correction of one cell.

    Letters alone leave the tile as it would be now, had they been right from the start.
    """
    now, before = history.now, history.now.position
    check_place(before, place)
    old, asking = before.cells[place], dict(now.asking or ())
    usual = asking.get(place) or before.opening_timer(place)  # the timer of a tile that opens there
    after, typed = corrected(before, place, text, usual), tuple[int, ...]()
    if text.removeprefix("~").isalpha() and isinstance(new := after.cells[place], Tile):
        if isinstance(old, Tile):
            new = _relettered(history, place, old, new.letters)
            kind = Ice if text.startswith("~") else type(old)
            after = after.with_cells({place: kind(*new)})
        else:  # a new tile, whose timer the rules give
            timer = before.new_tile(new.letters, usual).timer
            after, typed = after.with_cells({place: new._replace(timer=timer)}), (place,)
    # A cell that awaited its letters does so no longer, unless it is still hidden.
    left = tuple(x for x in asking.items() if isinstance(after.cells[x[0]], Hidden))
    still_asking = left or None if before.width else now.asking
    # If a loose tile was removed, its place now belongs to another.
    fixed = (place,) if len(after.cells) == len(before.cells) else ()
    return history.then("fix", after, fixed=fixed, typed=typed, asking=still_asking)


def _relettered(history: History, place: int, old: Tile, letters: str) -> Tile:
    """Give a mistyped tile its true letters, and the timer that the bears would have given it."""
    position, past = history.now.position, list(tile_past(history, len(history.steps) - 1, place))
    was, should = (position.new_tile(x, 1) for x in (old.letters, letters))
    frozen = should.frozen or (old.frozen and not was.frozen)
    born, first_place = past[-1]
    timer = old.timer
    if first_place in history.steps[born].typed:  # if not, the player saw this timer in the game
        age = len(history.played) - len(history.until(born).played)
        # A timer that should have been frozen gets those turns back, and the reverse loses them.
        timer += should.timer - was.timer + age * (frozen - old.frozen)
    return old._replace(letters=letters, timer=min(max(timer, 1), MAX_TIMER), frozen=frozen)


def tile_past(history: History, number: int, place: int) -> Iterator[tuple[int, int]]:
    """Yield a tile's step and place, from step `number` back to the one at which it appeared."""
    while True:
        yield number, place
        step, before = history.steps[number], history.steps[number - 1].position
        if not number or place in step.typed:
            return
        if before.width is None:  # loose tiles move up into the places of those that have gone
            lasting = (at for at, x in enumerate(before.tiles) if not step.word or x.worth(1) > 0)
            left = [at for at in lasting if at not in step.tiles]
            place = left[place] if place < len(left) else len(before.cells)
        if place >= len(before.cells) or not isinstance(before.cells[place], Tile):
            return
        number -= 1


def true_positions(history: History) -> list[Position]:
    """List each step's position, with the letters that later corrections showed it to have."""
    positions = [step.position for step in history.steps]
    for number, step in enumerate(history.steps):
        for place in step.fixed if number else ():
            past = list(tile_past(history, number, place))[1:]
            if not past or not isinstance(true := step.position.cells[place], Tile):
                continue
            typo = positions[number - 1].cells[past[0][1]]
            for earlier, at in past:
                tile = positions[earlier].cells[at]
                if not isinstance(tile, Tile) or tile.letters != getattr(typo, "letters", None):
                    break  # a bear changed it then
                mended = tile._replace(letters=true.letters)
                positions[earlier] = positions[earlier].with_cells({at: mended})
    return positions


def with_dice(history: History, dice: list[Die]) -> History:
    """Record where all the dice are now, and what they show."""
    position, asked = history.now.position, dict(history.now.asking or ())
    for die in dice:
        check_place(position, die.place)
        if die.place in asked or die.place not in die_places(position):
            row, column = position.at(die.place)
            raise InputError(f"a die cannot be in row {row + 1}, column {column + 1}")
    old = [at for at, x in enumerate(position.cells) if isinstance(x, Dice) and at not in asked]
    new = {die.place: Dice(die.shows) if die.shows else Dice.new() for die in dice}
    moved = position.with_cells(dict.fromkeys(old, Hidden()) | new)
    answers_the_turn = history.now.asking_dice and history.now.did == "turn"
    return history.then("dice", moved, asking_dice=False, joined=answers_the_turn)
