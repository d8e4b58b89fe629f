"""The open fonts that letters are drawn in: `npm install` in this folder fetches them."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).with_name("node_modules") / "@fontsource"
CAPITAL = 48  # the height of a glyph's capital, in pixels

# Plain faces like those of phones and dice. They are drawn more often.
COMMON = """arimo inter roboto open-sans noto-sans source-sans-3 montserrat nunito lato rubik
    fira-sans poppins mulish heebo"""
OTHERS = """alfa-slab-one anton archivo arvo asap baloo-2 balsamiq-sans bangers barlow bebas-neue
    bitter bree-serif cabin carter-one changa-one chewy coiny comfortaa comic-neue courier-prime
    dejavu-sans dosis eb-garamond exo-2 fredoka grandstander ibm-plex-mono itim jost
    josefin-sans kanit lexend libre-baskerville libre-franklin lilita-one lora luckiest-guy
    merriweather noto-serif oswald overpass patrick-hand play playfair-display pt-sans quicksand
    raleway roboto-condensed roboto-mono rokkitt russo-one signika sniglet special-elite
    tinos titan-one titillium-web ubuntu varela-round zilla-slab"""
FITTED = (*COMMON.split(), *OTHERS.split())
# Never fitted on. The benchmark draws its boards in these.
HELD_OUT = """acme aleo bubblegum-sans carlito catamaran chivo domine figtree gelasio golos-text
    jetbrains-mono manrope maven-pro outfit patua-one paytone-one pt-serif public-sans
    righteous work-sans""".split()  # noqa: SIM905
SUBSETS = "latin", "latin-ext", "cyrillic", "greek", "hebrew"

Face = tuple[str, int]  # a family and a weight


@cache
def weights(family: str) -> list[int]:
    files = FOLDER / family / "files"
    return [w for w in range(300, 1000, 100) if _file(files, family, "latin", w).exists()]


def font_file(face: Face, subset: str = "latin") -> Path:
    return _file(FOLDER / face[0] / "files", face[0], subset, face[1])


def _file(folder: Path, family: str, subset: str, weight: int) -> Path:
    return folder / f"{family}-{subset}-{weight}-normal.woff"


@cache
def _fonts(face: Face) -> list[ImageFont.FreeTypeFont]:
    size = 100 * CAPITAL / -ImageFont.truetype(font_file(face), 100).getbbox("H", anchor="ls")[1]
    files = filter(Path.exists, (font_file(face, subset) for subset in SUBSETS))
    return [ImageFont.truetype(x, size, layout_engine=ImageFont.Layout.BASIC) for x in files]


@cache
def glyph(face: Face, character: str) -> tuple[Image.Image, int] | None:
    """Give a character's ink and the height of its top over the baseline, if the face has it."""
    for font in _fonts(face):
        if (ink := _ink(font, character)) != _missing(font) and (box := ink.getbbox()):
            return ink.crop(box), 80 - box[1]
    return None


@cache
def _missing(font: ImageFont.FreeTypeFont) -> Image.Image:
    return _ink(font, "\u4e00")


def _ink(font: ImageFont.FreeTypeFont, character: str) -> Image.Image:
    ImageDraw.Draw(ink := Image.new("L", (120, 110))).text((20, 80), character, 255, font, "ls")
    return ink


@cache
def icons() -> list[Image.Image]:
    """Draw the pictures on buttons, which must not be taken for letters."""
    font = ImageFont.truetype(font_file(("material-icons", 400)), 56)
    inks = (_ink(font, chr(code)) for code in range(0xE000, 0xEB50, 2))
    return [ink.crop(box) for ink in inks if ink != _missing(font) and (box := ink.getbbox())]
