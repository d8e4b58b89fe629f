"""Users' text and counts, fit to go in a message."""


def printable(text: str) -> str:
    """A user's text without the control characters that would steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
