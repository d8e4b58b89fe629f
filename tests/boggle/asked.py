"""Samples of Boggle's questions, for tests/front/test_questions.py: command, request and call."""

from wordplan.boggle import roll

BOARD = "wcas/esgt/npen/apri"
LISTS = {"Ann": "spent cast gesw", "Bo": "cast pens"}
PLAYERS = [x for name, words in LISTS.items() for x in ("-p", f"{name}: {words}")]

SAMPLES = [
    (["boggle", BOARD], {"board": BOARD}, lambda w: w.solve_boggle(BOARD)),
    (
        ["boggle", "ca/t*", "--rules", "ruzzle", "--sort", "score", "--paths", "--max-paths", "9"],
        {"board": "ca/t*", "rules": "ruzzle", "sort": "score", "all_paths": True, "max_paths": 9},
        lambda w: w.solve_boggle(
            "ca/t*", scoring="ruzzle", sort="score", all_paths=True, max_paths=9
        ),
    ),
    (["swipe", BOARD], {"board": BOARD}, lambda w: w.plan_swipes(BOARD)),
    (
        ["swipe", BOARD, "--seconds", "20", "--pace", "3", "--have", "spent"],
        {"board": BOARD, "seconds": 20, "pace": 3, "have": ["spent"]},
        lambda w: w.plan_swipes(BOARD, seconds=20, pace=3, have="spent"),
    ),
    (["hint", BOARD], {"board": BOARD}, lambda w: w.give_hints(BOARD)),
    (
        ["hint", BOARD, "--have", "spent, cast", "--level", "3", "--counts", "4=9"],
        {"board": BOARD, "have": ["spent, cast"], "level": 3, "counts": "4=9"},
        lambda w: w.give_hints(BOARD, "spent, cast", level=3, counts="4=9"),
    ),
    (
        ["score-players", BOARD, *PLAYERS],
        {"board": BOARD, "players": LISTS},
        lambda w: w.score_players(BOARD, LISTS),
    ),
    (
        ["score-players", BOARD, *PLAYERS, "--no-cancel", "--allow", "gesw"],
        {"board": BOARD, "players": LISTS, "cancel": False, "allow": ["gesw"]},
        lambda w: w.score_players(BOARD, LISTS, cancel=False, allow=["gesw"]),
    ),
    (["roll", "--seed", "7"], {"seed": 7}, lambda w: roll(seed=7)),
    (
        ["roll", "big", "--size", "3x7", "--seed", "7"],
        {"dice": "big", "size": "3x7", "seed": 7},
        lambda w: roll("big", "3x7", 7),
    ),
]
