"""Made-up Strands boards, and a brute force that shares no code with the solvers."""

import random
from itertools import pairwise, product


def touching(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def crossed(*paths):
    steps = {frozenset(step) for path in paths for step in pairwise(path)}
    return any(
        a[0] != b[0] and a[1] != b[1] and frozenset([(a[0], b[1]), (b[0], a[1])]) in steps
        for a, b in steps
    )


def spanning(path, height, width):
    rows, columns = zip(*path)
    return max(rows) - min(rows) == height - 1 or max(columns) - min(columns) == width - 1


def laid(spangram, words, height=8, width=6, seed=0):
    """Lay words end to end along a random path through every cell, and give the rows."""
    rng = random.Random(seed)
    path = [(y, x if y % 2 else width - 1 - x) for y in range(height) for x in range(width)]
    for turn in range(10**5):
        path.reverse()
        at = rng.choice([n for n, cell in enumerate(path) if touching(cell, path[0])])
        if not crossed(bent := path[at - 1 :: -1] + path[at:]):
            path = bent
        order = rng.sample([spangram, *words], len(words) + 1)
        start = len("".join(order[: order.index(spangram)]))
        if turn > 5 * len(path) and spanning(path[start:][: len(spangram)], height, width):
            letters = dict(zip(path, "".join(order), strict=True))
            return ["".join(letters[y, x] for x in range(width)) for y in range(height)]
    raise AssertionError("the spangram is too short")


def every_answer(rows, words, found=(), max_parts=5):
    """List each (spangram, theme words) that covers a small board. `found` are more theme words."""
    cells = set(product(range(len(rows)), range(len(rows[0]))))

    def paths(word, free, path=()):
        if len(path) == len(word):
            yield path
            return
        for y, x in free.difference(path):
            if rows[y][x] == word[len(path)] and (not path or touching(path[-1], (y, x))):
                yield from paths(word, free, (*path, (y, x)))

    def spangrams(text, path, parts):
        if path and spanning(path, len(rows), len(rows[0])):
            yield text, path
        for word in words if parts < max_parts else ():
            for more in paths(word, cells.difference(path)):
                if not path or touching(path[-1], more[0]):
                    yield from spangrams(text + word, path + more, parts + 1)

    def rests(free, unused, taken):
        if not free and not crossed(*taken):
            yield frozenset()
        for word in unused if free else ():
            for path in (path for path in paths(word, free) if min(free) in path):
                for rest in rests(free.difference(path), unused - {word}, [*taken, path]):
                    yield rest | {word}

    long = {word for word in (*words, *found) if len(word) >= 4}
    return {
        (text, rest)
        for text, path in spangrams("", (), 0)
        for rest in rests(cells.difference(path), long - {text}, [path])
    }
