"""Typed bears, the roster, and the real game's rules through the commands."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import EXAMPLES


def test_a_roster_is_kept_between_runs_and_names_a_bear(cli):
    assert cli("roster", "add", "Dice Bear", "3 LETTERS +24").out == "Dice Bear: 3 letters +24\n"
    cli("roster", "add", "Rainbow:", "double", "row,", "wait", "5")
    cli("roster", "add", "dice bear", "3 letters +30")
    assert cli("roster").out == "dice bear: 3 letters +30\nRainbow: double row, wait 5\n"
    answer = cli("alphabear", "C1 A1 T1", "--bear", "DICE", "--bear", "x2", "--json").json
    assert answer["score"] == 2 * 3 + 30
    assert "did you mean 'Rainbow'" in cli("alphabear", "A1", "--bear", "rainbo").err
    cli("roster", "remove", "dice", "rainbow")
    assert cli("roster", "list", "--json").json == {"bears": []}


@pytest.mark.parametrize(
    "text",
    [
        '{"bears": [{"name": "A", "bonus": 1}, "B: swap"]}',
        '\ufeff[{"name": "A", "bonus": 1},\r\n{"name": "B", "action": {"do": "Swap"}}]',
        '{"name": "A", "bonus": 1}\n\n{"name": "B", "action": {"do": "swap"}}\n',
        '# mine\r\n"A: +1",\r\n\r\nB: SWAP\r\n',
    ],
)
def test_every_form_of_a_file_of_bears(cli, text):
    Path("bears.txt").write_bytes(text.encode())
    cli("roster", "import", "bears.txt")
    assert cli("roster").out == "A: +1\nB: swap\n"


def test_a_bad_import_or_a_later_version_leaves_the_roster_alone(cli):
    cli("roster", "add", "A", "+1")
    Path("bears.txt").write_text("B: +2\nC: add row\n")
    run = cli("roster", "import", "bears.txt")
    assert (run.code, "bears.txt: line 2" in run.err, cli("roster").out) == (2, True, "A: +1\n")
    kept = Path(os.environ["WORDPLAN_CONFIG_DIR"], "roster.json")
    kept.write_text(text := kept.read_text().replace('"version": 1', '"version": 2'))
    assert ("version 2" in cli("roster", "add", "B", "+2").err, kept.read_text()) == (True, text)


def test_bears_chooses_from_the_roster_by_the_final_score(cli):
    cli("roster", "add", "Big", "200%")
    cli("roster", "add", "Idle", "+20 seconds")
    ranking = cli("bears", "4x4", "-n", 3, "--player", "urgent", "--target", 150, "--json").json
    assert (ranking["best"], ranking["teams"][-1]["won"]) == (["Big"], 0)


def test_a_plan_says_where_and_when_to_use_each_bear(cli):
    board = (
        '{"board": ["C2 A2 T2", "~O5 N1 #"], "bears": ["Glacier: double column, wait 1", "break"]}'
    )
    turns = cli("alphabear", board, "--optimal", "--json").json["turns"]
    assert {"bear": 0, "at": [[1, 0]]} in turns[1]["actions"]
    out = cli("alphabear", board, "--optimal", "--target", 99, "--svg", "plan.svg").out
    assert all(
        x in out for x in ("double column at 2,1 with Glacier", "break at 2,3", "◎#", "short of")
    )
    assert len(ElementTree.parse("plan.svg").findall(".//{*}circle")) == 2


@pytest.mark.parametrize(
    "path", sorted((EXAMPLES / "levels").iterdir()), ids=lambda path: path.name
)
def test_every_example_level_plays(cli, path):
    assert cli("simulate", path, "-n", 1, "--rollouts", 12, "--json").json["mean"] > 0
