"""Odds: the chances of the texts that a strip may show, and arithmetic on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase

import numpy as np

from wordplan.core.arrays import Array

Odds = dict[str, float]  # each text's chance, the likeliest first

ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßĂĄĆČĎĘĚĞİŁŃŇŐŒŘŚŞŠȚŤŮŰŹŻŽ"
GREEK, CYRILLIC, HEBREW = "ΓΔΘΛΞΠΣΦΨΩ", "БДЖИЙЛУЦЧШЩЪЫЬЭЮЯЄ", "אבגדהוזחטיכלמנסעפצקרשת"
SMALL = "abdefghijklmnpqrtuy"
# The shapes that the network tells apart, in the order of its outputs. Characters that look the
# same share one. The first is the gap before, between and after characters.
SHAPES = f" {ascii_uppercase}{ACCENTED}{GREEK}{CYRILLIC}{HEBREW}{SMALL}123456789-/!?"

LIKELY = 0.5  # a text with a greater chance is taken as read
BEAM, NEGLIGIBLE = 20, 0.002  # the search follows so many texts, and no shape with a smaller chance


def likely_texts(chances: Array) -> Odds:
    """Turn the chance of each shape in each column of a strip into odds, by a beam search.

    One shape in neighbouring columns is one character, unless a gap parts them.
    """
    beam = {("", " "): 1.0}  # by the text so far, and the last column's shape
    for column in chances:
        shapes = [(SHAPES[n], float(column[n])) for n in np.flatnonzero(column > NEGLIGIBLE)]
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for shape, chance in shapes:
                longer[text if shape in (" ", last) else text + shape, shape] += so_far * chance
        beam = dict(sorted(longer.items(), key=lambda item: -item[1])[:BEAM])
    return summed((text, chance) for (text, _), chance in beam.items())


def summed(chances: Iterable[tuple[str, float]]) -> Odds:
    """Add up the chances of equal texts."""
    totals: Odds = defaultdict(float)
    for text, chance in chances:
        totals[text] += chance
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def averaged(several: Sequence[Odds]) -> Odds:
    """Average several readings of the same writing."""
    return summed((text, x / len(several)) for odds in several for text, x in odds.items())


def renamed(odds: Odds, meaning: Callable[[str], str | None]) -> Odds:
    """Give the odds of what the texts mean, without those that mean nothing."""
    return summed((new, chance) for text, chance in odds.items() if (new := meaning(text)))


def best(odds: Odds) -> tuple[str, float]:
    """Give the likeliest text and its chance, or an empty text if there is none."""
    return next(iter(odds.items()), ("", 0.0))
