"""Side constraints, counts, and puzzles made to order."""

import json
import random
from statistics import median

from bench_endgames import fresh
from measure import WORDPLAN, batch, count, header, known, known_words, row, run

from wordplan import load_lexicon, parse_position
from wordplan.alphabear.endgame.problem.endgame import Endgame


def constraints() -> list[int | None]:
    """A required word is drawn from those of up to six letters that the tiles spell."""
    header("25 tiles, `--optimal`", "Proved in 10 s", "Median", "Slowest")
    positions, lexicon = [case["position"] for case in known("endgames", 25)], load_lexicon()
    asked = {"no side constraint": [()] * 10, "`--no-repeats`": [("--no-repeats",)] * 10}
    asked |= {"`--min-length 5`": [("--min-length", 5)] * 10, "`--require`": []}
    for seed, position in enumerate(positions):
        words = (
            lexicon.keys[n] for n in Endgame(parse_position(position), lexicon).candidates.words
        )
        word = random.Random(seed).choice([word for word in words if len(word) <= 6])
        asked["`--require`"].append(("--require", word))
    scores = []
    for name, options in asked.items():
        runs = [batch([x], "--optimal", "--time-limit", 10, *y) for x, y in zip(positions, options)]
        answers, seconds = [x.answers[0] for x in runs], [x.seconds[0] for x in runs]
        proved = ["proved_by" in answer for answer in answers]
        row(name, count(proved), f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")
        scores += [answer["score"] for answer in answers]
    _required_words()
    _on_a_large_position()
    return scores


def _required_words() -> None:
    header("40 or 60 tiles", "Proved in 3 s", "Median", "Slowest")
    cases, asked = known("required-words"), ("--time-limit", 3, "-d", known_words())
    runs = [batch([x["position"]], *asked, "--require", x["require"]) for x in cases]
    seconds, proved = [x.seconds[0] for x in runs], ["proved_by" in x.answers[0] for x in runs]
    row("`--require`", count(proved), f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")


def _on_a_large_position() -> None:
    positions, asked = fresh(250, 50, 4), ("--allow-stones", "--time-limit", 2)
    free = batch(positions, *asked).answers
    header("250 tiles, 2 s", "Least share of the score with no constraint")
    for option in "--no-repeats", "--require tea", "--min-length 8":
        held = batch(positions, *asked, *option.split()).answers
        row(f"`{option}`", f"{min(x['score'] / y['score'] for x, y in zip(held, free)):.1%}")


def puzzles() -> list[str]:
    def endgames(tiles: int, difficulty: str) -> list[tuple]:
        return [("endgame", "--tiles", tiles, "--difficulty", difficulty)] * 10

    sets = {f"15 tiles, {x}": endgames(15, x) for x in ("easy", "medium", "hard")}
    sets["30 tiles, medium"] = endgames(30, "medium")
    sets["the known grids, three seeds each"] = [
        ("grid", case["size"], *case["words"]) for case in known("grid-words") * 3
    ]
    header("Whole process", "Made", "With a trap", "Median", "Slowest")
    outputs = []
    for name, commands in sets.items():
        runs = [run(*WORDPLAN, "puzzle", *x, "--seed", n, "--json") for n, x in enumerate(commands)]
        made, seconds = [json.loads(x.out) for x in runs], [x.seconds for x in runs]
        row(
            name,
            count([bool(one.get("solution") or one["board"]) for one in made]),
            sum(bool(one.get("trap")) for one in made) or "",
            f"{median(seconds):.2f} s",
            f"{max(seconds):.2f} s",
        )
        outputs += [x.out for x in runs]
    return outputs


def sizes() -> None:
    """Each set of words is drawn afresh from the everyday ones, and no size is given."""
    everyday, rng = sorted(load_lexicon("everyday")), random.Random(33)
    header("Words", "Made", "Sizes", "With a sensitive word", "Slowest")
    for name, number, lengths, options in (
        ("6 of 4 to 8 letters, `--rules squaredle`", 6, range(4, 9), ("--rules", "squaredle")),
        ("12 of 5 to 9 letters", 12, range(5, 10), ()),
        ("20 of 3 to 10 letters", 20, range(3, 11), ()),
        ("20 of 10 letters", 20, [10], ()),
    ):
        words = [word for word in everyday if len(word) in lengths]
        asked = [(*rng.sample(words, number), *options, "--seed", n) for n in range(4)]
        runs = [run(*WORDPLAN, "puzzle", "grid", *x, "--json") for x in asked]
        made = [json.loads(x.out) for x in runs]
        found = sorted((len(x["board"]), len(x["board"][0])) for x in made if x["board"])
        row(
            name,
            count([bool(one["board"]) for one in made]),
            ", ".join(f"{height}x{width}" for height, width in found),
            sum("sensitive" in one for one in made),
            f"{max(x.seconds for x in runs):.1f} s",
        )
