"""Solvers for word games, and the parts from which to build one for another.

>>> import wordplan
>>> wordplan.solve("W4 O4 R4 K4 S4 H4 O4 P4 P4 E4 D4 R4 A4 I4 I4", optimal=True).score
55
>>> [found.word for found in wordplan.solve_boggle("ca/tx").words]
['act', 'cat', 'tax']
"""

from typing import TYPE_CHECKING

from wordplan.core.public import on_first_use

if TYPE_CHECKING:
    from wordplan.alphabear import (
        Bear,
        IllegalPlan,
        Plan,
        Position,
        Tile,
        Turn,
        load_position,
        parse_position,
        replay,
    )
    from wordplan.alphabear.endgame.result import Result
    from wordplan.alphabear.play import Game
    from wordplan.alphabear.questions import check, endgame_model, review, solve, words_using
    from wordplan.boggle import (
        Board,
        give_hints,
        load_board,
        parse_board,
        plan_swipes,
        score_boards,
        score_players,
        solve_boggle,
    )
    from wordplan.core.candidates import Bag, Grid, Source, walk
    from wordplan.core.errors import InputError
    from wordplan.core.lexicon import Lexicon, load_lexicon
    from wordplan.letterboxed.questions import solve_letterboxed
    from wordplan.strands.questions import solve_strands
    from wordplan.vision import Reading, read_screenshot

__version__ = "0.2.0"  # pyproject.toml reads it from here
__all__ = [
    "Bag",
    "Bear",
    "Board",
    "Game",
    "Grid",
    "IllegalPlan",
    "InputError",
    "Lexicon",
    "Plan",
    "Position",
    "Reading",
    "Result",
    "Source",
    "Tile",
    "Turn",
    "check",
    "endgame_model",
    "give_hints",
    "load_board",
    "load_lexicon",
    "load_position",
    "parse_board",
    "parse_position",
    "plan_swipes",
    "read_screenshot",
    "replay",
    "review",
    "score_boards",
    "score_players",
    "solve",
    "solve_boggle",
    "solve_letterboxed",
    "solve_strands",
    "walk",
    "words_using",
]

_HOMES = {
    "alphabear": "Bear IllegalPlan Plan Position Tile Turn load_position parse_position replay",
    "alphabear.questions": "check endgame_model review solve words_using",
    "boggle": "Board give_hints load_board parse_board plan_swipes "
    "score_boards score_players solve_boggle",
    "core.lexicon": "Lexicon load_lexicon",
    "alphabear.endgame.result": "Result",
    "alphabear.play": "Game",
    "core.candidates": "Bag Grid Source walk",
    "letterboxed.questions": "solve_letterboxed",
    "strands.questions": "solve_strands",
    "core.errors": "InputError",
    "vision": "Reading read_screenshot",
}
__getattr__ = on_first_use(__name__, _HOMES)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
