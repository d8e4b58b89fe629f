"""The page's games: saved games in the user's folder. The server holds none of them in memory."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import fastapi
from fastapi import HTTPException

from wordplan.lexicon.lexicon import Lexicon, Vocabulary, load_lexicon
from wordplan.lexicon.rejected import accepted_words, rejected_words
from wordplan.planner.result import Options
from wordplan.session.opening import WordList, with_words
from wordplan.session.saving import saved_form
from wordplan.session.session import Session
from wordplan.session.sitting import Sitting
from wordplan.session.sources import Given
from wordplan.support.errors import InputError
from wordplan.support.files import config_file, decode, keep, naming, read_bytes
from wordplan.web.limits import MAX_STEPS, check_cells

ID = "^[0-9a-f]{16}$"
GameId = Annotated[str, fastapi.Path(pattern=ID, description="16 hex digits, chosen by the client")]
ADVICE_SECONDS = 0.25

_changing, _loading = threading.Lock(), threading.Lock()


def file_of(game: str) -> Path:
    return config_file("games") / f"{game}.json"


def newest(count: int) -> list[tuple[float, str]]:
    files = config_file("games").glob("[0-9a-f]" * 16 + ".json")
    with _changing:
        return sorted(((file.stat().st_mtime, file.stem) for file in files), reverse=True)[:count]


def sitting_from(data: bytes) -> Sitting:
    if not (sitting := Given(decode(data)).sitting()):
        raise InputError("that is not a saved game")
    _check_size(sitting)
    return sitting


def _check_size(sitting: Sitting) -> None:
    if len(sitting.steps) > MAX_STEPS:
        raise InputError(f"a game on the page has at most {MAX_STEPS:,} steps")
    check_cells(max(len(step.position.cells) for step in sitting.steps))


def load(game: str) -> Sitting:
    if not (file := file_of(game)).exists():
        raise HTTPException(404, "there is no such game")
    return sitting_from(read_bytes(file))


def revision(sitting: Sitting) -> str:
    return hashlib.sha256(saved_form(sitting)).hexdigest()[:16]


def add(game: str, sitting: Sitting) -> Sitting:
    """A game that is there already stays as it is, so that a request may be repeated."""
    _check_size(sitting)
    with _changing:
        if not file_of(game).exists():
            keep(file_of(game), saved_form(sitting))
        return load(game)


def remove(game: str) -> None:
    with _changing, naming("the game"):
        file_of(game).unlink(missing_ok=True)


@contextmanager
def changing(game: str, seen: str) -> Iterator[Session]:
    """All of a change is kept, or none. `seen` is the revision that it was meant for."""
    with _changing:
        if revision(sitting := load(game)) != seen:
            raise HTTPException(409, "the game has moved on, so that was not done again")
        yield (session := session_for(sitting))
        if session.sitting != sitting:
            _check_size(session.sitting)
            keep(file_of(game), saved_form(session.sitting))


def session_for(sitting: Sitting) -> Session:
    """With the shipped list. A game's `dictionary` is not opened, as it could name any file."""
    struck = frozenset((*with_words(sitting, WordList()).struck, *rejected_words()))
    with _loading:
        lexicon = _lexicon(
            sitting.vocabulary, sitting.fold_accents, struck, frozenset(accepted_words())
        )
    return Session(sitting, lexicon, Options(allow_stones=True, time_limit=ADVICE_SECONDS))


@lru_cache(3)
def _lexicon(
    vocabulary: Vocabulary, fold_accents: bool, struck: frozenset[str], accepted: frozenset[str]
) -> Lexicon:
    lexicon = load_lexicon(vocabulary=vocabulary, exclude=struck, fold_accents=fold_accents)
    lexicon = lexicon.including(accepted).without(struck) if accepted else lexicon
    lexicon.warm_up()
    return lexicon
