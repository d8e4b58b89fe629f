"""Reading the multipliers' badges and the tiles' values."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordplan.core.pictures.letter_grid.marks import ACROSS, DOWN, LIGHT, X, Y, marks
from wordplan.core.pictures.letter_grid.sites import OFFSETS, OUT, SAME_COLOUR, Sites
from wordplan.core.pictures.letter_grid.texts import Odds, averaged, best, renamed
from wordplan.core.pictures.pixels import Array, At, apart, greyed

DETAIL, MOST_PIXELS = 96, 600_000  # pixels to a pitch, and in the whole board
HEIGHTS = 0.055, 0.27  # of small print, in pitches
SURE = 0.8  # a badge or a number with a smaller chance is doubtful
POSSIBLE, LIKELY = 0.1, 0.5  # the chances at which a text is worth a doubt, and is taken as read
LEGIBLE = 4.5  # pixels high; in smaller print the network takes one digit for another, and is sure
NEARLY_ALL = 0.8  # of the tiles, which must show a number if the numbers are values
ON_TILE = 0.44  # pitches from a site; further out, the gaps between tiles look like small print
HINT_CLASHES = 0.25, 0.5  # the shares of repeated letters that differ: perhaps hints, and surely
LEAST_REPEATS = 2  # tiles with the number of an earlier like tile; fewer may agree by chance
DEAREST = 5  # in the games that we know, the middle tile of a board is worth less than this
CORNER = 0.2  # pitches from a site, both down and across, where a tile's corner starts
BADGE_AREA = 0.33  # of a corner; a badge covers more, and a bold number less
SWIPE_BALANCE = 0.75  # a line covers two facing corners alike, and a badge mostly its own
BADGE_PITCH = 50  # pixels; on tiles of this size the writing on a badge is always seen
SPECK_PITCH = 32  # pixels; on smaller tiles a number may be too faint to be found as a mark
SPECK_CONTRAST = SAME_COLOUR / 2  # the median of all the tiles has little noise
BADGE_CONTRAST = 2 * SAME_COLOUR  # more than the shading of a tile, or the noise of a JPEG
UNREAD_VALUES = (
    "the tiles' values, and any multipliers, are too small or blurred to read for certain; "
    "a larger picture would give surer scores"
)
PERHAPS_HINTS = "the numbers on the tiles were taken for their values, but may be hints"
PERHAPS_VALUES = "the numbers on the tiles were taken for hints, but may be their values"
TIMES = {"2": "d", "D": "d", "3": "t", "T": "t"}
# Letter and word, in English, French, Spanish, Italian and German. A bare 2X does not say which:
# we assume the word, and doubt it.
OF = {"L": "l", "B": "l", "W": "w", "M": "w", "P": "w", "X": "w"}
CORNERS = (-1, -1), (-1, 1), (1, -1), (1, 1)  # down and across


class Note(NamedTuple):
    """A short line of small print. Lengths are in pitches, from its cell's site."""

    at: At
    down: float
    across: float
    height: float
    width: float
    odds: Odds


class SmallPrint(NamedTuple):
    multipliers: dict[At, str]
    doubtful_multipliers: set[At]
    values: dict[At, int]
    doubtful_values: set[At]
    warnings: tuple[str, ...]  # about the numbers as a whole


def small_print(sites: Sites, cells: dict[At, str]) -> SmallPrint:
    """Read the badges and the values of `cells`, which are those that spell something."""
    if sites.dice or not cells:
        return SmallPrint({}, set(), {}, set(), ())
    notes = _notes(sites, cells)
    badges, unsure = _badges(sites, cells, notes)
    multipliers = {at: _multiplier(text) or "" for at, text in badges.items()}
    unsure |= _covered_corners(sites, cells, notes) - badges.keys()
    numbers = _together([*filter(_is_number, notes)])
    if not (shown := _numbers(sites, cells, numbers)):
        warnings = (UNREAD_VALUES,) if _has_unread_print(sites, cells, notes) else ()
        return SmallPrint(multipliers, unsure, {}, set(), warnings)
    if _shows_products(cells, shown, badges):
        shown = {at: _divided(odds, multipliers.get(at, "")) for at, odds in shown.items()}
    are_values, certain = _are_values(cells, shown, bool(badges))
    values, unsure_values = _values(cells, shown) if are_values else ({}, set())
    warnings = () if certain else (PERHAPS_HINTS if are_values else PERHAPS_VALUES,)
    if not _is_legible(sites, numbers):
        # The rules' own values are a better guess than numbers that do not even agree.
        kept = values if certain and not unsure_values else {}
        return SmallPrint(multipliers, unsure, kept, set(), (UNREAD_VALUES,))
    return SmallPrint(multipliers, unsure, values, unsure_values, warnings)


