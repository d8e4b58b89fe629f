"""Published Strands puzzles, and which of them may be fitted on.

The file has a JSON object a line, in order of date, with `board` (rows), `count`, `clue` (or null),
`spangram` and `words`. It is not ours to ship.
"""

import json
from pathlib import Path
from typing import Any

Published = dict[str, Any]


def split(path: Path) -> tuple[list[Published], list[Published]]:
    """Give the puzzles to fit on, and every third one, which is held out.

    A held-out puzzle is dropped if one to fit on has its board or its words.
    """
    puzzles = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    fitted = [puzzle for number, puzzle in enumerate(puzzles) if number % 3 != 2]
    seen = {frozenset(puzzle[key]) for puzzle in fitted for key in ("board", "words")}
    held_out = [
        x for x in puzzles[2::3] if not seen & {frozenset(x["board"]), frozenset(x["words"])}
    ]
    return fitted, held_out
