"""Users' text and counts, fit to go in a message."""

from collections.abc import Iterable

MOST_DOUBTS = 12  # cells that are named, so that the answer is not pushed off the screen


def printable(text: str) -> str:
    """Escape the control characters in a user's text, which could steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def counted(count: int, noun: str) -> str:
    """Put a number with its noun, such as "1 word" or "2,000 words"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def with_and(names: Iterable[str]) -> str:
    """Join some names as in "A, B and C"."""
    names = list(names)
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def first_doubts(cells: list[str]) -> list[str]:
    """Keep the remarks on the first few doubtful cells of a picture, and count the others."""
    more = len(cells) - MOST_DOUBTS
    return [*cells[:MOST_DOUBTS], counted(more, "more cell")] if more > 0 else cells
