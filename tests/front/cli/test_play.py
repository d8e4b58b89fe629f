import json
from pathlib import Path

import pytest
from support import CASES


@pytest.fixture
def play(cli):
    """Plays with a tiny list, and returns the transcript and the saved game's last step."""
    Path("words.txt").write_text("cat\nact\nat\ndog\nquit\n")
    Path("start.json").write_text('{"board": ["C2 A2 T2", "? ? ?"], "new_timer": 4}')

    def run(start, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        run = cli(
            "play",
            start,
            "-d",
            "words.txt",
            "--rollouts",
            20,
            "--save",
            "game.json",
            "--overwrite",
            stdin=typed,
        )
        assert run.code == 0, run.err
        return run.out, json.loads(Path("game.json").read_text())["steps"][-1]

    return run


def test_a_whole_game_on_enter_and_new_letters(play):
    out, last = play("start.json", "", "dog", "", "")
    assert "Game over: 42 points, 24 of them for the rectangle." in out
    assert last["position"]["board"] == ["@ @ @", "@ @ @"]


def test_my_own_word_ticks_the_rest_and_takes_timers(play):
    _, last = play("start.json", "AT", "q7 i*")
    assert (last["position"]["board"], last["score"]) == (["C1 @ @", "? QU7 I10"], 4)


def test_mistakes_are_asked_again(play):
    out, last = play(
        "start.json", "zebra", "dog", "cat", "do", "d-g", "dog", ":nonsense", ":f 9,9 E"
    )
    assert all(
        part in out
        for part in (
            "not a word",
            "cannot spell",
            "3 are needed",
            "cannot read",
            "unknown command",
            "no cell",
        )
    )
    assert last["position"]["board"] == ["@ @ @", "D4 O4 G4"]


def test_fix_and_undo(play):
    assert play("start.json", "cat", "dig", ":fix 2,2 o")[1]["position"]["board"][1] == "D4 O4 G4"
    assert play("game.json", ":u")[1]["position"]["board"][1] == "D4 I4 G4"
    assert play("game.json", ":u")[1]["score"] == 0


def test_a_rejected_word_is_taken_back_and_stays_struck(play, cli):
    out, last = play("start.json", "act", ":r")
    assert (
        out.endswith("Play CAT? \nSaved. To go on: wordplan play game.json\n"),
        last["score"],
    ) == (True, 0)
    assert cli("reject").out == "ACT\n"


def test_starting_from_a_size(play):
    assert play("3x3", "catdogxx")[1]["position"]["board"] == ["C4 A4 T4", "D4 @ O4", "G4 X4 X4"]


def test_starting_from_tiles_alone(play):
    out, last = play("c2 a t d", "cat", "og", "", "")
    assert (last["score"], "Game over: 19 points" in out) == (10 + 9, True)


def test_a_version_1_save_opens_whole(cli):
    Path("game.json").write_bytes((CASES / "saved-game-1.json").read_bytes())
    out = cli("play", "game.json", "--rollouts", 5).out
    assert json.loads(Path("game.json").read_text()) == json.loads(
        (CASES / "saved-game-1.json").read_text()
    )
    assert "Score 34" in out


def test_a_later_format_is_refused_untouched(cli):
    Path("game.json").write_text(text := '{"format": "wordplan game", "version": 99}')
    run = cli("play", "game.json")
    assert (run.code, "version 99" in run.err, Path("game.json").read_text()) == (2, True, text)


def test_saving_does_not_replace_another_file_unasked(play, cli):
    before = Path("start.json").read_text()
    play("start.json", ":s start.json", "")
    assert cli("play", "start.json", "--save", "start.json").code == 2
    assert Path("start.json").read_text() == before


def test_loose_tiles_can_be_fixed_and_a_turn_may_bring_none(play):
    _, last = play("catdig", ":f 1,5 o", "cat", "-")
    assert (last["position"]["tiles"], last["more_to_come"]) == ("D3 O3 G3", True)


def test_a_resumed_game_takes_back_a_forgiven_word(play, cli):
    play("start.json", ":r act", ":r cat")
    assert "Play AT?" in play("game.json")[0]
    cli("reject", "cat", "--undo")
    assert "Play CAT?" in play("game.json")[0]
    cli("play", "game.json", "--rollouts", 5, "--exclude", "cat")
    assert "Play AT?" in play("game.json")[0]


def test_each_saved_choice_of_words_can_be_kept_or_overridden(play, cli):
    def saved(*args):
        assert cli("play", "game.json", "--rollouts", 5, *args).code == 0
        game = json.loads(Path("game.json").read_text())
        return game["vocabulary"], game["fold_accents"], bool(game["dictionary"])

    play("start.json")
    assert saved("--vocabulary", "common", "--fold-accents") == saved() == ("common", True, True)
    assert saved("--vocabulary", "all", "--no-fold-accents", "-d", "default") == (
        "all",
        False,
        False,
    )


def test_a_lone_surrogate_in_a_name_is_saved_and_read_back(play):
    Path("odd.json").write_text(
        '{"board": ["C2 A2 T2"], "bears": [{"name": "\\ud800", "bonus": 1}]}'
    )
    play("odd.json")
    assert play("game.json")[1]["position"]["bears"][0]["name"] == "\ud800"


def test_bears_and_dice_at_the_table_are_saved(play, cli):
    level = {"board": ["C2 A2 T2 X3", "~O4 . . ?key", "?lock ?dice ? ?"], "target": 60, "points": 7}
    Path("real.json").write_text(
        json.dumps(level | {"bears": ["double row", "reroll, wait 1", "50%"]})
    )
    out, last = play("real.json", ":b 2 1,4", ":b 1 1,1", "cat", ":d 3,4=13", ":b 1,4", "d")
    assert "must wait for 1" in out
    assert (
        "Score 28, of a target of 60 (every figure has the bears' +50%; the game shows 19)" in out
    )
    assert last["position"]["board"] == ["@ @ @ D5", "O3 . . ?key", "?lock ? ? ?dice13"]
    saved = Path("game.json").read_text()
    assert json.loads(saved)["version"] == 3
    assert (play("game.json")[1], Path("game.json").read_text()) == (last, saved)


def test_enter_takes_an_action_whose_letters_come_first(play):
    Path("stuck.json").write_text('{"board": ["A2 ?"], "bears": ["reveal"]}')
    out, _ = play("stuck.json", "", "t", "", "")
    assert "Use reveal at 1,1?" in out
    assert "Game over: 13 points" in out


def test_a_version_1_game_takes_a_bear_and_a_target_and_stays_whole(cli):
    old = json.loads((CASES / "saved-game-1.json").read_text())
    Path("game.json").write_text(json.dumps(old))
    for _ in range(2):
        assert (
            cli("play", "game.json", "--rollouts", 5, "--bear", "swap", "--target", 300).code == 0
        )
    new = json.loads(Path("game.json").read_text())
    assert (new["version"], len(new["steps"])) == (3, len(old["steps"]) + 1)
    assert (new["steps"][-1]["score"], new["steps"][-1]["position"]["new_timer"]) == (34, 4)


def test_a_word_that_the_list_lacks_can_be_played_and_is_kept(play, cli):
    out, last = play("start.json", "ta", "n", "ta", "y", "og")
    assert (out.count("Did the game take it?"), last["word"], cli("accept").out) == (
        2,
        "ta",
        "TA\n",
    )
    assert play("start.json", "tac!", "dog")[1]["score"] == 6


@pytest.mark.parametrize("ending", [[":q"], [], [":h", ":s", ":q"]])
def test_quitting_before_the_new_letters_keeps_the_word(play, ending):
    _, last = play("start.json", "at", *ending)
    assert (last["word"], last["score"], last["position"]["board"]) == (
        "at",
        4,
        ["C1 @ @", "? ? ?"],
    )
    assert play("game.json", "og")[1]["position"]["board"] == ["C1 @ @", "? O4 G4"]
    assert play("game.json", ":u")[1]["score"] == 0


def test_commands_work_at_the_first_prompt(play, cli):
    out, last = play("3x3", ":h", ":u", ":f 1,1 #", ":f 1,2 *", ":u", ":f 2,2 +7", "catdogxx")
    assert ("or a screenshot" in out, "nothing to undo" in out) == (True, True)
    assert last["position"]["board"] == ["# C4 A4", "T4 D7 O4", "G4 X4 X4"]
    assert cli("play", "3x3", stdin=":q\ncatdogxx\n").out.count("Score") == 0


@pytest.mark.parametrize("lines", [["??*/c3 a t2"], ["? ? *", "c3 a t2"], ["??*/+3 + +2", "cat"]])
def test_the_opening_can_be_typed_in_rows(play, lines):
    assert play("2x3", *lines)[1]["position"]["board"] == ["? ? *", "C3 A4 T2"]


def test_save_asks_before_replacing_another_game(play, cli):
    play("start.json", "cat", "dog")
    before, args = (
        Path("game.json").read_text(),
        ("play", "at", "--rollouts", 1, "--save", "game.json"),
    )
    assert (cli(*args).code, cli(*args, stdin="n\n").code, Path("game.json").read_text()) == (
        2,
        2,
        before,
    )
    assert (cli(*args, stdin="y\n").code, Path("game.json").read_text() == before) == (0, False)


def test_the_tiles_are_numbered_in_the_order_to_tap(play):
    Path("quit.json").write_text('{"board": ["T2 I2", "QU2 @"], "seconds": 20, "target": 9}')
    out, _ = play("quit.json")
    assert all(
        x in out for x in ("T2→3", "QU2→1", "Tap QU 2,1  I 1,2  T 1,1", "time for 2 more words")
    )


def test_a_whole_game_is_reviewed(play, cli):
    Path("long.json").write_text('{"board": ["C3 A3 T3", "? ? ?"], "supply": {"a": 1, "t": 1}}')
    play("long.json", "at", "at", "cat", "x")
    review = cli("review", "game.json", "--time-limit", 0.2, "--json").json
    first, second = review["words"]
    assert (first["word"], first["proved"], first["error"] is None) == ("at", False, False)
    assert (second["word"], second["cost"], second["best"]) == ("cat", 0, [])
    play("start.json", "cat", "dog", "do!")
    review = cli("review", "game.json", "--time-limit", 0.2, "--json").json
    assert (review["words"][1]["cost"], review["words"][1]["proved"]) == (4 + 8, True)
    assert "Costliest: DO on turn 2 (12)" in cli("review", "game.json", "--time-limit", 0.2).out


def test_a_game_changed_by_another_writer_goes_on_in_a_file_of_its_own(play, cli, monkeypatch):
    play("start.json")
    lines, theirs = iter(["cat", "dog", ":q"]), Path("game.json").read_text() + "\n"

    def typed(prompt):
        Path("game.json").write_text(theirs)
        return next(lines)

    monkeypatch.setattr("builtins.input", typed)
    out = cli("play", "game.json", "--rollouts", 5).out
    assert out.endswith("Saved. To go on: wordplan play game-2.json\n")
    assert Path("game.json").read_text() == theirs
    assert json.loads(Path("game-2.json").read_text())["steps"][-1]["score"] == 6


def test_a_failed_write_is_not_called_saved_and_loses_nothing(play, cli, monkeypatch):
    play("start.json")
    rename = Path.replace

    def full_disk(draft, path):
        if path.name == "game.json":
            raise OSError(28, "No space left on device")
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", full_disk)
    run = cli("play", "game.json", "--rollouts", 5, stdin="cat\ndog\n:q\n")
    assert (run.code, "NOT saved" in run.out, "Saved" in run.out) == (1, True, False)
    assert "Score 6" in cli("play", run.out.split()[-1], "--rollouts", 5).out