def _notes(sites: Sites, cells: dict[At, str]) -> list[Note]:
    """All that may be small print, found on the board as seen from straight above."""
    first, last = np.min([*cells], axis=0) - 0.7, np.max([*cells], axis=0) + 0.7
    detail = min(DETAIL, (MOST_PIXELS / np.prod(last - first)) ** 0.5)
    lines = (np.arange(a + 0.5 / detail, b, 1 / detail) for a, b in zip(first, last))
    points = sites.lattice.points(np.stack(np.meshgrid(*lines, indexing="ij"), axis=-1))
    board = sites.sampler.at(points, sites.lattice.pitch / detail).astype(np.uint8)
    # White on a yellow badge is faint in grey, and plain in the darkest channel.
    darkest = np.minimum(np.minimum(board[..., 0], board[..., 1]), board[..., 2])
    boxes: list[tuple[At, float, float, float, float]] = []
    for grey in greyed(board), darkest:
        table = marks(grey, HEIGHTS[0] * detail, 0.45 * detail)
        for x, y, width, height in (_lines(table, detail) / detail).tolist():
            row, column = first[0] + y, first[1] + x
            # A badge on the line between two cells is the lower or the right one's.
            at = int(np.floor(row + 0.56)), int(np.floor(column + 0.53))
            box = at, row - at[0], column - at[1], height, width
            on_letter = abs(box[1]) < 0.5 * sites.capital and abs(box[2]) < 0.36
            again = any(x[0] == at and np.allclose(x[1:], box[1:], atol=0.035) for x in boxes)
            if at in cells and not on_letter and not again:
                boxes.append(box)
    return _read(sites, [Note(*box, {}) for box in boxes[: 6 * len(cells)]])


def _lines(table: Array, detail: float) -> Array:
    """Marks that stand side by side, joined: each line's x, y, width and height."""
    tall = table[:, DOWN] / detail
    table = table[
        (tall > HEIGHTS[0]) & (tall < HEIGHTS[1]) & (table[:, ACROSS] < 3 * table[:, DOWN])
    ]
    x, y, across, down = (table[:, n, None] for n in (X, Y, ACROSS, DOWN))
    beside = (
        (np.abs(x - x.T) < (across + across.T) / 2 + 0.5 * down)
        & (np.abs(y - y.T) + np.abs(down - down.T) < 0.4 * down)
        & (table[:, LIGHT, None] == table[:, LIGHT])
    )
    left = np.where(beside, (x - across / 2).T, np.inf).min(axis=1, initial=np.inf)
    right = np.where(beside, (x + across / 2).T, 0).max(axis=1, initial=0)
    return np.column_stack(((left + right) / 2, y, right - left, down))


def _read(sites: Sites, notes: Sequence[Note], zoom: float = 1) -> list[Note]:
    middles = [(x.at[0] + x.down, x.at[1] + x.across) for x in notes]
    heights = np.array([x.height / zoom for x in notes])
    reaches = np.array([max(1.3 * x.height, x.width / 2 + 0.6 * x.height) for x in notes])
    found = sites.sampler.read(sites.lattice, middles, heights, reaches)
    return [note._replace(odds=odds) for note, odds in zip(notes, found)]


def _in_every_cell(sites: Sites, cells: dict[At, str], found: Sequence[Note]) -> list[Note]:
    """A game prints in the same place on every tile, so read that place where nothing was found."""
    own = {note.at: note for note in sorted(found, key=lambda x: best(x.odds)[1])}
    place = np.median([note[1:5] for note in found], axis=0).tolist()
    notes = [own.get(at) or Note(at, *place, {}) for at in cells]  # type: ignore[call-arg]
    notes = [x._replace(height=place[2]) for x in notes]
    looks = [_read(sites, notes, zoom) for zoom in (1, 1.15)]
    return [x[0]._replace(odds=averaged([note.odds for note in x])) for x in zip(*looks)]


def _together(notes: Sequence[Note]) -> list[Note]:
    """The notes that are at the place where the most cells have one."""
    groups = [
        [x for x in notes if abs(x.down - a.down) < 0.06 and abs(x.across - a.across) < 0.12]
        for a in notes[:100]
    ]
    return max(groups, key=lambda group: len({note.at for note in group}), default=[])


def _is_legible(sites: Sites, notes: Sequence[Note]) -> bool:
    """Say whether some lines of small print have enough pixels for their reading to be trusted."""
    return bool(np.median([x.height for x in notes]) * sites.lattice.pitch >= LEGIBLE)


