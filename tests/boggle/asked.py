"""Samples of Boggle's questions, for tests/front/test_questions.py: command, request and call."""

BOARD = "wcas/esgt/npen/apri"

SAMPLES = [
    (["hint", BOARD], {"board": BOARD}, lambda w: w.give_hints(BOARD)),
    (
        ["hint", BOARD, "--have", "spent, cast", "--level", "3", "--counts", "4=9"],
        {"board": BOARD, "have": ["spent, cast"], "level": 3, "counts": "4=9"},
        lambda w: w.give_hints(BOARD, "spent, cast", level=3, counts="4=9"),
    ),
]
