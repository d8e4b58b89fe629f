"""JSON into typed records, with errors that a person can act on."""

import dataclasses
import json
import re
from collections import Counter
from typing import Annotated, Any, TypeVar

import msgspec

from wordplan.core.errors import InputError, NewerFormat, quoted, unknown

T = TypeVar("T")

MAX_TEXT = 16_000  # characters of a typed board or list, in a request
WordText = Annotated[str, msgspec.Meta(min_length=1, max_length=400)]


def about(description: str) -> Any:
    """Give a field its line in the API's description."""
    return msgspec.Meta(description=description)


# How the JSON parser's messages begin, and what a user is told instead.
_SLIPS = {
    "Unterminated string": "a quotation mark is never closed",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Expecting ':'": "a colon is missing",
    "Expecting property name": "a name in double quotation marks should come next",
    "Expecting value": "something is missing, or lacks its double quotation marks",
    "Illegal trailing comma": "there is a comma too many",
    "Extra data": "more follows the last closing bracket",
    "Invalid control": "a tab or a line break is inside quotation marks",
    "Invalid \\": "a backslash stands alone",
}


def parse_json(text: str, repeats: bool = False) -> Any:
    """Parse JSON, or say where it is broken. A key given twice is an error, unless `repeats`."""
    try:
        return json.loads(text, object_pairs_hook=None if repeats else _without_repeats)
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip():
            raise InputError(f"the text is cut short at line {error.lineno}") from None
        where = f"line {error.lineno}, character {error.colno}"
        cause = "".join(f": {_SLIPS[start]}" for start in _SLIPS if error.msg.startswith(start))
        raise InputError(f"the text is broken at {where}{cause}") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("the text has brackets nested too deeply, or a number too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {quoted(key)} is given twice")
    return data


# msgspec's messages about a field, and what a user is told instead.
_REWORDED = {
    r"Expected `\w+` >= (.+?)(?:\.0)?": r"must be at least \1",
    r"Expected `\w+` > (.+?)(?:\.0)?": r"must be more than \1",
    r"Expected `\w+` <= (.+?)(?:\.0)?": r"must be at most \1",
    r"Expected `str` of length >= 1": "is empty",
    r"Expected `str` of length <= (\d+)": r"is too long: at most \1 characters",
    r"Expected `array` of length <= (\d+)": r"are too many: at most \1",
    r"Expected `str` matching.*": "is not of the right form",
    r"Expected `int.*": "must be a whole number",
    r"Expected `float.*": "must be a number",
    r"Expected `str.*": "must be text",
    r"Expected `bool.*": "must be true or false",
    r"Expected `array.*": "must be a list",
    r"Expected `object.*": "must be names and values between { and }",
    r"Invalid (?:enum )?value (.*)": r"cannot be \1",
    r"Object contains unknown field `(.*)`": r"has no field \1",
    r"Object missing required field `(\w+)`": r"lacks its \1",
}


def record(kind: type[T], data: Any, name: str = "") -> T:
    """Turn parsed JSON into a typed value, or raise an InputError that names the faulty field.

    A part of a request has a `name`, and may give its numbers as text. A file's data has none.
    """
    if dataclasses.is_dataclass(kind) and isinstance(data, dict):
        known = [field.name for field in dataclasses.fields(kind)]
        if strangers := [key for key in data if key not in known]:
            raise unknown("key", strangers[0], known)
    try:
        return msgspec.convert(data, kind, strict=not name)
    except UnicodeError:
        raise InputError(f"the {name or 'text'} has something that is not a character") from None
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at ")
        said = (x.expand(y) for key, y in _REWORDED.items() if (x := re.fullmatch(key, message)))
        fields = re.findall(r"[a-z_]+(?:\[\d+\])*", path.replace("`key` in", ""))
        # A player knows a request's field by its last name, and a file's author by its whole path.
        field = f"the {[name, *fields][-1].replace('_', ' ')}" if name else ".".join(fields) or "it"
        if isinstance(error.__cause__, InputError):  # the record's own check, in its own words
            raise error.__cause__ from None
        raise InputError(f"{field} {next(said, 'is not of the right form')}") from None


def changed_fields(value: Any) -> dict[str, Any]:
    """Give the fields of a dataclass that are not at their defaults, but for those `==` ignores."""
    defaults = {
        f.name: f.default if f.default_factory is dataclasses.MISSING else f.default_factory()
        for f in dataclasses.fields(value)
        if f.compare
    }
    return {name: now for name in defaults if (now := getattr(value, name)) != defaults[name]}


def check_version(what: str, version: object, newest: int) -> None:
    """Refuse a stored file whose format is newer than this release can read."""
    if type(version) is not int or version < 1:
        raise InputError(f"the {what} is damaged: its format version is {quoted(version)}")
    if version > newest:
        raise NewerFormat(
            f"the {what} was saved in format version {quoted(version)}, and this wordplan "
            f"reads up to version {newest}; upgrade wordplan"
        )
