"""Short lists of words as people type them, and as spreadsheets and programs save them."""

import re
from pathlib import Path

import pytest

from wordplan import InputError, load_lexicon
from wordplan.core.lexicon.typed import listed_entries, typed_words
from wordplan.puzzles import make_grid

WORDS = ["planet", "comet", "café"]


def saved(folder, name, text):
    (path := folder / name).write_bytes(text.encode())
    return path


WITH_CLUES = [
    ("csv", 'Word,Clue\nplanet,"Mars, for one"\ncomet,Halley\ncafé,\n'),
    (
        "csv",
        'Space,,\n,,\n#,Clue,Answer\n1,"Mars, for\none",planet\n2,#2 in the sky,comet\n3,,café',
    ),
    ("csv", 'sep=;\n"word";"clue"\n"planet";"Mars, for one"\n"comet";"ice"\n"café";"x"\n;\n'),
    ("csv", "planet,Mars, for one\ncomet,it has a tail\ncafé\n"),
    ("txt", "planet\tMars, for one\ncomet\tit has a tail\ncafé\tbar\n"),
    ("txt", "1. planet: Mars, for one\n2. comet: Halley\n3. café: bar\n"),
    ("txt", "My space words\n\n- planet – Mars, for one\n- comet - Halley\n- café\n"),
    ("txt", "planet (Mars, for one)\ncomet (Halley)\ncafé\n"),
    ("md", "| Word | Clue |\n|--|--|\n| planet | Mars, for one |\n| comet | ice |\n| café | bar |"),
    ("json", '{"planet": "Mars, for one", "comet": "Halley", "caf\\u00e9": null}'),
    ("json", '[{"Word": "planet", "Clue": "Mars, for one"}, ["comet", "Halley"], "café"]'),
]
ALONE = [
    ("csv", "Word\nplanet\ncomet\ncafé\n"),
    ("csv", "word,\nplanet,\n,\ncomet,\ncafé,\n"),
    ("csv", "sep=;\nplanet\ncomet\ncafé\n"),
    ("csv", ",word,count\n0,planet,3\n1,comet,2\n2,café,1\n"),
    ("txt", "#1 planet\n#2 comet\n# a remark\n#3 café\n"),
    ("txt", "a) planet\nb) comet\nc) café\n"),
    ("txt", "• planet\n• comet\n- [x] café\n"),
    ("json", '{"title": "Space", "Words": ["planet", "comet", "caf\\u00e9"]}'),
]
LOOSE = [
    ("csv", "planet,comet,café\n"),
    ("txt", "Title: Space\nplanet\ncomet\ncafé\n"),
    ("csv", "Keyword,What it means\nplanet,\ncomet,Ice\ncafé,Bar\n"),
    ("csv", "term,clue\nplanet,\ncomet,ice\ncafé,bar\n"),
    ("csv", "Thing,Size\nplanet,3\ncomet,2\ncafé,1\n"),
    ("json", '[["Word"], ["planet"], ["comet"], ["café"]]'),
    ("json", '{"words": "planet comet café"}'),
    ("json", '{"1": "planet", "2": "comet", "3": "café"}'),
    ("csv", "thing,clue\nplanet,\ncomet,it has a tail\ncafé,a bar\n"),
    ("txt", "Week 3\nplanet\ncomet\ncafé\n"),
    ("txt", "Unit 5\nplanet\ncomet\ncafé\n"),
    ("txt", "planet - comet - café\n"),
    ("txt", "planet, comet, café\n"),
    ("txt", "Vocabulary\n\nplanet\ncomet\ncafé\n"),
    ("txt", "Space:\nplanet\ncomet\nOn Earth:\ncafé\n"),
    ("txt", "Words: planet, comet, café\n"),
    ("txt", "planet 3 points\ncomet: 2\ncafé (1 pt)\n"),
]


