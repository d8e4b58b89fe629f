import json
import re
from pathlib import Path

PRACTICE = "practice", "3x4", "--seed", 5, "--rollouts", 40, "--vocabulary", "common"


def test_a_game_on_hints_alone_names_no_word_early(cli):
    run = cli(*PRACTICE, "--save", "game.json", stdin=":hint\n?\n:hint\n:hint\n\n" * 8)
    assert run.code == 0, run.err
    words = [step["word"] for step in json.loads(Path("game.json").read_text())["steps"][1:]]
    turns = run.out.split("You played ")
    assert len(turns) == len(words) + 1 > 1
    for word, turn in zip(words, turns):
        before, last_hint = turn.split("Hint 4 of 4")
        assert not re.search(rf"\b{word.upper()}\b", before.partition("\n")[2])
        assert word.upper() in last_hint
    assert "On the same deal, the planner makes" in turns[-1]


def test_practice_is_saved_unasked_and_resumed(cli, tmp_path):
    first = cli(*PRACTICE, stdin="?\n?\n?\n?\n\n:q\n")
    [file] = (tmp_path / "config" / "games").glob("*.json")
    assert str(file) in first.out
    for command in "practice", "play":
        assert "Your word>" in cli(command, file, stdin=":q\n").out
    progress = json.loads(cli("progress", "--json").out)
    assert progress["games"] == []
    assert "Left out: 1 game in which you played only the word that" in progress["summary"]


def test_a_real_game_with_hints_shows_no_advice_unasked(cli):
    Path("words.txt").write_text("cats\nat\n")
    out = cli("play", "C1 A3 T3/S3 @ @", "-d", "words.txt", "--hints", stdin=":c at\n:q\n").out
    assert "C at 1,1 turns to stone" in out
    assert "CATS" not in out


def test_check_and_words_take_any_position(cli):
    Path("words.txt").write_text("cats\nat\nsat\n")
    given = "-d", "words.txt", "--json"
    verdict = json.loads(cli("check", "C1 A3 T3/S3 ? @", "at", "--rollouts", 50, *given).out)
    assert verdict["best"] == ["cats"]
    assert sum(reason["points"] for reason in verdict["reasons"]) == verdict["cost"] > 0
    found = json.loads(cli("words", "C1 A3 T3/S3 ? @", "s", "1,2", *given).out)
    assert [word["word"] for word in found["words"]] == ["CATS", "SAT"]


def test_a_review_draws_both_words_and_gives_reasons(cli):
    Path("words.txt").write_text("cat\nat\n")
    cli("play", "C1 A3 T3/@ @ @", "-d", "words.txt", "--save", "game.json", stdin="at\n\n")
    out = cli("review", "game.json").out
    for part in "A1B2", "a stone at 1,1 cuts the rectangle", "\nCostliest: AT on turn 1 (9).":
        assert part in out
    again = cli("practice", "game.json", "--from-turn", 1, stdin="cat\n\n").out
    assert "Game over: 31 points" in again
