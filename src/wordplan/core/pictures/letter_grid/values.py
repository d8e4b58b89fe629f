"""Reading the numbers on tiles, and telling their values from a game's hints."""

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.badges import multiplier_of
from wordplan.core.pictures.letter_grid.sites import CORNER, OFFSETS, ON_TILE, OUT, SAME_COLOUR
from wordplan.core.pictures.letter_grid.small_print import (
    SURE,
    SmallPrint,
    cells_with,
    number_of,
    together,
)
from wordplan.core.pictures.letter_grid.texts import LIKELY, Odds, averaged, best, renamed
from wordplan.core.pictures.pixels import apart, usual_colour

SOME = 1 / 3  # of the tiles, which must show a number at one place for all to be read there
NEARLY_ALL = 0.8  # and those that must then show one, if the numbers are values
AGREED = 0.6  # the average chance at which a letter's tiles settle its value, though none is sure
HINT_CLASHES = 0.25, 0.5  # the shares of repeated letters that differ: perhaps hints, and surely
LEAST_REPEATS = 2  # tiles with the number of an earlier like tile; fewer may agree by chance
DEAREST = 5  # in the games that we know, the middle tile of a board has a smaller value than this
STYLE_VOTE = 0.1  # games that write 2L tend to show products, and those that write DL do not
SPECK_PITCH = 32  # pixels; on smaller tiles a number may be too faint to be found as a mark
SPECK_CONTRAST = SAME_COLOUR / 2  # the median of all the tiles has little noise
UNREAD_VALUES = (
    "the tiles' values, and any multipliers, are too small or blurred to read for certain; "
    "a larger picture would give surer scores"
)
PERHAPS_HINTS = "the numbers on the tiles were taken for their values, but may be hints"
PERHAPS_VALUES = "the numbers on the tiles were taken for hints, but may be their values"

Shown = dict[Site, Odds]  # the odds of the number on each tile


def read_values(
    small: SmallPrint, badges: dict[Site, str]
) -> tuple[dict[Site, int], set[Site], list[str]]:
    """Give the tiles' values, the cells whose value is in doubt, and warnings about them all."""
    cells, found = small.cells, together(small.meaning(number_of))
    lines = small.in_every_cell(found) if found and cells_with(found) >= SOME * len(cells) else []
    shown = {line.at: renamed(line.odds, number_of) for line in lines}
    if not shown or sum(sum(x.values()) > LIKELY for x in shown.values()) < NEARLY_ALL * len(cells):
        return {}, set(), [UNREAD_VALUES] if cells and _has_unread_print(small) else []
    if _shows_products(cells, shown, badges):
        shown = {at: _divided(odds, badges.get(at, "")) for at, odds in shown.items()}
    by_letter = [{at: shown[at] for at in cells if cells[at] == x} for x in {*cells.values()}]
    are_values, certain = _are_values(by_letter, bool(badges))
    values, doubtful = _values(by_letter if are_values else [])
    if not small.is_legible(found):
        # The rules' own values are a better guess than numbers that do not even agree.
        return values if certain and not doubtful else {}, set(), [UNREAD_VALUES]
    return values, doubtful, [] if certain else [PERHAPS_HINTS if are_values else PERHAPS_VALUES]


def _has_unread_print(small: SmallPrint) -> bool:
    """Say whether most tiles have a speck in one place, as values do that are too small to read."""
    found = together([x for x in small.lines if max(abs(x.down), abs(x.across)) < ON_TILE])
    if cells_with(found) < len(small.cells) / 2:
        return small.sites.lattice.pitch < SPECK_PITCH and _has_speck(small.sites.usual)
    read = [line for line in found if line.chance(number_of) > LIKELY]
    return cells_with(read) < NEARLY_ALL * cells_with(found) or not small.is_legible(found)


def _has_speck(tile: Array) -> bool:
    """Say whether one corner of a tile's patch has a spot where the other three are bare."""
    off = apart(tile, usual_colour(tile[OUT < ON_TILE]))
    others = np.max([off[::-1], off[:, ::-1], off[::-1, ::-1]], axis=0)
    in_corner = (np.abs(OFFSETS).min(axis=-1) > CORNER) & (OUT < ON_TILE)
    return bool((in_corner & (others < SAME_COLOUR) & (off > others + SPECK_CONTRAST)).sum() > 1)


def _divided(odds: Odds, badge: str) -> Odds:
    """Give the odds of a tile's own value, if its number has been multiplied by its badge."""
    times = {"dl": 2, "tl": 3}.get(multiplier_of(badge), 1)
    return renamed(odds, lambda x: None if int(x) % times else str(int(x) // times))


def _shows_products(cells: dict[Site, str], shown: Shown, badges: dict[Site, str]) -> bool:
    """Say whether numbers are already doubled or tripled, as in Word Blitz and not in Ruzzle.

    Each tile on a letter's multiplier has a vote, by the number on a plain tile with its letter.
    """
    raised = {at: text for at, text in badges.items() if multiplier_of(text) in ("dl", "tl")}
    plain = {cells[at]: best(odds)[0] for at, odds in shown.items() if at not in raised}
    votes = 0.0
    for at, badge in raised.items():
        number = best(shown[at])[0]
        base = best(_divided({number or "1": 1}, badge))[0]
        if not base or plain.get(cells[at]) == number:
            votes -= 1
        elif plain.get(cells[at]) == base:
            votes += 1
        else:
            votes += STYLE_VOTE if badge[0].isdigit() else -STYLE_VOTE
    return votes > 0


def _are_values(by_letter: list[Shown], has_badges: bool) -> tuple[bool, bool]:
    """Say whether the tiles' numbers are values, and whether that answer is certain.

    A letter has one value. Numbers that differ among its tiles are hints, as in Squaredle.
    """
    read = [[int(x) for x, chance in map(best, y.values()) if chance > LIKELY] for y in by_letter]
    repeats, clashes = sum(len(x[1:]) for x in read), sum(len([*set(x)][1:]) for x in read)
    dear = sum(x > DEAREST for numbers in read for x in numbers) > sum(map(len, read)) / 2
    perhaps, surely = (clashes > share * repeats for share in HINT_CLASHES)
    if perhaps or (dear and clashes):
        return False, (surely or dear) and not has_badges
    return True, has_badges or (repeats - clashes >= LEAST_REPEATS and not dear)


def _values(by_letter: list[Shown]) -> tuple[dict[Site, int], set[Site]]:
    """Give each tile's value, with help from its letter's other tiles, and the doubtful ones."""
    values, doubtful = dict[Site, int](), set[Site]()
    for shown in by_letter:
        sure = {at: best(odds)[0] for at, odds in shown.items() if best(odds)[1] > SURE}
        number, chance = best(averaged([*shown.values()]))
        values |= {at: int(sure.get(at, number)) for at in shown if number}
        if len({*sure.values()}) > 1 or not (sure or chance > AGREED):
            doubtful.update(shown)
    return values, doubtful
