"""Samples of Alphabear's questions, for tests/front/test_questions.py: command, request, call."""

TILES = "W4 O4 R4 D2 S1 A3 T3 D5"
HIDDEN = "C1 A3 T3/S3 ? @"
BEARS = ["4 letters +10", "100%"]
LEVEL = ["--bear", BEARS[0], "--bear", BEARS[1], "--target", "70"]
AS_JSON = {"bears": BEARS, "target": 70}

SAMPLES = [
    (["alphabear", TILES], {"position": TILES}, lambda w: w.solve(TILES)),
    (
        ["alphabear", TILES, *LEVEL, "--top", "2", "--vocabulary", "common"],
        {"position": TILES, "top": 2, "vocabulary": "common", **AS_JSON},
        lambda w: w.solve(TILES, top=2, vocabulary="common", **AS_JSON),
    ),
    (
        ["alphabear", "cat", "--new-timer", "2", "--max-turns", "1", "--count"],
        {"position": "cat", "new_timer": 2, "max_turns": 1, "count": True},
        lambda w: w.solve("cat", new_timer=2, max_turns=1, count=True),
    ),
    (
        ["review", TILES, "sword", "tad"],
        {"position": TILES, "words": ["sword", "tad"]},
        lambda w: w.review(TILES, ["sword", "tad"]),
    ),
    (
        ["review", TILES, "dot", *LEVEL],
        {"position": TILES, "words": ["dot"], **AS_JSON},
        lambda w: w.review(TILES, ["dot"], **AS_JSON),
    ),
    (
        ["check", TILES, "dot"],
        {"position": TILES, "word": "dot"},
        lambda w: w.check(TILES, "dot"),
    ),
    (
        ["check", TILES, "dot", "1,8", *LEVEL],
        {"position": TILES, "word": "dot", "at": ["1,8"], **AS_JSON},
        lambda w: w.check(TILES, "dot", at=[(0, 7)], **AS_JSON),
    ),
    (["words", TILES], {"position": TILES}, lambda w: w.words_using(TILES)),
    (
        ["words", HIDDEN, "s", "1,2", "--bear", BEARS[1]],
        {"position": HIDDEN, "tiles": ["s", "1,2"], "bears": BEARS[1:]},
        lambda w: w.words_using(HIDDEN, ["s", (0, 1)], bears=BEARS[1:]),
    ),
]
