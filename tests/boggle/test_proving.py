"""The proof of the best board, against scoring every board."""

import json
import multiprocessing
import os
import random
import re
import signal
import threading
from itertools import pairwise, permutations, product
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import public

from wordplan import InputError, Lexicon, load_lexicon
from wordplan.boggle import ScoreTable, best_boards, estimate_proof, prove_best_board
from wordplan.boggle.proving import task
from wordplan.boggle.proving.task import ProofTask, proof_task

SHAPES = (1, 4), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)
TABLES = {1: 1}, {2: 1, 3: 2, 4: 7}, {3: 100, 4: 400, 5: 800}
WORDS = "ate eat tea tee teat seat east eats tease set sea quest quate suet"


@pytest.fixture(autouse=True, scope="module")
def _hasty_annealing():
    """A poor score to beat leaves the finding to the proof, and saves time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best_boards, "STEPS_PER_CELL", 3)
        yield


def drawn(seed):
    """Draw a shape, a few letters, words of them with many anagrams and repeats, and a table."""
    rng = random.Random(seed)
    height, width = shape = rng.choice(SHAPES)
    letters = "".join(sorted(rng.sample("aeqstuz", 3 if height * width > 6 else 4)))
    stems = [rng.choices(letters, k=rng.choice([1, 2, 3, 3, 4, 4, 5])) for _ in range(12)]
    words = {"".join(rng.sample(x, len(x))) for x in stems + [stems[0]] * 30} | {letters[:3]}
    return shape, letters, sorted(words), rng.choice(TABLES)


def every_score(shape, letters, words, table):
    """Score every board at once, in an array with an axis for each cell. q is the tile QU."""
    places = [*product(*map(range, shape))]
    scores = np.zeros((len(letters),) * len(places), int)
    for length in {*map(len, words)}:
        paths = [
            path
            for path in permutations(range(len(places)), length)
            if all(np.abs(np.subtract(places[a], places[b])).max() == 1 for a, b in pairwise(path))
        ]
        for word in (word for word in words if len(word) == length):
            holds = np.zeros(scores.shape, bool)
            for path in paths:
                on = dict(zip(path, map(letters.index, word)))
                holds[tuple(on.get(cell, slice(None)) for cell in range(len(places)))] = True
            reached = [n for n in table if n <= length + word.count("q")]
            scores += holds * (table[max(reached)] if reached else 0)
    return scores


def forms(shape, letters):
    grid = np.reshape([*letters], shape)
    turned = [np.rot90(one, n) for one in (grid, grid[::-1]) for n in range(4)]
    return frozenset("".join(one.flat) for one in turned if one.shape == grid.shape)


def listed(shape, best):
    found = {forms(shape, [x[0] for x in board.tiles]): score for board, score in best.boards}
    assert len(found) == len(best.boards)
    return found


def lexicon_of(words):
    return Lexicon.from_words([*(word.replace("q", "qu") for word in words), "qat", "été"])


@given(st.integers(0, 10**6), st.sampled_from([None, 0.9, 2]))
def test_it_lists_the_boards_that_scoring_every_board_does(seed, share):
    shape, letters, words, table = drawn(seed)
    scores = every_score(shape, letters + "?", words, table)
    at_least = share and int(share * scores.max())
    wanted = np.argwhere(scores >= (at_least or scores.max()))
    assume((23.0 ** (wanted == len(letters)).sum(axis=1)).sum() < 1500)
    tiles = [*letters, set(ascii_lowercase) - set(letters)]
    expected = {
        forms(shape, board): scores[tuple(row)]
        for row in wanted
        for board in product(*(tiles[x] for x in row))
    }
    asked = {"at_least": at_least, "workers": 1, "seed": seed}
    best = prove_best_board(shape, lexicon_of(words), ScoreTable(table), **asked)
    assert (best.status, best.done, best.score) == ("optimal", 1, scores.max())
    assert listed(shape, best) == expected


@given(st.integers(0, 10**6))
def test_no_bound_is_below_the_best_board_of_its_class(seed):
    shape, letters, words, table = drawn(seed)
    scores, rng = every_score(shape, letters, words, table), random.Random(seed)
    proof = proof_task(shape, lexicon_of(words), ScoreTable(table), None)
    lopsided = (
        n for n, one in enumerate(proof.classes) if len(proof.shape.symmetries_of(one)) == 1
    )
    assume((number := next(lopsided, None)) is not None)
    for _ in range(10):
        part = ["".join(sorted(rng.sample(letters, rng.randint(1, 3)))) for _ in scores.shape]
        best = scores[np.ix_(*([*map(letters.index, own)] for own in part))].max()
        bound, found = proof.search_part(number, tuple(part), int(best))
        # Asked for the very best, it finds that only if every bound on the way there holds.
        assert bound >= best and {score for score, _ in found} == {best}


def test_a_class_that_does_not_fit_in_memory_is_split(monkeypatch):
    whole = prove_best_board("2x3", "common", at_least=75, workers=1)
    splits, halves = [], task.BoardShape.halves
    monkeypatch.setattr(task.BoardShape, "halves", lambda *x: splits.append(x) or halves(*x))
    monkeypatch.setattr(task, "WORKER_BYTES", 300_000)
    assert prove_best_board("2x3", "common", at_least=75, workers=1).boards == whole.boards
    assert len(splits) > 20 and len(whole.boards) > 20


@pytest.mark.thorough
def test_vanderkams_3x3_boards():
    cases = map(json.loads, public("best-boards.jsonl").read_text().splitlines())
    known = {x["board"].replace("/", ""): x["score"] for x in cases if x["size"] == "3x3"}
    best = prove_best_board(3, load_lexicon(public("enable2k.txt")), at_least=500, workers=1)
    assert listed((3, 3), best) == {forms((3, 3), board): n for board, n in known.items()}
    assert len(known) == 42


def test_too_many_boards_are_refused_and_too_many_ties_are_cut(monkeypatch):
    for module in "task", "ledger", "proof":
        monkeypatch.setattr(f"wordplan.boggle.proving.{module}.MAX_BOARDS", 5)
    best = prove_best_board("2x3", ["cat"], workers=1)
    assert (best.status, best.score, len(best.boards), best.more_boards) == ("optimal", 1, 5, True)
    highest = every_score((2, 3), "aest", ["sea", "set", "seat", "tees"], {3: 1}).max()
    assert prove_best_board("2x3", ["sea", "set", "seat", "tees"], workers=1).score == highest
    with pytest.raises(InputError, match="over 5 boards score 1 or more"):
        prove_best_board("2x3", ["cat"], at_least=1, workers=1)


@pytest.fixture
def prove(cli, tmp_path):
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))
    return lambda *options, size="2x3": cli("best-board", size, "-d", "words.txt", *options)


def stopped_after(classes, path):
    stop = threading.Event()

    def progress(done, _):
        if done == classes:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prove_best_board("2x3", WORDS.split(), resume=path, workers=1, progress=progress)
    stop.set()
    return prove_best_board("2x3", WORDS.split(), resume=path, workers=1, stop=stop)


def test_it_goes_on_where_it_stopped(prove, tmp_path, monkeypatch):
    whole, part = prove("--prove", "--json").json, stopped_after(6, tmp_path / "proof.json")
    assert (part.status, part.done, whole["status"]) == ("feasible", 6 / 24, "optimal")
    searched, search = [], ProofTask.search
    monkeypatch.setattr(ProofTask, "search", lambda *x: searched.append(x) or search(*x))
    rest = prove_best_board("2x3", WORDS.split(), resume="proof.json", workers=1)
    assert len(searched) == 18
    assert json.loads(json.dumps(rest.to_json()))["boards"] == whole["boards"]
    assert "proved the best of all 2x3" in prove("--prove", "--resume", "proof.json").err


def test_the_order_of_a_files_boards_does_not_matter(prove, tmp_path):
    asked, path = ("--prove", "--at-least", 10, "--resume", "p.json"), tmp_path / "p.json"
    first = prove(*asked)
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True, indent=2))
    assert prove(*asked) == first


def test_a_poor_start_does_not_make_too_many_boards(monkeypatch):
    monkeypatch.setattr(ProofTask, "good_board", lambda *_: {"bbbbbb": 0})
    best = prove_best_board("2x3", ["bcdfgh", "jklmnp", "rstvwx"], at_least=3, workers=1)
    assert (best.score, len(best.boards)) == (3, 72)  # 96 paths through all cells, in 4 forms


def test_sixteen_cells_and_points_too_large_to_add_up():
    best = prove_best_board("1x16", ["bcbc" * 4, "cbcb" * 4, "bccb"], workers=1)
    assert (best.score, ["".join(x.tiles) for x, _ in best.boards]) == (22, ["bcbc" * 4])
    words = ["b" * n + "c" + "b" * (11 - n) for n in range(12)] + ["b" * n for n in range(3, 17)]
    proof = proof_task("2x8", words, ScoreTable({3: 65_535}), None)
    with pytest.raises(InputError, match="too many points"):
        proof.search_part(0, ("bc",) * 16, 1 << 35)


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="it patches the worker")
def test_a_killed_worker_loses_only_its_class(prove, monkeypatch):
    search = ProofTask.search

    def fatal(proof, job):
        return search(proof, job) if job[0] < 12 else os.kill(os.getpid(), signal.SIGKILL)

    with monkeypatch.context() as patch:
        patch.setattr(ProofTask, "search", fatal)
        cut = prove("--prove", "--workers", 1)
    assert cut.code == 1 and "killed" in cut.err and "not proved best; 50%" in cut.err
    (kept,) = re.findall("--resume (.+)", cut.err)
    assert prove("--prove", "--resume", kept).out == prove("--prove").out != ""


@pytest.mark.parametrize(
    ("size", "options", "change", "message"),
    [
        ("3x2", (), {}, "a proof for 2x3 boards"),
        ("2x3", ("--exclude", "tea"), {}, "another word list"),
        ("2x3", ("--most-words",), {}, "other rules"),
        ("2x3", ("--at-least", 9), {}, "of the best score"),
        ("2x3", (), {"done": [24]}, "damaged"),
        ("2x3", (), {"boards": {"teases": 99}}, "damaged"),
        ("2x3", (), {"boards": {}}, "damaged"),
        ("2x3", (), {"proof_version": 2}, "upgrade wordplan"),
    ],
)
def test_the_file_of_another_proof_is_refused(prove, tmp_path, size, options, change, message):
    stopped_after(2, path := tmp_path / "proof.json")
    path.write_text(text := json.dumps(json.loads(path.read_text()) | change))
    refused = prove("--prove", "--resume", path, *options, size=size)
    assert (refused.code, path.read_text()) == (2, text) and message in refused.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--prove", "--dice", "new"), "--dice"),
        (("--prove", "--rules", "ruzzle"), "values for letters"),
        (("--prove", "--multipliers", "dl . . / . . ."), "multipliers"),
        (("--prove", "--resume", "words.txt"), "not the file of a proof"),
        (("--prove", "--target", 3), "--target does not go with --prove"),
        (("--prove", "--resume", "--json"), "--resume needs a file's name"),
        (("--at-least", 3), "--at-least needs --prove"),
    ],
)
def test_what_a_proof_cannot_heed_is_refused_by_name(prove, options, message):
    assert (refused := prove(*options)).code == 2 and message in refused.err


def test_the_most_words_are_counted(prove):
    words = [word.replace("qu", "q") for word in WORDS.split()]
    most = every_score((2, 3), "aeqstu", words, {3: 1}).max()
    assert prove("--prove", "--most-words", "--json").json["score"] == most


def test_an_estimate_weighs_the_halves_and_allows_for_the_classes_left(monkeypatch):
    """On this clock, class n is split once, and each half takes n hours."""
    now = [0]

    def search_part(proof, number, part, least):
        now[0] += 3600 * number * (fits := part != proof.classes[number])
        return (0, []) if fits else None

    monkeypatch.setattr(ProofTask, "search_part", search_part)
    monkeypatch.setattr(task.time, "thread_time", lambda: now[0])
    cost = estimate_proof("2x3", WORDS.split(), time_limit=0, workers=1)
    # 0, 2 ... 22 have a mean of 11 and a standard error of 2.08. Student's t for them is 2.20.
    error = 24 * 2.08 * 2.20 * (1 - 12 / 24) ** 0.5
    assert (cost.sampled, cost.classes, cost.cpu_hours) == (12, 24, 24 * 11)
    assert cost.interval == pytest.approx((264 - error, 264 + error), abs=1)
