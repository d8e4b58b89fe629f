"""Judging the words that a player says they found, and saying why any does not count.

A *claim* is one such word. Its *key* is the form in which the word list compares it.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import faces_of
from wordplan.boggle.solving.words import find_words
from wordplan.core.candidates.grid_paths import prefixes
from wordplan.core.errors import InputError
from wordplan.core.languages import speaking
from wordplan.core.letters import is_letters, lower, upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.rows.notation import WILDCARD

MAX_CLAIMS = 20_000  # from one player; more are refused
LONGEST_CLAIM = 100  # letters; no list has a longer word that a person would type

# The refusals that come from the word list, and that a table of players may overrule.
STRUCK = "on the list of rejected words"
UNLISTED = "not in the word list"
NOT_AMERICAN = "not among the North American words that this game takes"
BY_THE_LIST = (STRUCK, UNLISTED, NOT_AMERICAN)


class WordClaim(NamedTuple):
    """A player's word, once it has been judged."""

    word: str
    score: int = 0
    refusal: str = ""  # why it does not count; empty if it does


def refusals_json(refused: Iterable[WordClaim]) -> list[dict[str, str]]:
    """Give the JSON of claims that were refused."""
    return [{"word": claim.word, "reason": claim.refusal} for claim in refused]


def judge(
    board: Board, words: Iterable[str], lexicon: Lexicon, scoring: Scoring
) -> list[WordClaim]:
    """Judge one player's words, in order. Any listed word counts, however rare or offensive."""
    if len(words := [lower(word, lexicon.language) for word in words]) > MAX_CLAIMS:
        raise InputError(f"{len(words):,} words are over the limit of {MAX_CLAIMS:,} for a player")
    keys = [lexicon.key(word) for word in words]
    traced = _traced_prefixes(board, keys, lexicon, scoring)
    claims, seen = [], set()

    def refusal(key: str) -> str:
        """Say why a word does not count, or give "" if it does."""
        if key in seen:
            return "listed twice"
        if not is_letters(key):
            return "not all letters"
        if len(key) < scoring.shortest:
            return f"too short: a word needs {scoring.shortest} letters"
        if len(key) > (longest := scoring.max_length or LONGEST_CLAIM):
            return f"too long: a word has at most {longest} letters"
        if key not in traced:
            return f"not on the board: {_obstacle(board, key, traced, lexicon)}"
        if key in lexicon.struck:
            return STRUCK
        if lexicon.unlimited.counts(key):
            return ""
        return NOT_AMERICAN if lexicon.within("all").counts(key) else UNLISTED

    with speaking(lexicon.language):  # for the capitals in the reasons
        for word, key in zip(words, keys):
            reason = refusal(key)
            claims.append(WordClaim(word, 0 if reason else traced[key], reason))
            seen.add(key)
    return claims


def _traced_prefixes(
    board: Board, keys: list[str], lexicon: Lexicon, scoring: Scoring
) -> dict[str, int]:
    """Find each beginning of these keys that the board has, with its points if it were a word."""
    if not (begun := {*prefixes(x for x in keys if is_letters(x) and len(x) <= LONGEST_CLAIM)}):
        return {}
    as_words = Lexicon.from_words(begun, lexicon.compiled.fold_accents, lexicon.language)
    found = find_words(board, as_words, replace(scoring, min_length=1, max_length=None))
    return {lexicon.key(one.word): one.score for one in found.words}


def _obstacle(board: Board, key: str, traced: dict[str, int], lexicon: Lexicon) -> str:
    """Say why a word is not on the board: which letter is missing, or where its path ends."""
    faces = (x for tile in set(board.tiles) for x in faces_of(lexicon.key(tile), board.q_either))
    letters = {letter for face in faces for letter in face.letters}
    if WILDCARD not in letters and (missing := [x for x in key if x not in letters]):
        return f"there is no {upper(missing[0])}"
    if not (reached := max(filter(traced.__contains__, prefixes([key])), default="")):
        return "no tile begins it"
    return f"no path goes on from {upper(reached)} to {upper(key[len(reached)])}"
