"""The parts of a board's picture in SVG."""

from html import escape

CELL, MARGIN, LINE = 64, 12, 24  # pixels: a cell's side, the border, and a caption's line
TILE_COLOUR, STONE_COLOUR = "#fff6dd", "#666"


def page(columns: int, rows: int, shapes: list[str], captions: list[str]) -> str:
    """Make a whole SVG picture from the shapes of a board's cells, with captions below."""
    # A caption is allowed 10 pixels a character.
    width = max([columns * CELL, *(10 * len(caption) for caption in captions)]) + 2 * MARGIN
    height = rows * CELL + len(captions) * LINE + 2 * MARGIN
    lines = [
        f'<text x="2" y="{rows * CELL + n * LINE}" font-size="16">{escape(caption)}</text>'
        for n, caption in enumerate(captions, 1)
    ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif">',
            f'<rect width="{width}" height="{height}" fill="white"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            *shapes,
            *lines,
            "</g></svg>\n",
        ]
    )


def square(row: int, column: int, fill: str) -> str:
    """Draw one cell's square."""
    place = f'x="{column * CELL + 3}" y="{row * CELL + 3}"'
    return (
        f'<rect {place} width="{CELL - 6}" height="{CELL - 6}" rx="7" fill="{fill}" stroke="#999"/>'
    )


def text(row: int, column: int, drop: int, size: int, words: str) -> str:
    """Draw text centred in a cell, `drop` pixels below its top, and shrunk if it would not fit."""
    place = f'x="{column * CELL + CELL // 2}" y="{row * CELL + drop}"'
    # The font's size times the number of characters is kept to about 80.
    size = min(size, 80 // max(len(words), 1) + 1)
    return f'<text {place} font-size="{size}" text-anchor="middle">{escape(words)}</text>'
