"""Make random levels and teams of every kind, for fitting and tuning. None is the game's own."""

import math
import random
from itertools import product

from wordplan import Bear
from wordplan.alphabear.midgame.levels import Level, level_from_json
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.alphabear.rules.position import STANDARD_SUPPLY

SIZES = [(7, 7), (7, 7), (9, 9), (7, 9), (5, 9), (6, 9), (6, 7), (9, 7), (5, 7), (8, 8), (6, 5)]
# The cells of a kind: their notation, the chance that a level has them, and the most of them.
SCATTERED = [
    (["*"], 0.45, 12),
    (["?1"], 0.3, 14),
    (["?sun", "?moon"], 0.2, 18),
    (["?egg"], 0.17, 8),
    (["?dice"], 0.12, 10),
    (["?megaphone"], 0.18, 5),
    (["?bulb"], 0.16, 4),
    (["@"], 0.3, 4),
]
SCORING = [
    [f"{n} letters +{bonus}" for n in (4, 5, 6, 6, 6) for bonus in (n + 1, 2 * n, 4 * n)],
    ["2 letters +10", "3 letters +6", "7 letters +30", "6+ letters +15", "7+ letters x2", "+5"],
    [f"has j/qu/x/z x{times}" for times in (2, 3)] * 2 + ["has k/v/w x2", "has y +10"],
    ["ends ed +10", "ends s +5", "ends ing +20", "ends y +12", "starts r +10", "starts s x2"],
    ["doubled letter +10", "has 3 e +15", "due shave +5", "+3 per e", "+10 per b", "ends er +8"],
]


def random_level(seed: object, plain: bool = False) -> Level:
    """Draw a level. A `plain` one has no cell with a rule of its own, no ice and no time limit."""
    rng = random.Random(f"level {seed}")
    rows, columns = rng.choice(SIZES)
    cells = dict.fromkeys(product(range(rows), range(columns)), "?")

    def around(centre: tuple[int, int], count: int) -> list[tuple[int, int]]:
        """List the plain cells nearest to one, in a blob or a band."""
        stretch = rng.choice([1, 1, 4, 0.25])
        plain = [at for at, cell in cells.items() if cell == "?"]
        plain.sort(key=lambda at: stretch * (at[0] - centre[0]) ** 2 + (at[1] - centre[1]) ** 2)
        return plain[:count]

    def somewhere() -> tuple[int, int]:
        return rng.choice(list(cells))

    cells[start := somewhere()] = "@"
    timers = rng.choice([[4], [4], [4], [3], [10], [4, 10], [3, 10], [2, 4, 10]])
    cells |= {at: f"+{rng.choice(timers)}" for at in around(start, rng.randint(5, 10))}
    far = max(somewhere(), somewhere(), key=lambda at: math.dist(at, start))
    if rng.random() < 0.38 and not plain:
        beside = [at for at in around(start, 99) if math.dist(at, start) > 1.5]
        cells[rng.choice(beside[: len(beside) * 2 // 3])] = "?key"
        cells |= dict.fromkeys(around(far, rng.randint(4, len(cells) // 4)), "?lock")
    if rng.random() < 0.2 and not plain:
        lag = rng.randint(3, 7)
        for at in around(somewhere(), rng.randint(4, len(cells) // 3)):
            cells[at] = f"~+{lag + abs(at[0] - start[0]) + abs(at[1] - start[1]) // 2}"
    for names, chance, most in SCATTERED:
        if rng.random() < chance and not (plain and names[0][-1].isalpha()):
            count = rng.randint(1, most)
            spots = around(somewhere(), rng.choice([count, 99]))
            cells |= {at: rng.choice(names) for at in rng.sample(spots, min(count, len(spots)))}
    board = [" ".join(cells[row, column] for column in range(columns)) for row in range(rows)]
    timed = {"seconds": rng.choice([60, 90, 120])} if rng.random() < 0.2 and not plain else {}
    return level_from_json({"board": board, "new_timer": rng.choice([3] * 7 + [4]), **timed})


def random_team(seed: object) -> tuple[Bear, ...]:
    """Draw up to three bears. Two teams in five have only bears that score on words."""
    rng = random.Random(f"team {seed}")
    makers = [_scoring] if rng.random() < 0.4 else [_scoring] * 2 + [_acting] * 5 + [_dealing] * 3
    return parse_bears([rng.choice(makers)(rng) for _ in range(rng.choice([1, 2, 3, 3, 3, 3]))])


def scoring_team(seed: object) -> tuple[Bear, ...]:
    """Draw three bears that score on words, each in another way."""
    rng = random.Random(f"scoring team {seed}")
    return parse_bears([rng.choice(sort) for sort in rng.sample(SCORING, 3)])


def _scoring(rng: random.Random) -> str:
    """Draw a bear that scores on words, from a short list, as each is slow to index."""
    return rng.choice(rng.choice(SCORING))


def _acting(rng: random.Random) -> str:
    reach = rng.choice(["tile", "row", "column", "cross"] * 3 + ["all", "due"])
    amount = rng.choice({"tile": [1, 2, 10, 15], "all": [1]}.get(reach, [1, 2, 3, 5]))
    action = rng.choice(
        [
            *[f"add {amount} {reach}"] * 4,
            *(f"{does} {reach}" for does in ("double", "stop", "score", "reroll")),
            *[f"summon {rng.choice(['er', 'ing', 'es', 'ly', 'ed', 'ful', 'un', 'ist'])}"] * 2,
            f"summon {3 * rng.choice('zjxes')} +{rng.choice([1, 5, 7])}",
            *("swap", "copy", "break", "reveal", "reroll all from aeinorst"),
        ]
    )
    return action + rng.choice(["", "", "", ", 2 uses", ", 3 uses", ", wait 3", ", wait 5"])


def _dealing(rng: random.Random) -> str | dict:
    letters = rng.sample([*STANDARD_SUPPLY], rng.choice([1, 1, 3, 4, 5]))
    letters = rng.choice([letters] * 4 + [[*"aeiou"], ["j", "qu", "x", "z", "v"]])
    extra = rng.randint(2, 8) if len(letters) == 1 else rng.randint(1, 3)
    return rng.choice(
        [
            *[{"extends": dict.fromkeys(letters, extra)}] * 4,
            {"extends": dict.fromkeys(STANDARD_SUPPLY, 1)} if rng.random() < 0.3 else "10%",
            {"freezes": letters},
            *({"supply": dict.fromkeys(letters[:3], factor)} for factor in (0, 1.5)),
            {"places": {rng.choice(["star", "sun", "egg", "megaphone"]): rng.randint(1, 3)}},
        ]
    )
