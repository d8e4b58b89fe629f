"""Users' text and counts, fit to go in a message."""


def printable(text: str) -> str:
    """Escape the control characters in a user's text, which could steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def counted(count: int, noun: str) -> str:
    """Put a number with its noun, such as "1 word" or "2,000 words"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