@pytest.mark.parametrize(("suffix", "text"), WITH_CLUES + ALONE + LOOSE)
def test_each_layout_gives_the_same_words(tmp_path, suffix, text):
    for variant in text, text.replace("\n", "\r"), "\ufeff" + text.replace("\n", "\r\n"):
        path = saved(tmp_path, f"words.{suffix}", variant)
        entries = listed_entries(path, for_puzzle=True)
        assert [entry.word for entry in entries] == typed_words(path) == WORDS
        assert entries[0].clue == "Mars, for one" * ((suffix, text) in WITH_CLUES)


@pytest.mark.parametrize(
    "layout", ["a.txt/: /", "a.txt/ - /", "a.txt/\t/", "a.csv/,/", "a.csv/,/Word,Clue\n"]
)
def test_a_clue_is_kept_as_it_was_typed(tmp_path, layout):
    name, mark, heading = layout.split("/")
    clues = {
        "noon": "The time at 12:00 sharp",
        "thousand": "The number 1,000 in words",
        "hashtag": "The # sign on a phone",
        "said": '"Hello," she ___ to me',
        "Friday": "It follows this:",
    }
    path = saved(tmp_path, name, heading + "\n".join(map(mark.join, clues.items())))
    assert {x.word: x.clue for x in listed_entries(path, for_puzzle=True)} == clues


@pytest.mark.parametrize(("suffix", "text"), WITH_CLUES + ALONE[2:])
def test_a_word_list_is_read_in_the_same_way(tmp_path, suffix, text):
    assert sorted(load_lexicon(saved(tmp_path, f"words.{suffix}", text))) == sorted(WORDS)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "planet\nice cream\ncomet\n", "line 2: 'ice cream' .* write it as 'icecream'"),
        ("a.txt", "ice cream\n", "line 1: 'ice cream' is not all letters"),
        ("a.txt", "Ice Cream\nplanet\ncomet\n", "line 1: 'Ice Cream' may be a heading"),
        ("a.txt", "Vocabulary\nplanet\nstar\n", "line 1: 'Vocabulary' may be a heading"),
        ("a.txt", "Vocabulary\nPlanet\nStar\n", "line 1: 'Vocabulary' may be a heading"),
        ("a.txt", "great white shark\n", "line 1: 'great white shark' is not all letters"),
        ("a.txt", "cat in the hat\n", "line 1: 'cat in the hat' is not all letters"),
        ("a.txt", "cat, dog\ncow, guinea pig\n", "line 1: 'dog' may be a clue to 'cat'"),
        ("a.txt", "cat, dog\ncow, bird of prey\n", "line 1: 'dog' may be a clue to 'cat'"),
        ("a.csv", "Word,Clue\n\ndon't,a plea\n", 'line 3: "don\'t" .* leave it out'),
        ("a.csv", "Word,Clue\nplanet,It goes round a star,planet", "line 2: cannot tell which"),
        ("a.csv", "Clue,Word\nMars, say,planet", "line 2: cannot tell which"),
        ("a.txt", "cat\tIt is a pet\tcat\nox\tIt is a beast", "line 1: cannot tell which"),
        ("a.csv", "Animal,Fun fact\ncat,It is a pet\nox,It is big", "line 1: 'Animal' may be a"),
        ("a.txt", "ratio: Compare 1:2 here", "line 1: 'Compare 1' may be a clue"),
        ("a.xlsx", "PK\3\4", "this is a spreadsheet or a document; save it as CSV"),
        ("a.csv", "planet,Mars\ncomet,Halley\n", "line 1: 'Mars' may be a clue to 'planet'"),
        ("a.txt", "Pets: cat dog cow\n", "line 1: 'cat dog cow' may be a clue"),
        ("a.txt", "Pets: cat, dog\nSky: sun, moon\n", "line 1: 'cat, dog' may be a clue"),
        ("a.txt", "Planets\n\nMars\nVenus\n", "line 1: 'Planets' may be a heading or a word"),
        ("a.txt", "New York\n\nParis\nRome\n", "line 1: 'New York' may be a heading"),
        ("a.txt", "Word: cat\nClue: a pet\n", "line 1: 'cat' may be a clue to 'Word'"),
        ("a.txt", "word\nplanet\n", "line 1: 'word' may be a heading or a word"),
        ("a.json", '["planet", "ice cream"]', "entry 2: 'ice cream' is not all letters"),
        ("a.json", '{"pets": ["cat"], "sky": ["sun"]}', "entry 1: 'pets' has a list beside it"),
        ("a.json", '[{"text": "planet"}]', "entry 1: expected a word"),
    ],
)
def test_a_puzzle_refuses_what_is_in_doubt(tmp_path, name, text, message):
    with pytest.raises(InputError, match=f"{name}: {message}"):
        make_grid("4x4", saved(tmp_path, name, text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat act\ndog god\n", "cat act dog god"),
        ("cat, act\ndog, god\n", "cat act dog god"),
        ("1 cat\n2 word\n3 points\n", "cat word points"),
        ("planet,a ball\ncomet,it has a tail\n", "planet comet"),
        ("Round 1\nS: slate sine\nP: plate\n", "slate sine plate"),
        ("word\nsword\nrow\n", "word sword row"),
        ("4 letters: cast, pens\n5 letters: spent\nBonus words: nets\n", "cast pens spent nets"),
        ("cast 1 point 2 nets 1", "cast point nets"),
    ],
)
def test_a_player_lists_any_number_of_words_on_a_line(tmp_path, text, words):
    assert typed_words(saved(tmp_path, "have.txt", text)) == words.split()


