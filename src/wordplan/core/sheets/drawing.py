"""Pages of text, boxes and lines, drawn as PDF or as SVG.

Lengths are in points, from a page's top left corner. A shade runs from 0 for black to 1 for white.
"""

from collections.abc import Iterable
from functools import cache
from html import escape
from io import BytesIO
from typing import NamedTuple

from font_roboto import font_files
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from wordplan.core.errors import InputError, quoted

SVG_FONTS = "Roboto, Arial, Helvetica, sans-serif"  # the others have much the same widths


class PrintedText(NamedTuple):
    """One line of text, by the left end of its baseline, or its middle if it is `centred`."""

    x: float
    y: float
    text: str
    size: float
    bold: bool = False
    centred: bool = False
    shade: float = 0


class PrintedBox(NamedTuple):
    """A square. With corners of half its side, it is a circle."""

    x: float
    y: float
    side: float
    radius: float = 0
    fill: float = 1
    weight: float = 1  # of its edge


class PrintedLine(NamedTuple):
    """A straight line, from one point to another that lies `across` and `down` from it."""

    x: float
    y: float
    across: float
    down: float = 0
    weight: float = 0.6


Printed = PrintedText | PrintedBox | PrintedLine


@cache
def _font(bold: bool) -> TTFont:
    """Load Roboto, which has accented Latin, Greek and Cyrillic letters."""
    name = "RobotoBold" if bold else "Roboto"
    registerFont(font := TTFont(name, font_files[name]))
    return font


def _lacking(text: str) -> list[str]:
    """List the characters of a text that the font lacks."""
    return [char for char in text if not _font(False).face.charToGlyph.get(ord(char))]


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Measure a text. A character that the font lacks is allowed a whole square, as in Chinese."""
    widths = _font(bold).face.charWidths
    return size * sum(widths.get(ord(char), 1000) for char in text) / 1000


def check_font(texts: Iterable[str]) -> None:
    """Refuse text that a PDF would show as an empty box."""
    for text in texts:
        for char in _lacking(text):
            raise InputError(
                f"the PDF's font has no {quoted(char)} (U+{ord(char):04X}), in {quoted(text)}; "
                "it has Latin, Greek and Cyrillic letters. --svg uses your computer's fonts"
            )


def as_pdf(pages: list[list[Printed]], paper: tuple[float, float], title: str) -> bytes:
    """Draw pages as one PDF, with its font inside. The same pages give the same bytes."""
    check_font(one.text for page in pages for one in page if isinstance(one, PrintedText))
    top = paper[1]
    canvas = Canvas(file := BytesIO(), paper, invariant=True)
    canvas.setTitle(title)
    for unknown in canvas.setAuthor, canvas.setSubject:  # or they read "anonymous", "unspecified"
        unknown("")
    for page in pages:
        for one in page:
            match one:
                case PrintedText(x, y, text, size, bold, centred, shade):
                    canvas.setFont(_font(bold).fontName, size)
                    canvas.setFillGray(shade)
                    (canvas.drawCentredString if centred else canvas.drawString)(x, top - y, text)
                case PrintedBox(x, y, side, radius, fill, weight):
                    canvas.setFillGray(fill)
                    canvas.setLineWidth(weight)
                    canvas.roundRect(x, top - y - side, side, side, radius, fill=1)
                case PrintedLine(x, y, across, down, weight):
                    canvas.setLineWidth(weight)
                    canvas.line(x, top - y, x + across, top - y - down)
        canvas.showPage()
    canvas.save()
    # The opening comment shows whose file it is. Its length is kept, since a PDF counts its bytes.
    return file.getvalue().replace(b"ReportLab", b"wordplan ", 1)


def as_svg(page: list[Printed], paper: tuple[float, float], name: str) -> str:
    """Draw one page as SVG with `name` as its id. Its text is set in the viewer's own fonts."""
    width, height = (f"{length:g}" for length in paper)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
            f'viewBox="0 0 {width} {height}" font-family="{SVG_FONTS}" id="{name}">',
            f'<rect width="{width}" height="{height}" fill="white"/>',
            *map(_svg_element, page),
            "</svg>\n",
        ]
    )


def _svg_element(one: Printed) -> str:
    """Write one thing on a page as SVG."""

    def grey(shade: float) -> str:
        return "#" + f"{round(255 * shade):02x}" * 3

    match one:
        case PrintedText(x, y, text, size, bold, centred, shade):
            style = ' font-weight="bold"' * bold + ' text-anchor="middle"' * centred
            if not centred and not _lacking(text):  # so that a wider font keeps to the layout
                style += f' textLength="{text_width(text, size, bold):g}"'
                style += ' lengthAdjust="spacingAndGlyphs"'
            place = f'x="{x:g}" y="{y:g}" font-size="{size:g}"'
            return f'<text {place} fill="{grey(shade)}"{style}>{escape(text)}</text>'
        case PrintedBox(x, y, side, radius, fill, weight):
            place = f'x="{x:g}" y="{y:g}" width="{side:g}" height="{side:g}" rx="{radius:g}"'
            edge = f'stroke="black" stroke-width="{weight:g}"'
            return f'<rect {place} fill="{grey(fill)}" {edge}/>'
        case PrintedLine(x, y, across, down, weight):
            line = f"M{x:g} {y:g}l{across:g} {down:g}"
            return f'<path d="{line}" stroke="black" stroke-width="{weight:g}"/>'
