"""Players' lists as people type them, and as spreadsheets and programs save them."""

import json
import re
from pathlib import Path

import pytest

from wordplan import InputError, load_lexicon, score_players

BOARD = "pers/latg/sine/ters"
WORDS = load_lexicon(["slate", "plate", "nest", "tile", "pat", "sal", "rate"])
BOTH = {"Ann": ["plate", "slate"], "Bo": ["nest"]}


def lists_in(players):
    table = score_players(BOARD, players, WORDS, cancel=False)
    return {x.name: sorted(y.word for y in x.scored + x.refused) for x in table.players}


def saved(folder, name, text):
    (path := folder / name).write_bytes(text.encode())
    return path


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", "Ann,Bo\nslate,nest\nplate,\n"),
        ("csv", "Ann,Bo\nslate,nest\nplate\n"),
        ("csv", "Bo,Ann\nnest,slate\n,plate\n"),
        ("csv", "Ann:,Bo:\nslate,nest\nplate,\n"),
        ("csv", "Ann,Bo\nSlate,Nest\nPlate,\n"),
        ("csv", "sep=;\nAnn;Bo\nslate;nest\nplate;\n;\n"),
        ("csv", 'Friday night,\n,\n"Ann","Bo"\n"slate","nest"\n"plate",""\n'),
        ("csv", "Boggle,\n,\nAnn,Bo\nslate,nest\nplate,\n"),
        ("csv", "Round 1,\nAnn,Bo\nslate,nest\nplate,\n"),
        ("csv", "#,Ann,Points,Bo,Points\n1,slate,2,nest,1\n2,plate,2,,\nTotal,,4,,1\n"),
        ("csv", "Ann,,Bo,\nslate,2,nest,1\nplate,2,,\nTotal,4,Total,1\n"),
        ("csv", 'Ann,Bo\n"slate\nplate",nest\n'),
        ("txt", "Ann\tBo\nslate\tnest\nplate\t\n"),
        ("md", "| Ann | Bo |\n|---|---|\n| slate | nest |\n| plate | |\n"),
        ("csv", "Ann,slate,plate\nBo,nest,\n"),
        ("csv", '"Ann","slate, plate"\n"Bo","nest"\n'),
        ("csv", '"Ann: slate, plate"\n"Bo: nest"\n'),
        ("csv", "Ann:,slate,plate\nBo:,nest,\n"),
        ("csv", "Player,Word 1,Word 2,Score\nAnn,slate,plate,4\nBo,nest,,1\n"),
        ("csv", "Name,Words\nAnn,slate,plate\nBo,nest\n"),
        ("csv", "Ann,slate\nBo,nest\nAnn,plate\n"),
        ("csv", "slate,Ann\nnest,Bo\nplate,Ann\n"),
        ("csv", "Ann,slate,2\n,plate,2\nBo,nest,1\n"),
        ("csv", "word,points,player\nslate,2,Ann\nnest,1,Bo\nplate,2,Ann\n"),
        ("txt", "1. Ann: slate plate\n2. Bo: nest\n"),
        ("txt", "- Ann: slate, plate\n- Bo: nest\n"),
        ("txt", "Friday night\nDate: 2 May\nRound 1:\nAnn (4 points): slate plate\nBo = nest\n"),
        ("txt", "Ann:\nslate: 2 points\nplate: 2\nTotal: 4\n\nBo:\n1. nest - 1 pt\n"),
        ("txt", "Ann: slate: 2, plate: 2\nBo: nest: 1\n"),
        ("txt", "Ann: slate, plate, Bo: nest"),
        ("txt", "Ann: slate plate; Bo: nest"),
        ("txt", "Name: Ann\nWords: slate plate\n\nName: Bo\nWords: nest\n"),
        ("txt", "Ann - slate, plate\nBo - nest\n"),
        ("txt", "Ann: 4 points\nslate\nplate\nBo: 1 point\nnest\n"),
        ("txt", "```csv\nAnn,slate,plate\nBo,nest\n```\n"),
        ("csv", "Ann,Bo,Remarks\nslate,nest,checked\nplate,,\n"),
        ("csv", "Details,Values\nname,word\nAnn,slate\nBo,nest\nann ,plate\n"),
        ("txt", "Scores:\nAnn: slate plate\nBo: nest\n"),
        ("txt", "Boggle\nAnn slate plate\nBo nest\n"),
        ("csv", "Name,Ann,Bo\nWords,slate,nest\n,plate,\n"),
        ("txt", "Ann slate plate\nBo nest\n"),
        ("txt", "Ann\n- slate\n- plate\nBo\n- nest\n"),
        ("txt", "Ann\nSlate\nPlate\n\nBo\nNest\n"),
        ("txt", "Ann\n\nslate\nplate\n\nBo\n\nnest\n"),
        ("txt", "[Ann]\nslate\nplate\n[Bo]\nnest\n"),
        ("md", "# Round 1\n## Ann\n* slate\n* plate\n## Bo\n* nest\n"),
        ("md", "**Ann:** slate, plate\n**Bo:** nest\n"),
        ("json", '{"Ann": ["slate", "plate"], "Bo": "nest"}'),
        ("json", '{"Ann": {"slate": 2, "plate": 2}, "Bo": {"words": ["nest"], "score": 1}}'),
        ("json", '{"title": "x", "players": {"Ann": ["slate", "plate"], "Bo": [["nest", 1]]}}'),
        ("json", '[{"name": "Ann", "words": "slate plate"}, {"player": "Bo", "word": "nest"}]'),
        ("json", '[{"Ann": ["slate", "plate"]}, {"Bo": [{"word": "nest", "score": 1}]}]'),
        ("json", '[["Ann", ["slate", "plate"]], ["Bo", "nest"]]'),
        ("json", '["Ann: slate plate", "Bo: nest"]'),
        (
            "csv",
            'Timestamp,Name,Words\n12/30/2026 10:00:05,Ann,"slate, plate"\n'
            "12/30/2026 10:01:11,Bo,nest\n",
        ),
        ("txt", "[12/30/26, 8:15 PM] Ann: slate plate\n[12/30/26, 8:16 PM] Bo: nest\n"),
        ("txt", "30/12/26, 20:15 - Ann: slate\n30/12/26, 20:16 - Bo: nest\n20:17 - Ann: plate\n"),
        ("txt", "Ann — Today at 8:15 PM\nslate plate\nBo — Today at 8:16 PM\nnest\n"),
        ("csv", "Time,What is your name?,Your words\n8:15,Ann,slate plate\n8:16,Bo,nest\n"),
        ("csv", "Values,\nAnn,Bo\nslate,nest\nplate\n"),
        ("csv", "Friday night\nAnn,Bo\nslate,nest\nplate\n"),
        ("txt", "[8:15 pm, 30/12/2026] Ann: slate\nplate\n[8:16 pm, 30/12/2026] Bo: nest\n"),
    ],
)
def test_each_layout_gives_the_same_players(tmp_path, suffix, text):
    for variant in text, text.replace("\n", "\r"), "\ufeff" + text.replace("\n", "\r\n"):
        assert lists_in(saved(tmp_path, f"round.{suffix}", variant)) == BOTH


