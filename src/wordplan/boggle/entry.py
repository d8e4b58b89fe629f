"""What the front ends know of Boggle and the games like it."""

from typing import Literal, get_args

from wordplan.core.games import GameEntry, PictureReader

# Each of the games goes by the name of its rules.
GridGame = Literal[
    "standard", "big", "super-big", "word-hunt", "squaredle", "wordament", "word-blitz", "ruzzle"
]

ENTRY = GameEntry(
    folder="boggle",
    title="Boggle, Word Hunt, Squaredle and their like",
    commands={
        "boggle": "commands.words:boggle",
        "swipe": "commands.rounds:swipe",
        "hint": "commands.rounds:hint",
        "score-players": "commands.rounds:score_players",
        "roll": "commands.boards:roll",
        "score-boards": "commands.boards:score_boards",
        "best-board": "commands.best_boards:best_board",
        "puzzle grid": "commands.puzzles:grid",
    },
    strike_names=get_args(GridGame),
    routes=("routes.asking", "routes.facts", "routes.screen"),
    pictures=PictureReader(
        sought="grid of letters",
        referral="It seems to be of a grid game such as Boggle, which `wordplan boggle` takes "
        "(in Python, `solve_boggle`)",
        find="pictures:find",
        for_page="routes.screen:pictured_grid",
        terminal="commands.pictures",
        catch_all=True,
    ),
)
