"""What a solve may load and hold."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import best_scores
from strategies import examples, games
from support import cases

from wordplan import Bear, Lexicon, solve
from wordplan.alphabear.endgame import memory
from wordplan.alphabear.endgame.analysis import counting
from wordplan.alphabear.endgame.bounds import pricing
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof import sketch
from wordplan.alphabear.rules import parse_position
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.core.clock import Clock, Meter
from wordplan.research.sweep import random_endgame


def test_without_optimal_a_solve_needs_no_solver_no_thread_and_no_rollouts(english, english_file):
    positions = [cases(name)[0]["position"] for name in ("three-bears", "powers-small", "dead-ice")]
    positions.append("A30 T30 " * 8)  # a bag of words, which `optimal` hands to CP-SAT
    program = """if True:
        import json, sys, threading, wordplan
        threading.Thread.start = None
        for position in json.loads(sys.argv[1]):
            wordplan.solve(position, sys.argv[2], time_limit=60)
        print(*sys.modules)"""
    command = [sys.executable, "-c", program, json.dumps(positions), english_file]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "wordplan.alphabear.endgame.engines.search" in loaded
    assert not {"ortools", "pysat", "wordplan.alphabear.midgame.advice"}.intersection(loaded)


def test_the_kernels_constants_are_pythons():
    from wordplan._kernel import _native

    theirs = _native.PRICE_SCALE, _native.MAX_PRICE, _native.MOST_SKETCHED_KINDS
    assert theirs == (pricing.SCALE, pricing.MAX_PRICE, sketch.MOST_KINDS)


def test_timer_one_bears_get_only_the_moves_that_there_is_room_for(english):
    bears = tuple(Bear(bonus=5, at_timer_one=x) for x in ("aeiou", "rstln", "bcdgmp"))
    position = replace(random_endgame(45, 1, 8, 0), bears=bears)
    room = memory.Memory(memory.LEAST_MB)
    moves = Endgame(position, english, memory=room).moves
    assert not moves.complete
    assert moves.nbytes <= room.total / 2


@pytest.mark.parametrize("engine", ["search", "cpsat", "sat", "backtrack"])
@examples(1 / 2)
@given(data=st.data())
def test_a_solve_that_runs_out_of_memory_claims_only_what_is_true(monkeypatch, engine, data):
    position, words = data.draw(games(every_rule=engine != "sat"))
    room = 1 << data.draw(st.integers(9, 18))
    monkeypatch.setattr(
        memory.Memory, "__init__", lambda x, _: vars(x).update(total=room, free=room)
    )
    clearing, best = best_scores(position, words)
    result = solve(
        position, Lexicon.from_words(words), optimal=True, allow_stones=True, engine=engine
    )
    assert result.score <= best <= result.bound
    assert result.clearable in (None, clearing is not None)
    assert result.status == "optimal" or result.out_of_memory or engine == "backtrack"


@pytest.mark.parametrize(
    "position",
    ["A9 T9 " * 8, {"tiles": "A2 T3 A4 T5 A6 T7", "bears": ["swap"]}],
    ids=["plain tiles", "a bear's action"],
)
def test_a_count_that_would_pass_the_memory_limit_is_not_given(monkeypatch, position):
    monkeypatch.setattr(memory, "PROCESS_MB", memory.LEAST_MB - 1)  # which leaves one megabyte
    monkeypatch.setattr(counting, "STATE_BYTES", 300_000)
    assert solve(position, ["at"], count=True).count == 1
    assert solve(position, ["at"], count=True, memory_mb=memory.LEAST_MB).count is None


def test_a_count_stops_while_it_lists_the_uses_of_a_bear():
    tiles = " ".join(f"{'AT'[timer % 2]}{timer}" for timer in range(1, 17))
    position = parse_position({"tiles": tiles, "bears": ["swap, 9 uses"]})
    room = memory.Memory(memory.PROCESS_MB + 1)
    endgame = Endgame(position, Lexicon.from_words(["at"]), memory=room)
    assert counting.count_clearing(endgame, Clock()) is None


DEAD_END_BOARD = (
    "I3 E1 A3 T4 T1 Y10 C4/T2 S9 O9 T9 C9 @ Y1/R4 Z4 Z4 H10 E4 P4 E2/E4 U2 L9 O9 N2 E10 L9/"
    "T3 I1 @ Y3 O3 QU1 A3/@ A4 L4 L9 S4 F10 E10/A10 # I4 A10 A4 F1 A10"
)
DEAD_END_TILES = (
    "E2 E4 I7 C8 R4 M3 M2 G7 A5 V5 Y8 S4 S5 L4 E8 E4 D4 R5 D3 D3 O3 E3 N3 A6 S4 "
    "S7 D3 S8 N7 D8 T8 B4 T8 S3 Z5 W7 D7 D3 U4 D6 S8 R7 U5 N6 Y6 Y5 U7 I4 H8"
)


@pytest.mark.parametrize(
    ("tiles", "bears", "allow_stones", "best"),
    [
        (DEAD_END_BOARD, ["due shave +5", "4 letters +12", "6 letters +24"], True, 447),
        (DEAD_END_TILES, ["ends ed +15", "freezes e", "6 letters +24"], False, 378),
    ],
    ids=["another rectangle", "a mended ending"],
)
def test_a_first_guess_that_fails_gets_a_second(default_list, tiles, bears, allow_stones, best):
    position = replace(parse_position(tiles), bears=parse_bears(bears))
    asked = {"allow_stones": allow_stones, "time_limit": 0.25, "explain": False}
    assert solve(position, default_list, stop=Meter(), **asked).score >= 0.9 * best
