"""Lists that are far too large or malformed: a clear refusal, in little memory."""

import gzip
import random
import tracemalloc
from contextlib import suppress
from itertools import islice, product
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordplan import InputError, load_lexicon
from wordplan.core.lexicon import formats, sources

NAMES = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), 5000)]


def refused(path, message):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            load_lexicon(path)
        # A zipped list may unzip to 100 times its size before it is refused.
        assert tracemalloc.get_traced_memory()[1] < max(80 << 20, 150 * path.stat().st_size)
    finally:
        tracemalloc.stop()


def hunspell(folder, aff, stems):
    (folder / "x.aff").write_text("\n".join(aff), "utf-8")
    (folder / "x.dic").write_text("\n".join([str(len(stems)), *stems]), "utf-8")
    return folder / "x.dic"


@pytest.mark.parametrize("unit", [b"cat\n", b"cat 5\n", b'["cat"],', b"a", b"\n"])
def test_a_gzip_bomb(tmp_path, unit):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(unit * 1_000_000) * 65)
    refused(path, "a.gz: larger, unzipped, than the limit of 100 times its size")


def test_the_limits_are_for_a_whole_folder(tmp_path, monkeypatch):
    for name in NAMES[:20]:
        (tmp_path / f"{name}.txt.gz").write_bytes(gzip.compress(b"cat\n" * 500_000))
    refused(tmp_path, "100 times its size")
    monkeypatch.setattr(sources, "MAX_LIST_BYTES", 10_000)
    refused(tmp_path, "larger than the limit")


@pytest.mark.parametrize("text", ["cat\n" * 600, "cat 5\r" * 600, f"[{'[],' * 600}[]]"], ids=len)
def test_entries_are_counted_over_all_files(tmp_path, monkeypatch, text):
    monkeypatch.setattr(formats, "MAX_WORDS", 1000)
    (tmp_path / "a.txt").write_text(text)
    (tmp_path / "b.txt").write_text(text)
    refused(tmp_path, "b.txt: the list is over the limit of 1,000 entries")


def test_a_list_of_several_batches_loses_no_word(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "_BATCH", 101)
    for line in "{}\r\n", "{} 7\n":
        (tmp_path / "a.txt").write_text("".join(map(line.format, NAMES[:500] * 2)), newline="")
        assert list(load_lexicon(tmp_path / "a.txt")) == NAMES[:500]


@pytest.mark.parametrize(("plain", "again"), [(0, ""), (4, ""), (0, "/S")])
def test_affixes_that_multiply(tmp_path, plain, again):
    """With `plain` stems that take no affix between each two that do."""
    aff = ["PFX P Y 300", *(f"PFX P 0 {x} ." for x in NAMES[:300])]
    aff += ["SFX S Y 300", *(f"SFX S 0 {x}{again} ." for x in NAMES[:300])]
    stems = [x + "/PS" * (n % (plain + 1) == 0) for n, x in enumerate(NAMES[: 1000 * (plain + 1)])]
    with pytest.raises(InputError, match=r"x\.dic: its \.aff file makes too many forms"):
        load_lexicon(hunspell(tmp_path, aff, stems))


@pytest.mark.parametrize(
    ("condition", "forms"),
    [
        ("(cat)", []),
        ("(a|o)..t", []),
        ("a+", []),
        ("[(t]", ["cats"]),
        ("[a-u]", []),  # no range: a, a hyphen or u
        ("[^-t]", ["dogs"]),
        ("c.[t\\]", ["cats"]),
    ],
)
def test_only_dots_and_square_brackets_are_special_in_a_condition(tmp_path, condition, forms):
    aff = ["REP 1", "REP ( )", "SFX S Y 2", "# a remark", f"SFX S 0 s {condition}", "SFX S 0 (x ."]
    assert set(load_lexicon(hunspell(tmp_path, aff, ["cat/S", "dog/S"]))) == {"cat", "dog", *forms}


@pytest.mark.parametrize(
    ("aff", "message"),
    [
        (["SFX S Y 1", "SFX S 0 s [ab"], "line 2: .* never closed"),
        (["SFX S Y 2", "SFX S 0 s ."], "promises 2 rules, and has 1"),
        (["SFX S 0 s ."], "line 1: .* no heading"),
        (["SET klingon"], "unknown encoding 'klingon'"),
        (["FLAG wide"], "flag format wide"),
    ],
)
def test_a_malformed_aff_names_its_fault(tmp_path, aff, message):
    with pytest.raises(InputError, match=message):
        load_lexicon(hunspell(tmp_path, aff, ["cat/S"]))


@given(st.integers())
def test_any_aff_is_read_or_refused(tmp_path, seed):
    rng = random.Random(seed)
    names = ["SFX", "PFX", "SET", "FLAG", "AF", "OCONV", "IGNORE", "NEEDAFFIX", "CIRCUMFIX", "REP"]
    parts = [*"SSY012s()[]*_\\.é", "s/S", "s/9", "[^]", "[^", "long", "num", "hex"]
    lines = [" ".join([rng.choice(names), *rng.choices(parts, k=rng.randrange(5))]) for _ in "ab"]
    lines += "SFX S Y 1", f"SFX S 0 {rng.choice(parts)} {''.join(rng.choices(parts, k=3))}"
    with suppress(InputError):
        assert len(load_lexicon(hunspell(tmp_path, lines[rng.randrange(3) :], ["cat/S", "ox"])))


@pytest.mark.parametrize("saved_as", ["utf-8", "cp1252"])
def test_an_encoding_is_only_for_a_hunspell_list_that_is_not_utf8(tmp_path, saved_as):
    (path := hunspell(tmp_path, ["SET UTF-8"], [])).write_text("1\nété", saved_as)
    assert [*load_lexicon(path, encoding="cp1252")] == ["été"]


@pytest.mark.parametrize("encoding", ["latin-1", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["été\nmère\n", '["été", "mère"]', "été 5\nmère 3\n"])
def test_another_encoding(cli, tmp_path, encoding, text):
    (tmp_path / "fr.txt").write_bytes(text.encode(encoding))
    assert cli("boggle", "éé/tx", "-d", "fr.txt", "--encoding", encoding).out == "ÉTÉ\n"
    unnamed = cli("boggle", "éé/tx", "-d", "fr.txt")
    assert unnamed.out == "ÉTÉ\n" if encoding == "utf-16" else "give its --encoding" in unnamed.err
    assert (
        "unknown encoding 'hex'" in cli("boggle", "cats", "-d", "fr.txt", "--encoding", "hex").err
    )
