import json

import pytest

from wordplan import InputError, solve
from wordplan.boggle import prove_best_board
from wordplan.core.workers import Workers
from wordplan.game import load_level, simulate
from wordplan.research.sweep import draws, read_rows, sweep


@pytest.fixture
def run(english):
    wanted = draws(english, [6, 10], [0, 3], ["common"], 3, seed=1)
    return lambda path, **workers: list(sweep(wanted, english, path, 60, Workers(**workers)))


def test_a_sweep_cut_off_anywhere_resumes_to_the_same_file(tmp_path, run):
    rows = run(path := tmp_path / "sweep.csv", count=1)
    whole = path.read_bytes()
    assert len(rows) == 12
    assert {row.clearable for row in rows} == {"yes", "no"}
    for length in (0, 10, len(whole) // 2, len(whole) - 1, len(whole)):
        path.write_bytes(whole[:length])
        assert run(path, count=1) == rows == read_rows(path)
        assert path.read_bytes() == whole


def test_another_file_is_left_alone(tmp_path, run):
    (path := tmp_path / "notes.csv").write_text("my notes")
    with pytest.raises(InputError, match="not a sweep"):
        run(path, count=1)
    assert path.read_text() == "my notes"


@pytest.mark.thorough
def test_a_real_cluster_gives_the_same_results(tmp_path, english, run):
    from distributed import LocalCluster

    games = load_level("4x4"), "ours", 4, english
    rows, summary = run(tmp_path / "local.csv", count=2), simulate(*games, rollouts=10, workers=1)
    proof = "2x3", "common"
    with LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert run(tmp_path / "cluster.csv", scheduler=cluster.scheduler_address) == rows
        assert simulate(*games, rollouts=10, scheduler=cluster.scheduler_address) == summary
        best = prove_best_board(*proof, at_least=75, scheduler=cluster.scheduler_address)
    assert best.boards == prove_best_board(*proof, at_least=75, workers=1).boards != ()


def test_its_positions_are_a_benchmark_set(cli, tmp_path):
    asked = "--tiles", "6,8", "--slack", "3", "--samples", "2", "--workers", "1"
    cli("research", "sweep", "--out", "s.csv", "--positions", "s.jsonl", *asked)
    lines = [*map(json.loads, (tmp_path / "s.jsonl").read_text().splitlines())]
    assert len(lines) == 8
    for case in lines:
        assert solve(case["position"], case["vocabulary"], must_clear=True).score == case["score"]
