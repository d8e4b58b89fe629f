"""Make strands/data/words.npz, the table that strands/word_table.py describes.

    python benchmarks/fit_strands_table.py PUZZLES.jsonl

It needs scipy, spacy, spacy-lookups-data, spaCy's model en_core_web_lg, and Debian's wordnet-base
and scowl. Which words are in the table, and what they mean, comes from those alone. The puzzles
only fit about a hundred weights for each of the two costs. Run fit_strands.py afterwards.
"""

import argparse
import gzip
import json
import math
import re
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from spacy.util import get_package_path
from spacy.vocab import Vocab
from strands_puzzles import split

from wordplan import load_lexicon
from wordplan.core.lexicon.lexicon import offensive_words
from wordplan.strands.word_table import COST_STEP, DATA

WORDNET, SCOWL = Path("/usr/share/wordnet"), Path("/usr/share/dict/scowl")
CLASSES = "noun", "verb", "adj", "adv"
# A frequency is the logarithm of a word's share of a text. These limits keep the table near 5 MB.
NEVER_SEEN = -21
LISTED, PLAIN_LISTED = -17, -18.5  # the least for a word of our list; and for one with no ending
STRANGER, NAME = -15.3, -17  # the least for any other word; and for one that SCOWL knows
ENDINGS = "(ed|ing|ings|ly|ness|nesses|iest|ier)$"
PHRASE_LETTERS = range(6, 18)  # no more, so that a phrase's spaces fit in 16 bits
# Our list's offensive words are marked, but names and phrases are not. These are model-labelled.
RUDE = (
    r"(anal|anus|ass|butt|cocks?|cum|gays?|jews?|pakis?|pron|put[ao]|rap(e[dsy]?|ist)|tards?)\b"
    r"|ballsack|bastard|bitch|boob|butt[hlps]|dick|f[acu]ck|f[cu]k|fa[gp]|fook|^ggers|hentai|jerkoff"
    r"|mandingo|mangina|nazi|negro|nutsack|orgasm|pedo|penis|porn|puss|queer|retard|russki|sex"
    r"|vagin|.*(?P<drawled>.)(?P=drawled){2}"
)
RUDE_LIKENESS = 0.5  # the product of two meanings, over which they are taken for the same
DIRECTIONS = 64  # of meaning, along which a cost may lean: towards foods, say
PLAIN_PENALTY, DIRECTION_PENALTY = 0.3, 300  # on the weights' squares
RARE_SAMPLE = 20  # one in so many of the words outside the table stands for them all in the fit
JOIN_COST, STRANGER_COST, PHRASE_COST = 2.5, 3, 12  # only for splitting the published spangrams


class Sources(NamedTuple):
    levels: dict[str, int]  # each word of our list, with SCOWL's level
    frequencies: dict[str, float]
    capitalised: dict[str, float]  # the share of a word's uses
    vocab: Vocab
    in_scowl: set[str]
    contractions: set[str]  # without their apostrophes
    classes: dict[str, set[str]]  # WordNet's, for each of its entries

    def frequency(self, word: str) -> float:
        return self.frequencies.get(word, NEVER_SEEN)


def scowl(*kinds: str, level: int = 95) -> set[str]:
    paths = (path for kind in kinds for path in SCOWL.glob(f"[ae][mn]*-{kind}.*"))
    texts = (path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= level)
    return {word.lower() for text in texts for word in text.split()}


def wordnet_lines(name: str) -> list[str]:
    """Read one of WordNet's files, without the licence at its head."""
    return [line for line in (WORDNET / name).read_text().splitlines() if line[0] != " "]


def sources(model: Path) -> Sources:
    packed = (files("spacy_lookups_data") / "data/en_lexeme_prob.json.gz").read_bytes()
    shares, titled = defaultdict(float), defaultdict(float)
    for word, frequency in json.loads(gzip.decompress(packed)).items():
        if re.fullmatch("[A-Za-z]+", word):
            shares[word.lower()] += math.exp(frequency)
            titled[word.lower()] += math.exp(frequency) * word.istitle()
    classes = defaultdict(set)
    for name in CLASSES:
        for line in wordnet_lines(f"index.{name}"):
            classes[line.split()[0]].add(name)
    ours = load_lexicon(offensive=True)
    return Sources(
        levels=dict(zip(ours.keys, ours.compiled.levels)),
        frequencies={word: math.log(share) for word, share in shares.items()},
        capitalised={word: titled[word] / share for word, share in shares.items()},
        vocab=Vocab().from_disk(next(model.glob("*/vocab"))),
        in_scowl=scowl("upper", "proper-names", "words"),
        contractions={word.replace("'", "") for word in scowl("contractions", level=50)},
        classes=dict(classes),
    )


