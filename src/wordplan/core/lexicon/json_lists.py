"""The shapes that a list of words takes in JSON."""

import re
from collections.abc import Iterator
from typing import Any

from wordplan.core.errors import InputError
from wordplan.core.lexicon.columns import heading_kind

MOST_WRAPPER_KEYS = 5  # an object with more is a dictionary, in which WORDS is one more word


def is_json(text: str, suffix: str) -> bool:
    """Say whether a text is meant as JSON, by how it begins or by its file's suffix."""
    opens = re.match(r'\s*+(\[\s*+["\[{]|\[\s*+\]\s*+$|\{\s*+["}])', text)
    return bool(opens or (suffix == ".json" and text.strip()))


def field(record: dict[str, Any], kind: str) -> Any:
    """Find the value under a key that would head a column of this kind, such as "Word"."""
    return next((value for key, value in record.items() if heading_kind(key) == kind), None)


def json_entries(data: Any) -> Iterator[tuple[str, Any]]:
    """List each word and what stands beside it, from an array, an object's keys, or groups."""
    if isinstance(data, list):
        yield from (entry for entry in map(_entry, data) if entry[0])
    elif not isinstance(data, dict):
        raise InputError("a word list in JSON is an array or an object of words")
    elif len(data) <= MOST_WRAPPER_KEYS and isinstance(inner := _wrapped(data), list | dict):
        yield from json_entries(inner)
    elif _is_grouped(data):
        yield from (entry for group in data.values() for entry in json_entries(group))
    else:
        yield from ((key.strip(), value) for key, value in data.items())


def _wrapped(data: dict[str, Any]) -> Any:
    """Find the value under the key "words", in any letter case."""
    return next((value for key, value in data.items() if key.lower() == "words"), None)


def _is_grouped(data: dict[str, Any]) -> bool:
    """Say whether the keys only sort the words: by length, by first letter, or all under one."""
    labels = len(data) == 1 or all(len(key) == 1 or key.isdigit() for key in data)
    return labels and all(isinstance(group, list) and group for group in data.values())


def _entry(item: Any) -> tuple[str, Any]:
    """Read "cat", ["cat", 912] or {"word": "cat"}. Anything else gives text that is no word."""
    word, beside = item, None
    if isinstance(item, dict):
        word, beside = item.get("word") or field(item, "word") or item, field(item, "clue")
    elif isinstance(item, list) and item:
        word, beside = item[0], item[1] if len(item) == 2 else item[1:]
    return word.strip() if isinstance(word, str) else f"({word})", beside
