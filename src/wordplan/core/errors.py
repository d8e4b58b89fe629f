"""The errors that a user's input can cause."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any


class InputError(ValueError):
    """Input that cannot be used. The message names the place and the cause."""


class NotFound(InputError):
    """A name that nothing in the player's store has."""


class Conflict(InputError):
    """Something stored is not in the state that a change was meant for."""


class NoBoard(InputError):
    """A picture that could be opened, but shows no board of the kind that was wanted."""


class NoPuzzle(InputError):
    """A puzzle that was properly asked for, but that the search did not find."""


class NewerFormat(InputError):
    """A file that is not damaged, but was saved by a later release."""


class OptionError(InputError):
    """A fault in an option, named in backticks so that each front end can spell it its way."""

    def worded(self, name: Callable[[str], str]) -> str:
        """Give the message with each option's name as `name` spells it."""
        return re.sub(r"`([a-z_]+)`", lambda found: name(found[1]), str(self))


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` (a file, a row, a key) in front of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        kind = type(error) if isinstance(error, OptionError | NewerFormat) else InputError
        raise kind(f"{place}: {error}") from None


def quoted(text: object) -> str:
    """Quote a user's text, safely and briefly enough for a one-line message."""
    shown = repr(text)
    # The 42 is 40 characters and their quotes. A longer text is cut, and keeps its closing quote.
    return shown if len(shown) <= 42 else f"{shown[:38]}...{shown[-1]}"


def listed(name: str, given: Iterable[Any]) -> list[Any]:
    """Make a list of what a caller gave. A lone string is split at its spaces."""
    if not isinstance(given, Iterable):
        raise InputError(f"expected a list of {name}, not {quoted(given)}")
    return given.split() if isinstance(given, str) else list(given)


def unknown(what: str, name: object, known: Iterable[str], suggest: bool = True) -> InputError:
    """Make the error for a name that is not one of `known`, suggesting the nearest."""
    from difflib import get_close_matches

    choices = list(known)
    # Only 50 characters are compared, so that a huge name takes no time; half must be alike.
    nearest = get_close_matches(str(name)[:50].lower(), choices, 1, 0.5) if suggest else []
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"expected one of {', '.join(choices)}"
    return InputError(f"unknown {what} {quoted(name)}; {hint}")