def single_words(known: Sources) -> set[str]:
    """Choose the words of our list that are in use, and frequent names and newer words."""

    def is_kept(word: str) -> bool:
        frequency = known.frequency(word)
        if word in known.levels:
            is_in_use = frequency > PLAIN_LISTED or known.levels[word] <= 50
            return frequency > LISTED or (is_in_use and not re.search(ENDINGS, word))
        is_frequent = frequency > (NAME if word in known.in_scowl else STRANGER)
        return is_frequent and len(word) > 2 and known.vocab.has_vector(word)

    words = {*filter(is_kept, {*known.levels, *known.frequencies}), *known.contractions, "a", "i"}
    unmarked = words - known.levels.keys() - known.contractions
    return words - may_offend(known, unmarked - scowl("upper", level=50))


def may_offend(known: Sources, words: set[str]) -> set[str]:
    """Pick the words that contain an offensive one, or mean much the same. It errs on that side."""
    inside = re.compile("|".join([RUDE, *(word for word in offensive_words() if len(word) > 3)]))
    keys = sorted(words | offensive_words())
    meanings = meanings_of(known, keys, {*keys})
    meanings /= np.maximum(np.linalg.norm(meanings, axis=1, keepdims=True), 1e-9)
    nearest = (meanings @ meanings[[key in offensive_words() for key in keys]].T).max(1)
    rude = {key for key, near in zip(keys, nearest) if near > RUDE_LIKENESS or inside.search(key)}
    return rude & words


def phrases_of(known: Sources, words: set[str]) -> dict[str, tuple[list[str], str]]:
    """Gather WordNet's phrases, their plurals and the model's hyphenated words, each by kind."""
    found = [
        (text, "hyphenated")
        for text in known.vocab.strings
        if "-" in text and known.vocab.has_vector(text)
    ]
    found += [
        (f"{text}s", "plural")
        for text, of in known.classes.items()
        if "noun" in of and len(text) < 16
    ]
    found += [(text, "wordnet") for text in known.classes]
    phrases = {}
    clean = {word for word in words - offensive_words() if not re.match(RUDE, word)}
    for text, kind in found:
        key = "".join(parts := re.split("[_-]", text.replace("'", "")))
        if (
            parts[1:]
            and clean.issuperset(parts)
            and len(key) in PHRASE_LETTERS
            and key not in words
        ):
            phrases[key] = parts, kind
    return phrases


def meanings_of(known: Sources, keys: list[str], words: set[str]) -> np.ndarray:
    """Give each word its vector, less what all have in common. Any other key gets zeros."""
    has = np.array([key in words and known.vocab.has_vector(key) for key in keys])
    vectors = np.array([known.vocab.get_vector(key) for key, x in zip(keys, has) if x])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    meanings = np.zeros((len(keys), vectors.shape[1]), np.float32)
    meanings[has] = vectors - vectors.mean(0)
    return meanings


def traits_of(key: str, known: Sources, words: set[str], phrases: dict) -> list[float]:
    """Measure what a key's costs may depend on, beside its meaning."""
    parts, kind = phrases.get(key, ([], ""))
    classes, frequency = known.classes.get(key, ()), known.frequency(key) - NEVER_SEEN
    of_a_word = [
        *(max(frequency - knee, 0) / 3 for knee in (0, 3, 6, 9, 12, 14)),
        *(known.levels.get(key, 99) <= level for level in (10, 20, 35, 40, 50, 60, 70)),
        key not in known.levels,
        key not in known.levels and key in known.in_scowl,
        key in known.contractions,
        known.capitalised.get(key, 0),
        *(name in classes for name in CLASSES),
        not classes,
        not classes and key.endswith("s") and "noun" in known.classes.get(key[:-1], ()),
        *map(key.endswith, ("s", "ed", "ing", "ly", "er")),
    ]
    return [
        *(of_a_word if key in words else [0] * len(of_a_word)),
        not parts and key not in words,
        *(kind == name for name in ("wordnet", "plural", "hyphenated")),
        (min(map(known.frequency, parts)) + 12) / 3 if parts else 0,
        len(parts) > 2,
        *(min(len(key), 13) == letters for letters in range(1, 14)),
    ]


