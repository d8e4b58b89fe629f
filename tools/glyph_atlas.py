"""Draw the glyphs that Alphabear's lettering is matched against, so that reading needs no Pillow.

uv run python tools/glyph_atlas.py
"""

from typing import get_args

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordplan.alphabear.picture.glyphs import (
    ATLAS,
    CHARACTERS,
    PAIRS,
    PEN,
    SHEET_SIDE,
    SIZE,
    THICKEST,
    Font,
)


def rendered(name: Font, outline: int) -> tuple[np.ndarray, np.ndarray]:
    """Draw each character, and measure where each text's characters start from its middle."""
    file = ATLAS.with_name("poetsen-one.woff")
    font = ImageFont.load_default(SIZE) if name == "plain" else ImageFont.truetype(file, SIZE)
    sheet = [Image.new("L", (SHEET_SIDE, SHEET_SIDE)) for _ in CHARACTERS]
    for canvas, character in zip(sheet, CHARACTERS):
        ImageDraw.Draw(canvas).text(PEN, character, 255, font, "ls", stroke_width=outline)
    halves = {text: font.getlength(text) / 2 for text in (*CHARACTERS, *PAIRS)}
    starts = [(-half, half - 2 * halves[text[-1]]) for text, half in halves.items()]
    return np.array([np.asarray(x) for x in sheet]), np.ceil(np.array(starts) - 0.5).astype(np.int8)


if __name__ == "__main__":
    arrays = {
        f"{font} {outline} {part}": array
        for font in get_args(Font)
        for outline in range(THICKEST + 1)
        for part, array in zip(("sheet", "starts"), rendered(font, outline))
    }
    np.savez_compressed(ATLAS, **arrays)