@pytest.mark.parametrize("name", ["have.txt", "have.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "slate, plate\nnest, grate late",
        "rate, term, time\nnest, late, sine",
        "Slate plate nest\n\ngrate\nlate",
        "Slate\n\nplate\nnest\ntiger",
        "slate - plate - nest",
        "Term\nplate\nnest",
        "Date, rate, late\nnest\ntiger",
        "SLATE plate nest\nTIGER grate rate",
        "slate,plate\nnest,tiger",
        "slate\tplate\tnest\ntiger\tgrate\trate",
        "Slate list nest\nTiger grate rate",
        "name, time, note\nnest, tiger, mite",
        "team,date\nmate,tame\nmeat",
        "word, score\nsword, core",
    ],
)
def test_a_player_loses_no_word(tmp_path, name, text):
    assert typed_words(saved(tmp_path, name, text)) == re.findall(r"\w+", text)


@pytest.mark.parametrize(
    "text",
    [
        "Cat, Dog, Cow\nhen, pig, ant",
        "Lion, Tiger\nzebra\nhippo",
        "team, score, round\ngoal, ball, kick",
        "planet comet orbit star",
        "cat, dog, cow\nword, clue\nhen, pig",
    ],
)
def test_a_puzzle_loses_no_word(tmp_path, text):
    entries = listed_entries(saved(tmp_path, "words.txt", text), for_puzzle=True)
    assert [entry.word for entry in entries] == re.findall(r"\w+", text)


def test_a_puzzle_drops_a_title_that_stands_apart(tmp_path):
    entries = listed_entries(saved(tmp_path, "a.txt", "Space\n\nplanet\ncomet"), for_puzzle=True)
    assert [entry.word for entry in entries] == ["planet", "comet"]


def test_a_phrase_excludes_neither_of_its_words(cli):
    Path("out.txt").write_text("act\ncat scan\nsat\n")
    run = cli("boggle", "ca/ts", "--exclude", "out.txt")
    assert {"ACT", "CAT", "SAT"} & {*run.out.split()} == {"CAT"}
    assert "out.txt: line 2: 'cat scan' is not all letters" in run.err


@pytest.mark.thorough
def test_a_word_is_not_the_file_of_its_name(cli):
    Path("star").write_text("rats\n")
    for given, word in ("star", "star"), ("./star", "rats"):
        made = cli("puzzle", "grid", "2x2", given, "--json").json
        assert [x["word"] for x in made["words"]] == [word]
        assert cli("hint", "st/ar", "--have", given, "--json").json["found"] == [word]
        left = cli("boggle", "st/ar", "--exclude", given).out.lower().split()
        assert {"star", "rats"} - {*left} == {word}