def fitted_costs(traits: np.ndarray, stands_for: np.ndarray, seen: list[int]) -> np.ndarray:
    """Fit costs that are weighted sums of traits, so that the `seen` rows are likeliest.

    Each row `stands_for` so many words, and 0 keeps it out of the draw.
    """
    penalties = np.full(traits.shape[1], PLAIN_PENALTY)
    penalties[-DIRECTIONS:] = DIRECTION_PENALTY
    observed = traits[seen].sum(0, dtype=float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        powers = stands_for * np.exp(traits @ weights.astype(np.float32), dtype=float)
        expected = len(seen) * (powers / powers.sum()).astype(np.float32) @ traits
        value = len(seen) * np.log(powers.sum()) - observed @ weights + penalties @ weights**2 / 2
        return value, expected - observed + penalties * weights

    start = np.zeros(traits.shape[1])
    scores = traits @ minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x
    return np.log(stands_for @ np.exp(scores)) - scores


def costs_of(
    known: Sources,
    keys: list[str],
    words: set[str],
    phrases: dict,
    meanings: np.ndarray,
    puzzles: list,
) -> dict:
    """Fit both costs of every key, and last those of a word that the table lacks."""

    @cache
    def parted(text: str) -> tuple[float, tuple[str, ...]]:
        """Split a published spangram into its most frequent words."""
        ways = [(0.0, ())] if not text else []
        for part in (text[:n] for n in range(1, len(text) + 1)):
            if part in words or part in phrases:
                is_stranger = (
                    part not in known.levels and part not in known.contractions and part[1:]
                )
                own = (
                    PHRASE_COST
                    if part in phrases
                    else STRANGER_COST * bool(is_stranger) - known.frequency(part)
                )
                cost, rest = parted(text[len(part) :])
                ways.append((cost + own + JOIN_COST, (part, *rest)))
        return min(ways, default=(math.inf, ()))

    rare = sorted(known.levels.keys() - {*keys})[::RARE_SAMPLE]
    rows = {key: row for row, key in enumerate(keys + rare)}
    directions = np.linalg.eigh(meanings.T @ meanings)[1][:, -DIRECTIONS:]
    along = np.pad(meanings @ directions, ((0, len(rare)), (0, 0)))
    along /= along[along.any(1)].std(0).mean()
    traits = np.hstack(
        [np.array([traits_of(key, known, words, phrases) for key in rows], np.float32), along]
    )
    stands_for = np.array([1] * len(keys) + [RARE_SAMPLE] * len(rare))
    is_long = np.array([len(key) > 3 for key in rows])
    examples = {
        "word_costs": ([word for x in puzzles for word in x["words"]], stands_for * is_long),
        "part_costs": ([part for x in puzzles for part in parted(x["spangram"])[1]], stands_for),
    }
    table = {}
    for name, (seen, drawn) in examples.items():
        costs = fitted_costs(traits, drawn, [rows[word] for word in seen if word in rows])
        costs = np.append(costs[: len(keys)], np.median(costs[len(keys) :]))
        table[name] = np.clip(np.round(costs / COST_STEP), 1, 255).astype(np.uint8)
    return table


def usage_of(keys: list[str], phrases: dict) -> dict:
    """Count words, pairs and the ends of clauses in WordNet's definitions and examples."""
    uses, endings, pairs = Counter(), Counter(), Counter()
    for line in (line for name in CLASSES for line in wordnet_lines(f"data.{name}")):
        for clause in re.split('[;,"()]', line.partition("|")[2].lower().replace("'", "")):
            uses.update(words := re.findall("[a-z]+", clause))
            endings.update(words[-1:])
            pairs.update(pairwise(words))
    for parts, _ in phrases.values():
        pairs.update(dict.fromkeys(pairwise(parts), 2))  # twice, since a pair seen once is dropped
    rows = {key: row for row, key in enumerate(keys)}
    numbered = sorted(
        (rows[a] * len(keys) + rows[b], seen)
        for (a, b), seen in pairs.items()
        if seen > 1 and a in rows and b in rows
    )
    numbers, seen = np.array(numbered, np.int64).T
    return {
        "uses": np.array([uses[key] for key in keys], np.uint32),
        "endings": np.array([endings[key] for key in keys], np.uint32),
        "pair_gaps": np.diff(numbers, prepend=0),  # which compress far better than the numbers
        "pair_uses": seen.astype(np.uint32),
    }


def spaces_in(parts: list[str]) -> int:
    return sum(1 << len("".join(parts[:n])) - 1 for n in range(1, len(parts)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    puzzles, _ = split(parser.parse_args().puzzles)
    known = sources(get_package_path("en_core_web_lg"))
    words = single_words(known)
    phrases = phrases_of(known, words)
    keys = sorted(words | phrases.keys())
    meanings = meanings_of(known, keys, words)
    np.savez_compressed(
        DATA / "words.npz",
        keys=np.frombuffer("\n".join(keys).encode(), np.uint8),
        spaces=np.array([spaces_in(phrases.get(key, ([],))[0]) for key in keys], np.uint16),
        signs=np.packbits(meanings > 0, axis=1),
        **costs_of(known, keys, words, phrases, meanings, puzzles),
        **usage_of(keys, phrases),
    )
    listed = len(words & known.levels.keys())
    print(f"{listed:,} words of our list, {len(words) - listed:,} others, {len(phrases):,} phrases")


if __name__ == "__main__":
    main()
