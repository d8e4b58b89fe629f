"""What the front ends know of Boggle and the games like it."""

from wordplan.core.games import GameEntry

ENTRY = GameEntry(
    folder="boggle",
    title="Boggle, Word Hunt, Squaredle and their like",
    commands={
        "boggle": "commands.boards:boggle",
        "swipe": "commands.rounds:swipe",
        "hint": "commands.rounds:hint",
        "score-players": "commands.rounds:score_players",
        "roll": "commands.boards:roll",
        "score-boards": "commands.boards:score_boards",
        "best-board": "commands.boards:best_board",
        "puzzle grid": "commands.puzzles:grid",
    },
    routes=("routes.asking", "routes.screen"),
)
