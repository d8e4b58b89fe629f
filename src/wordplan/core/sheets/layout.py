"""Setting sheets out on pages. All lengths are in points.

A *band* is a strip across the page that is never split, such as a line of text or a grid. Type
and grids shrink until a puzzle, or its answers, fit one page. Past what can be read, they run on.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

from wordplan.core.sheets.content import Sheet, SheetAnswer, SheetExample, SheetGrid, tidied
from wordplan.core.sheets.drawing import Printed, PrintedBox, PrintedLine, PrintedText, text_width

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN, GAP = 45, 14  # around the page, and between its parts
LEADING = 1.3  # a line's height, by the size of its type
# The sizes of type that are tried, each with the least square that it must leave room for. The
# last is for a puzzle that needs a second page anyway.
TYPE_SIZES = (14, 40), (13, 36), (12, 32), (11, 28), (10, 24), (9, 16), (11, 32)
ROOMY_SIZES = 3  # so many of those are tried with an example and lines for other words
TITLE_SIZES = 22, 18, 14, 12
LARGEST_SQUARE = 64  # of a puzzle's grid
EASY_SQUARES, SMALL_SQUARES = range(28, 12, -1), range(12, 7, -1)  # of an answer's grid
PATHS_A_GRID = 1, 2, 3, 4, 8  # the most that an answer's grid takes, as space gets short
MOST_COLUMNS = 4  # of prompts
LABELLED_SQUARE = 40  # the least that has room for a label before its number
WRITING_LINE, WRITING_LINES = 24, range(2, 9)  # the height, and how many, for a solver's own finds
LEAST_ALSO = 80  # the height that the answers' grids leave for the other words


class Band(NamedTuple):
    """Things that stay together, placed from their own top left corner."""

    height: float
    printed: Sequence[Printed] = ()


SPACE = Band(GAP)


def puzzle_pages(sheets: list[Sheet], paper: tuple[float, float]) -> list[list[Printed]]:
    """Lay out the puzzles, each from the top of a page."""
    width, height = (length - 2 * MARGIN for length in paper)
    return [page for x in sheets for page in _paged([_puzzle(x, width, height)], height)]


def answer_pages(sheets: list[Sheet], paper: tuple[float, float]) -> list[list[Printed]]:
    """Lay out the answers. Several puzzles' share a page where they fit it whole."""
    width, height = (length - 2 * MARGIN for length in paper)
    return _paged([_answers(sheet, width, height) for sheet in sheets], height)


