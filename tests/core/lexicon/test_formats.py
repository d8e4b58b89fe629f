"""Word lists as people have them."""

import gzip
import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spylls.hunspell import Dictionary

import wordplan
from wordplan import InputError, load_lexicon
from wordplan.core.lexicon import formats, hunspell


def read(folder, name, content, **options):
    (path := folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_lexicon(path, **options)


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "cat 912\nact 77\nice cream 5\nword 3\n"),
        ("a.csv", "word,count\ncat,n/a\nact,77\nword,3\nice cream,5\n"),
        ("a.csv", "cat,\uff19\uff11\nact,77\nword,3\n"),
        ("a.txt", "912 cat\n 77 act\n  3 word\n"),
        ("a.txt", "\ufeffMy list\r\n\r\nCAT\tan animal, small\r\nACT\tto do\r\nWORD\r\n"),
        ("a.txt", "Collins 2019 with definitions\nCAT a small animal\nACT to do\nWORD to phrase\n"),
        ("a.txt", "my own list\n\ncat a small animal\nact to do\nword to phrase\n"),
        ("a.txt", "cat: an animal\nact: to do\nword: to phrase\n"),
        ("a.tsv", "Word\tMeaning\ncat\tan animal\nact\tto do\nword\tto phrase\nice cream\tcold\n"),
        ("a.csv", "Frequencies,,\n\nrank,lemma,count\n1,cat,9\n2,act,8\n3,word,7\n"),
        ("a.csv", '"Wort";"Anzahl"\n"cat";0,5\n"act";0,25\n"word";0,125\n'),
        ("a.csv", "word,12\ncat,5\nact,3\n"),
        ("a.csv", "cat,\nact,\nword,\n"),
        ("a.txt", "cat\nact # to do\nice cream\nword\n"),
        ("a.json", '["cat", "ACT", "word", "a#b", 7]'),
        ("a.json", '{"cat": 1, "act": 1, "word": 1, "cat": 2}'),
        ("a.json", '{"title": "mine", "words": ["cat", "act", "word"]}'),
        ("a.json", '{"3": ["cat", "act"], "4": ["word"]}'),
        ("a.txt", '[["cat", 9], {"word": "act"}, "word"]'),
        ("a.dic", "3\n\tA remark\ncat/SM\nact/GD po:verb\nword po:noun\n"),
        ("a.dic", "cat\nact\nword\n"),
    ],
)
def test_each_format_gives_the_same_words(tmp_path, name, content, zipped):
    data = gzip.compress(content.encode()) if zipped else content
    assert list(read(tmp_path, name + ".gz" * zipped, data)) == ["act", "cat", "word"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.gz", gzip.compress(b"cat\n" * 99, mtime=0)[:-9], "a.gz: a damaged gzip file"),
        ("a.json", '["cat",', "a.json: the text is cut short at line 1"),
        ("a.json", "7", "an array or an object of words"),
        ("a.aff", "SET UTF-8", "name the .dic file"),
        ("a.txt", "cat act word", "it takes one word a line"),
    ],
)
def test_bad_lists(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_gzip_cannot_pass_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "MAX_LIST_BYTES", 1 << 20)
    with pytest.raises(InputError, match="unzipped, than the limit of 1 MB"):
        read(tmp_path, "a.gz", gzip.compress(b"cat\n" * (1 << 19)))


AFF = """SET ISO8859-1
NEEDAFFIX N
FORBIDDENWORD F
ONLYINCOMPOUND C
PFX R Y 1
PFX R 0 re .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX A Y 1
SFX A 0 able/S .
SFX M Y 1
SFX M 0 's .
"""
DIC = "6\ncafé/SM\ntry/SR\ndo/A\nscissor/NS\ndoables/F\nish/C\n"


def test_hunspell_gives_the_inflected_forms(tmp_path, monkeypatch):
    alone = read(tmp_path, "en.dic", DIC)
    assert "only the stems were read" in alone.remarks[0]
    (tmp_path / "en.aff").write_text(AFF)
    (tmp_path / "README_en.txt").write_text("Readme")
    lexicon = read(tmp_path, "en.dic", DIC.encode("latin-1"))
    forms = ["café", "cafés", "do", "doable", "retries", "retry", "scissors", "tries", "try"]
    assert (list(lexicon), lexicon.remarks, list(load_lexicon(tmp_path))) == (forms, [], forms)
    monkeypatch.setattr(formats, "MAX_WORDS", 5)
    with pytest.raises(InputError, match="too many forms"):
        load_lexicon(tmp_path / "en.dic", fold_accents=True)
    monkeypatch.setattr(hunspell, "FEWEST_STEMS", 3)
    few = load_lexicon(tmp_path / "en.dic", fold_accents=True)
    assert list(few) == ["café", "do", "try"]
    assert "only the stems were read: their forms are over the limit" in few.remarks[0]


