"""Learning a look from a screenshot whose board is known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np
from PIL import Image

from wordplan.alphabear.cells import Ice, Mark, Tile
from wordplan.alphabear.notation import format_cell, parse_tile
from wordplan.alphabear.position import Position
from wordplan.candidates.usages import Array
from wordplan.support.errors import InputError
from wordplan.support.files import MAX_PICTURE_BYTES, read_bytes
from wordplan.vision.blobs import blobs
from wordplan.vision.fitting import FITTED, fitted_lettering
from wordplan.vision.grid import (
    COARSE_PIXELS,
    LEAST_FACE,
    Grid,
    Spot,
    alike,
    fitted,
    grids,
    is_written_on,
    spot_of,
)
from wordplan.vision.lettering import ink_of
from wordplan.vision.looks import INK, Face, Look, Sample, keep_looks, known_looks, taught_looks
from wordplan.vision.pictures import Colour, apart, open_picture, reduced
from wordplan.vision.reading import patch_of
from wordplan.vision.tiles import SAME_FACE, face_colour, face_mask, read_tiles, tile_pixels

SAMPLES_A_KIND = 12
TILES_A_LETTER = 3
MOST_TILES = 120


def learn(source: bytes | str | Path, board: Position) -> str:
    """Keep what this screenshot shows of its game's look, in the user's folder. Names the look."""
    picture = open_picture(
        source if isinstance(source, bytes) else read_bytes(source, MAX_PICTURE_BYTES)
    )
    if board.width is None or len(board.tiles) < 2:
        raise InputError(
            "to teach a look, give the whole board in rows, with two or more open tiles"
        )
    looks = known_looks()
    look, grid = _recognised(picture, board, looks) or _new_look(picture, board, looks)
    look = _taught(look, picture, grid, board)
    keep_looks([*(other for other in taught_looks() if other.name != look.name), look])
    return look.name


def _recognised(
    picture: Image.Image, board: Position, looks: Sequence[Look]
) -> tuple[Look, Grid] | None:
    """A look that finds the tiles where the board has them."""
    for look in looks:
        for grid, spots in grids(picture, look):
            if placed := _aligned(grid, spots, board, share=0.5):
                # Another game may have a face of the same colour, but hardly the same letters.
                read = read_tiles(
                    [tile_pixels(picture, placed, board.at(x)) for x in board.places], look
                )
                if (
                    fmean(
                        found.tile.letters == tile.letters for found, tile in zip(read, board.tiles)
                    )
                    >= 0.5
                ):
                    return look, placed
    return None


def _aligned(grid: Grid, spots: Sequence[Spot], board: Position, share: float) -> Grid | None:
    """The grid from the board's first cell, if at least a share of the tiles lie on spots."""
    found = set(filter(None, map(grid.cell_of, spots)))
    votes: Counter[tuple[int, int]] = Counter()
    tiles: Counter[tuple[int, int]] = Counter()
    for (row, column), (place, cell) in product(found, enumerate(board.cells)):
        first = row - board.at(place)[0], column - board.at(place)[1]
        votes[first] += 3 if isinstance(cell, Tile) else cell is not Mark.VOID
        tiles[first] += isinstance(cell, Tile)
    (best, most), (_, second), *_ = *votes.most_common(2), ((0, 0), 0), ((0, 0), 0)
    return grid.moved(*best) if most > second and tiles[best] >= share * len(board.tiles) else None


def _new_look(picture: Image.Image, board: Position, looks: Sequence[Look]) -> tuple[Look, Grid]:
    names = {look.name for look in looks}
    name = next(name for n in range(1, 99) if (name := f"look {n}") not in names)
    for sharpness in (22, 12, 40):
        for spots in islice(alike(_flat_spots(picture, sharpness)), 4):
            for across, squareness in _pitches(spots):
                if grid := _aligned(fitted(spots, across, squareness), spots, board, share=0.7):
                    width, height = np.median([spot[2:] for spot in spots], axis=0).tolist()
                    size = min(width / grid.across + 0.02, 1), min(height / grid.down + 0.02, 1)
                    return Look(name, (), size, squareness, 0, (), (), ()), grid
    raise InputError("the picture has no tiles laid out like that board's; check its rows")


def _flat_spots(picture: Image.Image, sharpness: int) -> list[Spot]:
    """Knowing no colour: the squarish patches with no edge in them, and something written on."""
    small, factor = reduced(picture, COARSE_PIXELS)
    pixels = np.asarray(small, np.float32)
    steps = (apart(np.roll(pixels, 1, axis), np.roll(pixels, -1, axis)) for axis in (0, 1))
    found = blobs((np.maximum(*steps) < sharpness).astype(np.int8), LEAST_FACE)
    return [
        spot_of(b, factor) for b in found if is_written_on(b) and 0.6 < b.height / b.width < 1.6
    ]


