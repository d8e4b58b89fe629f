"""Samples of the question of Letter Boxed, for tests/front/test_questions.py."""

BOX = "NLB/KGE/URO/WCA"

SAMPLES = [
    (["letterboxed", BOX], {"sides": BOX}, lambda w: w.solve_letterboxed(BOX)),
    (
        ["letterboxed", BOX, "--found", "clown", "--vocabulary", "broad", "--engine", "search"],
        {"sides": BOX, "found": ["clown"], "vocabulary": "broad", "engine": "search"},
        lambda w: w.solve_letterboxed(BOX, "broad", found="clown"),
    ),
]