@given(st.randoms(use_true_random=True))
def test_the_forms_are_those_that_spylls_accepts(tmp_path_factory, rng):
    """Its checker strips affixes from a word, and shares only the parsed rules with our listing."""
    lines = ["SET UTF-8", "NEEDAFFIX N"]
    for kind, flag, follow in ("PFX", "P", ""), ("SFX", "S", "TP"), ("SFX", "T", ""):
        lines.append(f"{kind} {flag} {rng.choice('YYN') if flag != 'T' else 'Y'} 2")
        for _ in range(2):
            strip, more = rng.choice("00ab"), "".join(x for x in follow if rng.random() < 0.4)
            condition = rng.choice([".", "[^a]", "a"]) if strip == "0" else strip
            lines.append(
                f"{kind} {flag} {strip} {rng.choice('abc')}{more and '/' + more} {condition}"
            )
    stems = {"".join(rng.choices("ab", k=3)) for _ in range(3)}
    dic = [f"{stem}/{''.join(rng.sample('PSTN', 2))}" for stem in sorted(stems)]
    folder = tmp_path_factory.mktemp("hunspell")
    (folder / "x.aff").write_text("\n".join(lines))
    found = read(folder, "x.dic", "\n".join(["9", "c", *dic]))
    checker = Dictionary.from_files(str(folder / "x"))
    spelled = ("".join(x) for n in range(1, 7) for x in product("abc", repeat=n))
    assert set(found) == set(filter(checker.lookup, spelled))


def test_a_large_skipped_share_is_a_warning_with_an_example(tmp_path):
    words = ["".join(x) for x in product("abc", repeat=3)]
    assert read(tmp_path, "a.txt", "\n".join([*words, "it's"])).remarks == [
        "note: skipped 1 of the list's entries that are not all letters"
    ]
    (loud,) = read(tmp_path, "a.txt", "\n".join([*words, *["x-ray"] * 9])).remarks
    assert loud.startswith("WARNING") and loud.endswith("25% of the list, such as 'x-ray'")


def test_capitals_are_skipped_only_where_there_are_others(tmp_path):
    mixed = "Paris\nNASA\niPod\nÉvry\nparis\ncat\n"
    assert list(read(tmp_path, "a.txt", mixed, skip_capitalised=True)) == ["cat", "paris"]
    assert len(read(tmp_path, "a.txt", mixed)) == 5
    capitals = read(tmp_path, "a.txt", "CAT\nDOG\n42\n", skip_capitalised=True)
    assert list(capitals) == ["cat", "dog"]
    assert "none was left out" in capitals.remarks[0]


@pytest.mark.parametrize(
    ("language", "text", "key"),
    [
        ("tr_TR", "IİÇâ", "ıiça"),
        ("TR", "I\u0307", "i"),
        (None, "IİÇı", "iici"),
        ("es", "Ñn\u0303ó", "ñño"),
        ("de", "Größe", "grösse"),
        ("fr", "Cœur", "coeur"),
        ("ru", "ёй", "ей"),
        (None, "שלום", "שלומ"),
    ],
)
def test_a_language_keeps_its_own_letters(language, text, key):
    assert wordplan.Lexicon.from_words(["a"], True, language).key(text) == key


def test_an_unknown_language_is_refused(cli):
    assert (
        "unknown language code 'xx'; expected one of"
        in cli("boggle", "cats", "--language", "xx").err
    )


def test_turkish_through_the_api(tmp_path):
    lexicon = read(tmp_path, "tr.txt", "KIZ\nKİR\n", language="tr")
    assert [x.word for x in wordplan.solve_boggle("KI/ZR", lexicon).words] == ["kız"]
    assert list(wordplan.score_boards(["KIZX", "kizx", "Kİ/RX", "KI/RX"], lexicon)) == [1, 0, 1, 0]
    assert [turn.word for turn in wordplan.solve("K2 I2 Z2", lexicon).turns] == ["kız"]


def test_turkish_through_the_commands(cli):
    Path("tr.txt").write_text("kız\nkir\nKar\n", "utf-8")
    turkish = "-d", "tr.txt", "--language", "tr", "--skip-capitalised"
    assert cli("boggle", "Kİ/AR", *turkish).out == "KİR\n"
    assert cli("boggle", "KI/AR", "-d", "tr.txt").out == "KAR\nKIR\n"
    assert cli("alphabear", "K2 I2 Z2", *turkish, "--json").json["turns"][0]["word"] == "kız"


def test_a_saved_game_keeps_its_language(cli):
    Path("tr.txt").write_text("kız\nkir\nKar\n", "utf-8")
    start = "play", "K4 I4 Z4 K4 İ4 R4", "--save", "game.json", "--rollouts", 1
    cli(*start, "-d", "tr.txt", "--language", "tr", "--skip-capitalised", stdin="KIZ\n\n:q\n")
    saved = json.loads(Path("game.json").read_text("utf-8"))
    assert (saved["version"], saved["language"], saved["skip_capitalised"]) == (3, "tr", True)
    assert [step["word"] for step in saved["steps"]] == ["", "kız"]
    assert "KİR" in cli("play", "game.json", "--rollouts", 1, stdin=":q\n").out
    assert "KIZ" in cli("review", "game.json").out