def _pitches(spots: Sequence[Spot]) -> Iterator[tuple[float, float]]:
    """(across, squareness): from the nearest neighbours each way, or failing that from the size."""
    places, size = np.array([spot[:2] for spot in spots]), np.median([s[2:] for s in spots], axis=0)
    gaps, steps = np.abs(places[:, None] - places).reshape(-1, 2), []
    for axis in (0, 1):
        near = gaps[(gaps[:, axis] > 0.95 * size[axis]) & (gaps[:, axis] < 1.7 * size[axis]), axis]
        steps.append(float(near.mean()) if len(near) else 0.0)
    if all(steps):
        yield steps[0], 1.0 if abs(steps[1] / steps[0] - 1) < 0.012 else steps[1] / steps[0]
    yield max(steps) or size[0] / 0.87, 1.0


def _taught(look: Look, picture: Image.Image, grid: Grid, board: Position) -> Look:
    known = look.tiles
    faces, tiles, cells = list(look.faces), list(look.tiles), list(look.cells)
    for place, cell in enumerate(board.cells):
        if isinstance(cell, Tile):
            pixels = tile_pixels(picture, grid, board.at(place))
            face = _face(pixels, look, cell)
            faces = _with_face(faces, face)
            ink = ink_of(pixels, face.colour, face.ink) * face_mask(look)
            tiles.append(
                Sample(format_cell(Tile(*cell[:2])), (255 * ink).astype(np.uint8).tobytes())
            )
        elif cell is not Mark.CLEARED or not look.exact_font:
            patch = patch_of(picture, grid, look, board.at(place))
            cells = _with_cell(cells, Sample(format_cell(cell), patch.astype(np.uint8).tobytes()))
    look = msgspec.structs.replace(
        look, faces=tuple(faces), tiles=_newest(tiles), cells=tuple(cells)
    )
    if look.exact_font:
        return look
    backgrounds = dict.fromkeys((*look.backgrounds, *_backgrounds(look, picture, grid, board)))
    fitted_on = len({parse_tile(sample.cell).letters for sample in known})
    letters, timers = (
        fitted_lettering(look.tiles) if fitted_on < FITTED else (look.letters, look.timers)
    )
    return msgspec.structs.replace(
        look, backgrounds=tuple(backgrounds)[-24:], letters=letters, timers=timers
    )


def _face(pixels: Array, look: Look, tile: Tile) -> Face:
    """The ink is the colour, of those near the middle, that is furthest from the face's."""
    colour = face_colour(pixels, look)
    middle = pixels[INK // 4 : -INK // 4, INK // 4 : -INK // 4].reshape(-1, 3)
    gaps = np.linalg.norm(middle - colour, axis=1)
    ink = np.median(middle[gaps >= np.quantile(gaps, 0.94)], axis=0)
    return Face(_whole(colour), _whole(ink), isinstance(tile, Ice))


def _whole(colour: Array) -> Colour:
    red, green, blue = (round(x) for x in colour.tolist())
    return red, green, blue


def _with_face(faces: list[Face], new: Face) -> list[Face]:
    """A face of a known colour changes nothing, unless it shows that we had the ice wrong."""
    near = [face for face in faces if apart(np.array(face.colour), new.colour) < SAME_FACE / 2]
    if any(face.iced == new.iced for face in near):
        return faces
    return [*(face for face in faces if face not in near), new][-40:]


def _with_cell(cells: list[Sample], new: Sample) -> list[Sample]:
    """The newest word on a picture stands, and a kind keeps its latest few."""

    def same(old: Sample) -> bool:
        one, other = (np.frombuffer(x.pixels, np.uint8).astype(int) for x in (old, new))
        return bool(np.abs(one - other).max() < 14)

    kept = [old for old in cells if not same(old)]
    kind = [old for old in kept if old.cell == new.cell]
    return [*(old for old in kept if old not in kind[1 : -SAMPLES_A_KIND + 1]), new]


def _newest(tiles: list[Sample]) -> tuple[Sample, ...]:
    """The latest few of each letter and of each timer; a tile taught twice keeps its last name."""
    kept, counts, seen = [], Counter[object](), set[bytes]()
    for sample in reversed(tiles):
        letters, timer, _ = parse_tile(sample.cell)
        if sample.pixels not in seen and min(counts[letters], counts[timer]) < TILES_A_LETTER:
            counts.update((letters, timer))
            kept.append(sample)
        seen.add(sample.pixels)
    return tuple(reversed(kept[:MOST_TILES]))


def _backgrounds(look: Look, picture: Image.Image, grid: Grid, board: Position) -> Iterator[Colour]:
    """The colours that cover the ring of cells around the board, the commonest first."""
    assert board.width
    rows, columns = len(board.cells) // board.width, board.width
    ring = set(product(range(-1, rows + 1), range(-1, columns + 1))) - set(
        product(range(rows), range(columns))
    )
    pixels = np.concatenate(
        [patch_of(picture, grid, look, cell).reshape(-1, 3) for cell in sorted(ring)]
    )
    pixels = pixels[pixels.any(axis=1)] if pixels.any() else pixels  # black is beyond the picture
    least = len(pixels) / 50
    for colour in look.backgrounds:
        pixels = pixels[apart(pixels, colour) > 8]
    while len(pixels) > least:
        bins, counts = np.unique(pixels // 12, axis=0, return_counts=True)
        colour = _whole(
            np.median(pixels[(pixels // 12 == bins[counts.argmax()]).all(axis=1)], axis=0)
        )
        if (near := apart(pixels, colour) <= 12).sum() < least:
            return
        yield colour
        pixels = pixels[~near]