@pytest.mark.parametrize(
    ("name", "text", "lists"),
    [
        ("a.csv", "ann,bo\nslate,nest\n", {"ann": ["slate"], "bo": ["nest"]}),
        ("a.csv", "ann,slate\nbo,nest\n", {"ann": ["slate"], "bo": ["nest"]}),
        ("a.csv", "Pat,Bo,Cy\nslate,xyz,\n", {"Pat": ["slate"], "Bo": ["xyz"], "Cy": []}),
        ("a.csv", "Player 1,Player 2\nslate,nest\n", {"Player 1": ["slate"], "Player 2": ["nest"]}),
        ("a.csv", "Mary Jo,slate\n\nBo,nest\n", {"Mary Jo": ["slate"], "Bo": ["nest"]}),
        ("a.txt", "Mary Jo\nslate\n\nBo\nnest\n", {"Mary Jo": ["slate"], "Bo": ["nest"]}),
        ("a.txt", "Ann:\nBo: nest, Paris\n", {"Ann": [], "Bo": ["nest", "paris"]}),
        ("a.txt", "ann: slate\npat: nest\n", {"ann": ["slate"], "pat": ["nest"]}),
        ("a.csv", "Pat:,Sal:\nSlate,Nest\n", {"Pat": ["slate"], "Sal": ["nest"]}),
        ("a.txt", "PAT:,SAL:\nSLATE,NEST\n", {"PAT": ["slate"], "SAL": ["nest"]}),
        ("a.csv", '"Pat:",Points,"Sal:",\nSlate,2,Nest,1\n', {"Pat": ["slate"], "Sal": ["nest"]}),
        (
            "a.csv",
            "Ann:,Bo:\nslate,nest\n\nCy:,Di:\nrate,tile",
            {"Ann": ["slate"], "Bo": ["nest"], "Cy": ["rate"], "Di": ["tile"]},
        ),
        ("a.csv", "Pat:,Slate\nSal:,Nest\n", {"Pat": ["slate"], "Sal": ["nest"]}),
        ("a.csv", "Team A,Team B\nslate,nest\n", {"Team A": ["slate"], "Team B": ["nest"]}),
        ("a.csv", "Ann\nslate\nnest\n", {"Ann": ["nest", "slate"]}),
        ("a.txt", "Ann:\nslate\nParis\nnest\n", {"Ann": ["nest", "paris", "slate"]}),
        ("bo.csv", "Word,Points\nnest,1\ntile,1\n", {"bo": ["nest", "tile"]}),
        ("bo.csv", "Word\nnest\ntile\n", {"bo": ["nest", "tile"]}),
        ("bo.txt", "Nest: 1\nTile: 1 point\n", {"bo": ["nest", "tile"]}),
        (
            "bo.txt",
            "xyz, nest\ntile, rate\nslate",
            {"bo": ["nest", "rate", "slate", "tile", "xyz"]},
        ),
        ("bo.txt", "Nest\nXyz\nTile\n", {"bo": ["nest", "tile", "xyz"]}),
        (
            "a.txt",
            "Ann: slate\nSum: nest\nMot: rate",
            {"Ann": ["slate"], "Sum": ["nest"], "Mot": ["rate"]},
        ),
        ("bo.json", '["nest", "tile"]', {"bo": ["nest", "tile"]}),
        ("bo.json", '{"words": ["nest", "tile"]}', {"bo": ["nest", "tile"]}),
    ],
)
def test_names_are_told_from_words(tmp_path, name, text, lists):
    assert lists_in(saved(tmp_path, name, text)) == lists


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Pat,Sal\nslate,nest\n", "line 1: 'Pat' may be a player"),
        ("a.csv", "Pat,Sal\nSlate,Nest\n", "line 1: 'Pat' may .* each name that heads a column"),
        ("a.csv", "PAT,SAL\nSLATE,NEST\nRATE,SLATE\n", "line 1: 'PAT' may be a player"),
        ("a.csv", "Ann,Bo\nslate,nest\nCy:,Di:\nrate,tile", "line 2: 'slate' is under no name"),
        ("a.csv", "Ann:,Bo:\nslate,nest\nCy,Di\nrate,tile", "line 3: 'Cy' may be a player"),
        ("a.csv", "Ann,Bo\nslate,nest\n\nCy,Di\nrate,tile", "line 4: 'Cy' may be a player"),
        ("a.csv", "pat,peg\nslate,nest\n", "line 1: 'pat' may be a player"),
        ("a.txt", "Pat,Peg\nSlate,Nest\nRate,Slate\n", "line 1: 'Pat' may .* heads a column"),
        ("a.csv", "Word,Ann,Bo\nslate,x,\nnest,,x\n", "line 1: cannot tell what the column 'Ann'"),
        ("a.txt", "Ann: slate\nBo nest tile\n", "line 2: 'Bo' may be a player"),
        ("a.txt", "Ann:\nslate: a rock\n", "line 2: 'slate' may be a player or a word of 'Ann'"),
        ("a.txt", "Ann slate\nBo: nest\n", "line 1: 'Ann' comes before any name"),
        ("a.txt", "Ann    Bo\nslate  nest\n", "line 1: 'Ann Bo' may be a player"),
        ("a.txt", "ann slate plate\nbo nest\n", "line 1: 'ann' may be a player"),
        ("a.txt", "Ann: slate\nBo\nnest\n", "line 2: 'Bo' may be a player"),
        ("a.txt", "slate plate\nBo: nest\n", "line 1: 'slate' comes before any name"),
        ("a.txt", "Cy: tile\nAnn: slate Mary Jo: nest\n", "line 2: cannot tell where a name"),
        ("a.txt", "Pat\nslate\n\nSal\nnest\n", "line 1: 'Pat' may be a player"),
        ("a.txt", "Ann: slate\nann: nest\n", "line 2: two players are called"),
        ("a.json", '{"Ann": 4}', "'Ann': a word list in JSON is"),
        ("a.json", '[{"name": "Ann", "list": ["nest"]}]', "'Ann' has no \"words\""),
    ],
)
def test_a_list_in_doubt_is_refused_with_its_place(tmp_path, name, text, message):
    with pytest.raises(InputError, match=f"{name}: {message}"):
        lists_in(saved(tmp_path, name, text))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ann.csv", "slate,plate\nnest,tiger"),
        ("ann.txt", "slate\tplate\ntiger\tnest"),
        ("ann.txt", "Slate, plate\nTiger, nest"),
        ("ann.txt", "Slate plate nest\nGrate late rate\nSlaet pate"),
        ("ann.txt", "Slaet\nplate\nnest"),
    ],
)
def test_one_players_file_invents_no_players(tmp_path, default_list, name, text):
    (ann,) = score_players(BOARD, saved(tmp_path, name, text), default_list).players
    words = [one.word for one in ann.scored + ann.refused]
    assert (ann.name, sorted(words)) == ("ann", sorted(re.findall(r"\w+", text.lower())))


