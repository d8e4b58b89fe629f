"""The names and limits that the page needs to draw its forms. It has none of its own."""

from string import ascii_uppercase
from typing import get_args

from msgspec import Struct

from wordplan.boggle.entry import GridGame
from wordplan.boggle.hints import FIRST_LETTERS, ONE_WORD
from wordplan.boggle.players import MAX_PLAYERS
from wordplan.boggle.rules.scoring import Scoring
from wordplan.core.routing import Call, route

BOXED_GAMES = {"standard": "Boggle", "big": "Big Boggle", "super-big": "Super Big Boggle"}
DICE = {
    "new": "Boggle, 4×4",
    "classic": "Boggle, classic dice",
    "big": "Big Boggle, 5×5",
    "super-big": "Super Big Boggle, 6×6",
}
DICE_GAMES: dict[str, GridGame] = {
    "new": "standard",
    "classic": "standard",
    "big": "big",
    "super-big": "super-big",
}
MULTIPLIERS = {
    "dl": "double letter",
    "tl": "triple letter",
    "dw": "double word",
    "tw": "triple word",
}


# The tab that a game's players want first: a plan for a race against the clock, and hints for a
# daily puzzle. Any other game opens on its words.
FIRST_TABS = dict.fromkeys(("word-hunt", "wordament", "word-blitz", "ruzzle"), "Swipe")
FIRST_TABS["squaredle"] = "Hints"
HINT_LEVELS = {"counts": 1, "first_letters": FIRST_LETTERS, "word": ONE_WORD}


class BoggleRules(Struct):
    """The figures that teach one game. A `ScoreTable` has the same, and explains them."""

    shortest: int
    seconds: float | None
    lengths: dict[int, int]
    each_further_letter: int
    letters: dict[str, int]
    factors: dict[int, float]
    bonus: dict[int, int]


class BoggleFacts(Struct):
    """Each table has the names that players know, under those that requests use."""

    games: dict[str, str]
    dice: dict[str, str]
    multipliers: dict[str, str]
    tiles: list[str]  # those that have a key of their own
    most_players: int
    first_tabs: dict[str, str]  # by game
    hint_levels: dict[str, int]  # the `level` that gives away so much
    dice_games: dict[str, GridGame]  # the game that each set of dice is for
    rules: dict[str, BoggleRules]  # by game


@route("GET", "/facts/boggle")
def boggle_facts(call: Call) -> BoggleFacts:
    """Give what never changes about the grid games."""
    games = {game: game.replace("-", " ").title() for game in get_args(GridGame)}
    tiles = sorted([*ascii_uppercase, "QU"])
    games |= BOXED_GAMES
    rules = {game: _rules(Scoring(game)) for game in games}
    return BoggleFacts(
        games, DICE, MULTIPLIERS, tiles, MAX_PLAYERS, FIRST_TABS, HINT_LEVELS, DICE_GAMES, rules
    )


def _rules(scoring: Scoring) -> BoggleRules:
    """Take a game's figures from its rules."""
    figures = {name: getattr(scoring.table, name) for name in BoggleRules.__struct_fields__[1:]}
    return BoggleRules(scoring.shortest, **figures)
