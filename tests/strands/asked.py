"""Samples of the question of Strands, for tests/front/test_questions.py."""

BOARD = "stem/leaf/root/ward"

SAMPLES = [
    (
        ["strands", BOARD, "--top", "2"],
        {"board": BOARD, "top": 2},
        lambda w: w.solve_strands(BOARD, top=2),
    ),
    (
        ["strands", BOARD, "--count", "4", "--found", "leaf", "--not", "draw", "--hint", "3"],
        {"board": BOARD, "count": 4, "found": ["leaf"], "without": ["draw"], "hint": 3},
        lambda w: w.solve_strands(BOARD, count=4, found="leaf", without="draw", hint=3),
    ),
]