def _puzzle(sheet: Sheet, width: float, height: float) -> list[Band]:
    """Lay out a puzzle, in the largest type that leaves its grid enough room."""
    grid = sheet.grid
    widest = min(LARGEST_SQUARE, width / grid.width)
    example = _example(sheet.example, width) if sheet.example else []
    line = Band(WRITING_LINE, [PrintedLine(0, WRITING_LINE, width)])
    extras = [line] * WRITING_LINES[0] * bool(sheet.also) + example
    tries = *product([extras], TYPE_SIZES[:ROOMY_SIZES]), *product([extras[:0]], TYPE_SIZES)
    for extra, (size, least) in tries:
        rules = _paragraph(sheet.rules, min(size, 12), width)
        above = [_name_line(width), *_title(sheet.title, width), *rules, SPACE]
        note = _paragraph(sheet.note, min(size, 11), width)
        below = [SPACE, *_prompts(sheet, size, width), SPACE, *note]
        square = min(widest, (height - _height(above + below + extra)) / grid.height)
        if square >= min(widest, least):
            break
    square = min(max(square, least), widest, (height - _height(above)) / grid.height)
    squares = _moved(_squares(grid, square), (width - square * grid.width) / 2, 0)
    bands = [*above, Band(square * grid.height, squares), *below]
    spare = int((height - _height(bands + extra)) // WRITING_LINE) if sheet.also else 0
    return [*bands, *[line] * min(spare, len(WRITING_LINES) - 1), *extra]


def _example(example: SheetExample, width: float) -> list[Band]:
    """Lay out a worked example, with its grid to the left of its text."""
    side = LABELLED_SQUARE + 4 if example.grid.numbers else 26
    grid = _answer_grid([SheetAnswer("", example.grid, example.path)], side)
    left = side * example.grid.width + GAP
    lines = _paragraph("Example", 11, width, bold=True) + _paragraph(example.text, 11, width - left)
    text = _stacked(lines)
    printed = [*grid.printed, *_moved(text.printed, left, 0)]
    return [SPACE, SPACE, Band(max(grid.height, text.height), printed)]


def _name_line(width: float) -> Band:
    """Lay out the blanks for a name and a date."""
    printed: list[Printed] = []
    for label, left, right in ("Name", 0, 0.62 * width), ("Date", 0.66 * width, width):
        start = left + text_width(f"{label}  ", 12)
        printed += PrintedText(left, 14, label, 12), PrintedLine(start, 16, right - start)
    return Band(16 + GAP, printed)


def _title(title: str, width: float, sizes: Sequence[int] = TITLE_SIZES) -> list[Band]:
    """Lay out a title, in the largest type that keeps it to two lines."""
    fitting = (size for size in sizes if len(_wrapped(title, size, width, bold=True)) <= 2)
    return [*_paragraph(title, next(fitting, sizes[-1]), width, bold=True), Band(GAP / 2)]


def _prompts(sheet: Sheet, size: float, width: float) -> list[Band]:
    """Lay out the word bank, or the clues with their blanks, in as many columns as fit."""
    prompts, indent = [*map(tidied, sheet.prompts)], (2 if sheet.blanks else 1.4) * size
    longest = max(len(answer.word) for answer in sheet.answers)
    blank = min(max(longest, 10) * 13, width / 2.5) if sheet.blanks else 0  # for handwriting
    needed = indent + max(text_width(prompt, size) for prompt in prompts) + GAP + blank
    most = MOST_COLUMNS if any(prompts) else 1
    columns = int(min(max((width + GAP) // (needed + GAP), 1), most, len(prompts)))
    across = (width + GAP) / columns - GAP
    blank_from = min(needed, across) - blank if any(prompts) else indent

    def item(number: int, prompt: str) -> Band:
        """Lay out one prompt, after its number or its box."""
        lines = _paragraph(prompt, size, blank_from - indent - GAP / 2) or [Band(1.8 * size)]
        text = _stacked([Band(0.55 * size), *lines])
        printed, base = _moved(text.printed, indent, 0), text.height - (LEADING - 1) * size
        if not sheet.blanks:
            return Band(text.height, [*printed, PrintedBox(0, 0.75 * size, 0.85 * size)])
        label = PrintedText(0, 1.55 * size if prompt else base, f"{number}.", size, bold=True)
        rule = PrintedLine(blank_from, base + 2, across - blank_from)
        return Band(text.height, [*printed, label, rule])

    return _in_columns([item(*one) for one in enumerate(prompts, 1)], columns, width)


def _answers(sheet: Sheet, width: float, height: float) -> list[Band]:
    """Lay out a puzzle's answers, each on a grid of its own, since paths on one grid tangle.

    If those grids would be too small to read, each takes several paths that lie apart.
    """
    notes = "Each word starts at its black circle." * bool(sheet.answers[0].path), sheet.answer_note
    above = _title(f"Answers: {sheet.title}", width, TITLE_SIZES[2:])
    above += _paragraph(" ".join(notes), 10, width)
    below = [Band(min(_height(_also(sheet.also, len(sheet.also), width)), LEAST_ALSO))]
    answers = [
        answer._replace(word=f"{number}. {answer.word}") if sheet.blanks else answer
        for number, answer in enumerate(sheet.answers, 1)
    ]
    across, down = answers[0].grid.width, answers[0].grid.height
    groupings = [_apart(answers, most) for most in (PATHS_A_GRID if answers[0].path else [1])]
    for groups, tried in *product(groupings, EASY_SQUARES), *product(groupings[-1:], SMALL_SQUARES):
        side = min(tried, width / across, (height - _height(above) - 2 * LEAST_ALSO) / down)
        columns = int((width + GAP) // (max(side * across, 70) + GAP) or 1)
        captions = [_caption(group, (width + GAP) / columns - GAP) for group in groups]
        rows = _in_columns(captions, columns, width)
        if _height(above + rows + below) + len(rows) * side * down <= height:
            break
    items = [_stacked([x, _answer_grid(group, side)]) for x, group in zip(captions, groups)]
    bands = [*above, *_in_columns(items, columns, width)]
    room, counts = max(height - _height(bands), _height(below)), range(1, len(sheet.also) + 1)
    fitting = bisect(counts, room, key=lambda count: _height(_also(sheet.also, count, width)))
    return bands + _also(sheet.also, fitting, width)


def _also(words: Sequence[str], count: int, width: float) -> list[Band]:
    """Lay out so many of the other words. The shortest are taken, as the likeliest to be found."""
    listed = ", ".join(sorted(sorted(words, key=len)[:count]))
    which = "The" if count == len(words) else f"The shortest {count:,} of the {len(words):,}"
    return [SPACE, *_paragraph(f"{which} other words: {listed}.", 9, width)] if count else []


def _apart(answers: list[SheetAnswer], most: int) -> list[list[SheetAnswer]]:
    """Sort answers into groups of up to `most`, whose paths neither share a square nor cross."""
    groups: list[tuple[set[tuple[float, float]], list[SheetAnswer]]] = []
    for answer in answers:
        middles = (((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(answer.path))
        points = {*answer.path, *middles}
        free = (x for x in groups if len(x[1]) < most and points.isdisjoint(x[0]))
        if not (group := next(free, None)):
            groups.append(group := (set(), []))
        group[0].update(points)
        group[1].append(answer)
    return [members for _, members in groups]


def _caption(group: list[SheetAnswer], width: float) -> Band:
    """Lay out the words that stand above one grid of the answers."""
    words = ", ".join(answer.word for answer in group)
    return _stacked([Band(GAP / 2), *_paragraph(words, 9 if group[1:] else 11, width, bold=True)])


def _answer_grid(group: list[SheetAnswer], side: float) -> Band:
    """Draw one grid of the answers. Under paths it is thin, since a photocopier loses grey."""
    grid = group[0].grid
    squares = _squares(grid, side, bold=not group[0].path)
    return Band(side * grid.height, squares + [x for one in group for x in _path(one, side)])


def _squares(grid: SheetGrid, side: float, bold: bool = True) -> list[Printed]:
    """Draw a grid. Squares that have numbers stand apart, as loose tiles."""
    printed: list[Printed] = []
    inset = 0.05 * side if grid.numbers else 0
    weight = min(side / 36, 1.2) if bold else 0.4
    label, size = (grid.label, 0.18 * side) if side >= LABELLED_SQUARE else ("", 0.25 * side)
    for place, letters in enumerate(grid.letters):
        y, x = (side * line for line in divmod(place, grid.width))
        if letters:
            printed.append(PrintedBox(x + inset, y + inset, side - 2 * inset, 2 * inset, 1, weight))
            printed.append(_letter(x, y - 2.6 * inset, side, letters, bold))  # above any number
        if grid.numbers:
            number = f"{label} {grid.numbers[place]}".strip()
            printed.append(PrintedText(x + side / 2, y + 0.85 * side, number, size, centred=True))
    return printed


def _path(answer: SheetAnswer, side: float) -> list[Printed]:
    """Draw a word's letters in circles that lines join."""
    grid, path, radius = answer.grid, answer.path, 0.39 * side
    printed: list[Printed] = []
    for (row, column), (next_row, next_column) in pairwise(path):
        step = (next_column - column) * side, (next_row - row) * side
        printed.append(PrintedLine((column + 0.5) * side, (row + 0.5) * side, *step, side / 8))
    for step_number, (row, column) in enumerate(path):
        x, y, fill = column * side, row * side, min(step_number, 1)
        corner = side / 2 - radius
        printed.append(
            PrintedBox(x + corner, y + corner, 2 * radius, radius, fill, weight=side / 24)
        )
        letters = grid.letters[row * grid.width + column]
        printed.append(_letter(x, y, side, letters, True)._replace(shade=1 - fill))
    return printed


def _letter(x: float, y: float, side: float, letters: str, bold: bool) -> PrintedText:
    """Centre capitals in a square."""
    return PrintedText(x + side / 2, y + 0.69 * side, letters, 0.53 * side, bold, centred=True)


def _paragraph(text: str, size: float, width: float, bold: bool = False) -> list[Band]:
    """Lay out a text, with a band for each line."""
    lines = _wrapped(text, size, width, bold)
    return [Band(LEADING * size, [PrintedText(0, size, line, size, bold)]) for line in lines]


def _wrapped(text: str, size: float, width: float, bold: bool) -> list[str]:
    """Break a text into lines at its spaces, or within a word that is longer than a line."""
    lines = [""]
    for word in re.findall(r"(?:\d+\. |\(\d+ )?\S+ ?", tidied(text)):  # "3." stays with its word
        for part in word if text_width(word.rstrip(), size, bold) > width else [word]:
            if text_width((lines[-1] + part).rstrip(), size, bold) > width:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines if line.strip()]


def _in_columns(items: list[Band], columns: int, width: float) -> list[Band]:
    """Set bands side by side with their feet level, and give a band for each row."""
    step = (width + GAP) / columns
    rows = (items[start : start + columns] for start in range(0, len(items), columns))
    bands = []
    for row in rows:
        tallest = max(item.height for item in row)
        moved = (_moved(x.printed, n * step, tallest - x.height) for n, x in enumerate(row))
        bands.append(Band(tallest, [*chain.from_iterable(moved)]))
    return bands


def _paged(parts: list[list[Band]], height: float) -> list[list[Printed]]:
    """Fill pages with bands. A part starts a new page unless all of it fits on the last."""
    pages: list[list[Band]] = []
    for part in parts:
        if pages and _height([*pages[-1], SPACE, SPACE, *part]) <= height:
            pages[-1] += SPACE, SPACE
        else:
            pages.append([])
        for band in part:
            if band.printed and _height([*pages[-1], band]) > height + 0.01:  # for rounding
                pages.append([])
            pages[-1].append(band)
    return [_moved(_stacked(page).printed, MARGIN, MARGIN) for page in pages]


def _stacked(bands: list[Band]) -> Band:
    """Join bands into one, each under the last."""
    top, printed = 0.0, list[Printed]()
    for band in bands:
        printed += _moved(band.printed, 0, top)
        top += band.height
    return Band(top, printed)


def _height(bands: list[Band]) -> float:
    return sum(band.height for band in bands)


def _moved(printed: Iterable[Printed], across: float, down: float) -> list[Printed]:
    return [one._replace(x=one.x + across, y=one.y + down) for one in printed]
