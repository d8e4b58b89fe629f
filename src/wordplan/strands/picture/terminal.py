"""What `wordplan read` prints for a screenshot of Strands."""

from msgspec import to_builtins

from wordplan.core.terminal.talking import print_json, remark
from wordplan.strands.picture.result import StrandsPicture


def show(reading: StrandsPicture, as_json: bool, confidence: bool) -> None:
    """Print the board, the count and the words already found, and say what is in doubt."""
    if as_json:
        print_json(to_builtins(reading))
    else:
        print(*(" ".join(row.upper()) for row in reading.board), sep="\n")
        print(f"Count: {reading.count or 'not known'}")
        if reading.found:
            print(f"Found: {', '.join(reading.found).upper()}")
        if reading.spangram:
            print(f"Spangram: {reading.spangram.upper()}")
    for note in reading.notes:
        remark(f"note: {note}")
    if confidence:
        remark("note: Strands' cells have no --confidence; each is either sure or named above")
