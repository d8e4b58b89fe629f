"""A sitting as a file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordplan.alphabear.notation import format_position, from_json
from wordplan.lexicon.lexicon import Vocabulary
from wordplan.session.sitting import Sitting, Step
from wordplan.support.errors import InputError, located
from wordplan.support.files import encode, naming, read_bytes, write_atomically
from wordplan.support.schema import record

FORMAT, VERSION = "wordplan game", 1


@dataclass
class _SavedStep:
    position: dict[str, Any]
    score: int
    word: str
    more_to_come: bool


@dataclass
class _Saved:
    format: str
    version: int
    steps: list[Any]
    struck: list[str]
    dictionary: str | None
    vocabulary: Vocabulary
    fold_accents: bool


def save_sitting(sitting: Sitting, path: Path) -> None:
    steps = [
        step._asdict() | {"position": format_position(step.position)} for step in sitting.steps
    ]
    data = {"format": FORMAT, "version": VERSION, **vars(sitting), "steps": steps}
    with naming(path):
        write_atomically(path, encode(json.dumps(data, ensure_ascii=False, indent=1)))


def is_saved(data: Any) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def restore_sitting(data: dict[str, Any]) -> Sitting:
    if data.get("version") != VERSION:
        raise InputError(
            f"the game was saved in format version {data.get('version')}, and this wordplan "
            f"reads version {VERSION}; upgrade wordplan"
        )
    saved, steps = record(_Saved, data), []
    for number, item in enumerate(saved.steps, 1):
        with located(f"step {number}"):
            step = record(_SavedStep, item)
            steps.append(
                Step(from_json(step.position, saved=True), step.score, step.word, step.more_to_come)
            )
    if not steps:
        raise InputError("the saved game has no position")
    words = saved.dictionary, saved.vocabulary, saved.fold_accents
    return Sitting(tuple(steps), tuple(saved.struck), *words)


def check_save_file(path: Path) -> None:
    """An earlier saved game may be replaced, but no other file."""
    if path.exists() and FORMAT.encode() not in read_bytes(path)[:100]:
        raise InputError(f"{path} exists and is not a saved game; choose another name")
