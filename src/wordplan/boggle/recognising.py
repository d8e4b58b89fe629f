"""Telling which grid game a picture shows, where its dice, values or colours leave little doubt.

A wrong guess could show answers to one who wanted hints. So each game needs two signs, and a
picture with fewer is of no game: the player is then asked.
"""

from colorsys import rgb_to_hsv
from typing import NamedTuple

from wordplan.boggle.entry import GridGame
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.tables import load_rules
from wordplan.core.pictures.letter_grid.reading import GridLook
from wordplan.core.pictures.pixels import Colour

BOXES: dict[tuple[int, int], GridGame] = {(4, 4): "standard", (5, 5): "big", (6, 6): "super-big"}
SHARE_AGREEING = 0.85  # of a board's letters with a game's values; a few may be misread
LEAST_LETTERS = 6  # different ones; fewer may agree by chance


class Shade(NamedTuple):
    """A range of colours: the least and the most of each of three measures."""

    hue: tuple[float, float]  # in degrees
    saturation: tuple[float, float]
    brightness: tuple[float, float]

    def has(self, colour: Colour) -> bool:
        """Say whether a colour is in the range."""
        turn, *others = rgb_to_hsv(*(level / 255 for level in colour))
        return all(least <= x <= most for x, (least, most) in zip((360 * turn, *others), self))


# The games' usual themes. A player who has chosen another is asked.
SKY_BLUE = Shade((190, 220), (0.4, 0.85), (0.6, 0.95))
DARK_VIOLET = Shade((245, 280), (0.5, 1), (0.08, 0.4))
MOSS = Shade((85, 135), (0.1, 0.4), (0.25, 0.5))
WOOD = Shade((25, 50), (0.25, 0.6), (0.7, 1))
WHITE = Shade((0, 360), (0, 0.02), (0.98, 1))
LIGHT_GREY = Shade((0, 360), (0, 0.02), (0.86, 0.9))


def game_shown(board: Board, look: GridLook) -> GridGame | None:
    """Name the game of a pictured board, or give None if it could be of several."""
    if board.multipliers:  # Ruzzle's values vary, and are often Word Blitz's
        blitz = DARK_VIOLET.has(look.page)
        return "ruzzle" if SKY_BLUE.has(look.page) else "word-blitz" if blitz else None
    if board.values:
        return "wordament" if _has_values_of(board, "wordament") else None
    if look.dice:
        return BOXES.get((board.height, board.width))
    if MOSS.has(look.page) and WOOD.has(look.tile):
        return "word-hunt"
    return "squaredle" if WHITE.has(look.page) and LIGHT_GREY.has(look.tile) else None


def _has_values_of(board: Board, game: GridGame) -> bool:
    """Say whether nearly all of a board's letters have the values that a game gives them."""
    values = load_rules(game).letters
    letters = {(tile, value) for tile, value in zip(board.tiles, board.values) if tile in values}
    agreeing = sum(values[tile] == value for tile, value in letters)
    return agreeing >= max(LEAST_LETTERS, SHARE_AGREEING * len(letters))