def _multiplier(text: str) -> str | None:
    """Give the multiplier that a badge's text stands for, such as "dl" for DL, 2L or L2."""
    for first, last in (0, 1), (1, 0):
        if len(text) == 2 and text[first] in TIMES and text[last] in OF:
            return TIMES[text[first]] + OF[text[last]]
    return None


def _badges(
    sites: Sites, cells: dict[At, str], notes: Sequence[Note]
) -> tuple[dict[At, str], set[At]]:
    """Find what each badge says, and the cells whose badge is in doubt."""
    seen = [x for x in notes if best(renamed(x.odds, _multiplier))[1] > LIKELY]
    found = _together([x for x in seen if "X" not in best(x.odds)[0]] or seen)
    badges, doubtful = _badges_in_place(sites, cells, found) if found else ({}, set())
    for note in seen:  # a game may keep another corner for another kind of badge
        if note.at not in badges:
            badges[note.at] = next(filter(_multiplier, note.odds))
            doubtful.add(note.at)
    doubtful |= {at for at, text in badges.items() if "X" in text or not _is_legible(sites, found)}
    return badges, doubtful | {
        x.at for x in notes if re.fullmatch("X[4-9]|[4-9]X", best(x.odds)[0])
    }


def _badges_in_place(
    sites: Sites, cells: dict[At, str], found: Sequence[Note]
) -> tuple[dict[At, str], set[At]]:
    """Read every cell at the place where these badges are. Gives the texts and the doubts."""
    read, badges, doubtful = _in_every_cell(sites, cells, found), {}, set()
    chances = {x.at: best(renamed(x.odds, _multiplier))[1] for x in read}
    colours = {x.at: _colour_behind(sites, x) for x in read}
    bare = [colours[at] for at in cells if chances[at] <= POSSIBLE]
    for note in read:
        if chances[note.at] > (POSSIBLE + LIKELY) / 2:
            badges[note.at] = next(filter(_multiplier, note.odds))
        if POSSIBLE < chances[note.at] < SURE:
            doubtful.add(note.at)
        elif note.at not in badges:  # an unread badge still shows as a patch of colour
            tile = np.median(sites.patch(note.at), axis=(0, 1))
            usual = np.array([np.median(bare, axis=0), tile])
            if apart(usual, colours[note.at]).min() > BADGE_CONTRAST + SAME_COLOUR:
                doubtful.add(note.at)
    return badges, doubtful


def _covered_corners(sites: Sites, cells: dict[At, str], notes: Sequence[Note]) -> set[At]:
    """Find the cells with a patch of colour on a corner, such as a badge that cannot be read."""
    corners = {way: (OFFSETS * way).min(axis=-1) > CORNER for way in CORNERS}
    covered: dict[tuple[At, At], float] = {}
    for at in cells:
        patch = sites.patch(at)
        face = np.median(patch[OUT < ON_TILE], axis=0)  # a lit tile has a colour of its own
        odd = np.minimum(apart(patch, sites.usual), apart(patch, face)) > BADGE_CONTRAST
        covered |= {(at, way): (odd & sites.in_view(at))[corners[way]].mean() for way in CORNERS}
    suspects = {corner for corner, share in covered.items() if share > BADGE_AREA}
    if sites.lattice.pitch >= BADGE_PITCH:  # a patch with no writing is a shadow or a glow
        unread = (x for x in notes if len(best(x.odds)[0]) > 1 and not _is_number(x))
        suspects &= {(x.at, (np.sign(x.down), np.sign(x.across))) for x in unread}

    def is_swiped(at: At, way: At) -> bool:
        """The line of a swipe crosses a corner too, but covers about as much of the next tile."""
        facing = (at[0] + way[0], at[1] + way[1]), (-way[0], -way[1])
        return bool(covered.get(facing, 0) > SWIPE_BALANCE * covered[at, way])

    return {at for at, way in suspects if not is_swiped(at, way)}


def _colour_behind(sites: Sites, note: Note) -> Array:
    steps = np.linspace(-0.9, 0.9, 7) * note.height
    offsets = np.stack(np.meshgrid(steps + note.down, steps + note.across), axis=-1)
    colour: Array = np.median(sites.sampler.at(sites.lattice.points(offsets + note.at), 1), (0, 1))
    return colour


def _number(text: str) -> str | None:
    digits = text.translate(str.maketrans("OIl", "011"))
    return digits if re.fullmatch("[1-9][0-9]?", digits) else None


def _is_number(note: Note) -> bool:
    return best(renamed(note.odds, _number))[1] > LIKELY