def test_typed_lists_and_our_own_answer(tmp_path):
    assert lists_in("Ann: slate, plate, Bo: nest") == BOTH
    assert lists_in(["Sum: nest", "Winner: tile"]) == {"Sum": ["nest"], "Winner": ["tile"]}
    table = score_players(BOARD, {"Ann": "slate nest xyz", "Bo": "nest"}, WORDS)
    again = saved(tmp_path, "answer.json", json.dumps(table.to_json()))
    assert lists_in(again) == {"Ann": ["nest", "slate", "xyz"], "Bo": ["nest"]}


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("utf-16", None), ("utf-16", "cp1252"), ("utf-16-le", "utf-16-le"), ("cp1252", "cp1252")],
)
def test_each_file_is_read_in_its_own_encoding(cli, encoding, named):
    Path("round.csv").write_bytes("Zoë;René\nslate;nest\n".encode(encoding))
    Path("more.txt").write_bytes("Chloé: tile".encode())
    Path("board.txt").write_bytes(BOARD.encode(encoding))
    asked = "score-players", "board.txt", "-p", "round.csv", "-p", "more.txt", "--json"
    players = cli(*asked, *(["--encoding", named] if named else [])).json["players"]
    assert {x["name"]: len(x["words"]) for x in players} == {"Zoë": 1, "René": 1, "Chloé": 1}
    if encoding == "cp1252":
        assert "round.csv: not UTF-8 text (line 1); give its --encoding" in cli(*asked).err
    elif not named:
        plain = cli("score-boards", "-", stdin=BOARD.encode()).out
        assert cli("score-boards", "board.txt").out == plain != ""


def test_a_word_is_not_the_file_of_its_name(cli):
    Path("slate").write_text("nest\n")
    for given, word in ("slate", "slate"), ("./slate", "nest"):
        (player,) = cli("score-players", BOARD, "-p", given, "--json").json["players"]
        assert [x["word"] for x in player["words"]] == [word]