def _numbers(sites: Sites, cells: dict[At, str], found: Sequence[Note]) -> dict[At, Odds]:
    """Read each tile at the place of the numbers that were found, if nearly all have one there."""
    if len({note.at for note in found}) < len(cells) / 3:
        return {}
    shown = {x.at: renamed(x.odds, _number) for x in _in_every_cell(sites, cells, found)}
    read = sum(sum(odds.values()) > LIKELY for odds in shown.values())
    return shown if read >= NEARLY_ALL * len(cells) else {}


def _has_unread_print(sites: Sites, cells: dict[At, str], notes: Sequence[Note]) -> bool:
    """Say whether most tiles have a speck in one place, as values do that are too small to read."""
    on_tiles = [x for x in notes if max(abs(x.down), abs(x.across)) < ON_TILE]
    found = _together(on_tiles)
    marked, read = ({x.at for x in some} for some in (found, filter(_is_number, found)))
    if len(marked) < len(cells) / 2:
        return sites.lattice.pitch < SPECK_PITCH and _has_speck(sites.usual)
    return len(read) < NEARLY_ALL * len(marked) or not _is_legible(sites, found)


def _has_speck(tile: Array) -> bool:
    """Say whether one corner of a tile's patch has a spot where the other three are bare."""
    face = np.median(tile[OUT < ON_TILE], axis=0)
    off = apart(tile, face)
    others = np.max([off[::-1], off[:, ::-1], off[::-1, ::-1]], axis=0)
    in_corner = (np.abs(OFFSETS).min(axis=-1) > CORNER) & (OUT < ON_TILE)
    return bool((in_corner & (others < SAME_COLOUR) & (off > others + SPECK_CONTRAST)).sum() > 1)


def _divided(odds: Odds, multiplier: str) -> Odds:
    times = {"dl": 2, "tl": 3}.get(multiplier, 1)
    return renamed(odds, lambda x: None if int(x) % times else str(int(x) // times))


def _shows_products(cells: dict[At, str], shown: dict[At, Odds], badges: dict[At, str]) -> bool:
    """Whether a tile's number is already doubled or tripled, as in Word Blitz and not in Ruzzle."""
    raised = {at: x for at, text in badges.items() if (x := _multiplier(text)) in ("dl", "tl")}
    plain = {cells[at]: best(odds)[0] for at, odds in shown.items() if at not in raised}
    votes = 0.0
    for at, multiplier in raised.items():
        number = best(shown[at])[0]
        base = best(_divided({number or "1": 1}, multiplier))[0]
        if not base or plain.get(cells[at]) == number:
            votes -= 1
        else:
            votes += 1 if plain.get(cells[at]) == base else 0.1 if badges[at][0].isdigit() else -0.1
    return votes > 0


def _by_letter(cells: dict[At, str]) -> list[list[At]]:
    return [[at for at in cells if cells[at] == x] for x in dict.fromkeys(cells.values())]


def _are_values(cells: dict[At, str], shown: dict[At, Odds], has_badges: bool) -> tuple[bool, bool]:
    """Say whether the tiles' numbers are values, and whether that answer is certain.

    A letter has one value. Numbers that differ among its tiles are hints, as in Squaredle.
    """
    read = {at: best(odds)[0] for at, odds in shown.items() if best(odds)[1] > LIKELY}
    numbers = [[read[at] for at in places if at in read] for places in _by_letter(cells)]
    repeats, clashes = sum(len(x[1:]) for x in numbers), sum(len([*set(x)][1:]) for x in numbers)
    dear = sum(int(x) > DEAREST for x in read.values()) > len(read) / 2
    perhaps, surely = (clashes > share * repeats for share in HINT_CLASHES)
    if perhaps or (dear and clashes):
        return False, (surely or dear) and not has_badges
    return True, has_badges or (repeats - clashes >= LEAST_REPEATS and not dear)


def _values(cells: dict[At, str], shown: dict[At, Odds]) -> tuple[dict[At, int], set[At]]:
    """Give each tile's value, with help from its letter's other tiles, and the doubtful ones."""
    values, doubtful = {}, set()
    for places in _by_letter(cells):
        sure = {text for text, chance in (best(shown[at]) for at in places) if chance > SURE}
        number, chance = best(averaged([shown[at] for at in places]))
        for at in places:
            own, own_chance = best(shown[at])
            if own_chance > SURE or number:
                values[at] = int(own if own_chance > SURE else number)
            if len(sure) > 1 or not (sure or chance > 0.6):
                doubtful.add(at)
    return values, doubtful
