import pickle
from itertools import pairwise

import pytest
from support import CASES

from wordplan import InputError, Lexicon, load_lexicon
from wordplan.core.lexicon.personal import PlayerWords
from wordplan.core.lexicon.sources import shipped
from wordplan.core.store import user_store


@pytest.fixture
def listed(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPLAN_CACHE_DIR", str(tmp_path / "cache"))
    (path := tmp_path / "words.txt").write_text("cat\ndog\n")
    return path


def test_the_shipped_list_is_whole(default_list, english):
    assert (len(default_list.with_offensive), len(english)) == (275_407, 274_137)
    assert all(word in default_list.within("broad") for word in ("pawn", "knob", "hell", "skeet"))


def test_marked_words_count_but_are_not_suggested(default_list):
    marked = shipped("offensive.txt").read_text().split()
    assert list(default_list.held_back) == marked
    assert set(default_list.with_offensive) - set(default_list) == set(marked)
    for word in ("SHIT", "bullshitting", "wogs"):
        assert default_list.counts(word)
        assert default_list.is_offensive(word)
        assert word not in default_list
        assert word in default_list.including([word])
        assert word in load_lexicon(offensive=True)
    assert not any(map(default_list.is_offensive, ("mishit", "shitake", "niggle", "cocktail")))


def test_a_marked_word_obeys_strikes_and_the_vocabulary(default_list):
    narrow = default_list.within("common").without(["shit"])
    assert [narrow.counts(word) for word in ("shit", "shits", "gobshite")] == [False, True, False]
    assert set(narrow.held_back) == set(narrow.with_offensive) - set(narrow)
    assert "shits" not in narrow.including(["shits"]).held_back


def test_a_copy_of_our_list_is_taken_as_it_is():
    copy = load_lexicon(shipped("words.txt"))
    assert "shit" in copy
    assert copy.held_back is None
    assert copy.with_offensive is copy


def test_vocabularies_are_nested_and_hold_what_their_names_say(english):
    everyday, common, broad = (set(english.within(v)) for v in ("everyday", "common", "broad"))
    assert everyday < common < broad < set(english)
    assert "house" in everyday
    assert "korai" not in common


def test_a_list_as_editors_save_it(listed):
    listed.write_bytes('\ufeff# title\r\nCAT\r\n\r\n dog # pet\r\n"Mère",\r\nit\'s\r\n'.encode())
    lexicon = load_lexicon(listed)
    assert list(lexicon) == ["cat", "dog", "mère"]
    assert lexicon.compiled.skipped == 1


def test_case_and_normal_form_do_not_matter_but_accents_do():
    lexicon = Lexicon.from_words(["Me\u0300re", "Straße", "ΛΌΓΟΣ"])
    assert all(word in lexicon for word in ("MÈRE", "straße", "λόγος", "λόγοσ"))
    assert "mere" not in lexicon
    assert "strasse" not in lexicon


def test_folding_accents_keeps_the_real_spelling():
    lexicon = Lexicon.from_words(["mère", "straße"], fold_accents=True)
    assert [lexicon.spellings(key) for key in ("mere", "strasse")] == [["mère"], ["straße"]]


def test_a_folder_is_the_union_of_its_lists(tmp_path):
    for name, text in {"words_a.txt": "ant", "words_b.txt": "bee", "README.md": "hello"}.items():
        (tmp_path / name).write_text(text)
    assert list(load_lexicon(tmp_path)) == ["ant", "bee"]


def test_berkeleydb_words_but_not_prefixes():
    assert list(load_lexicon(CASES / "five-words.db")) == ["glop", "ink", "knife", "mink", "zebra"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"# only\n", "empty"), (b"a\ncaf\xe9", r"not UTF-8 text \(line 2")],
)
def test_unusable_lists_name_the_cause(listed, data, cause):
    listed.write_bytes(data)
    with pytest.raises(InputError, match=f"words.txt: .*{cause}"):
        load_lexicon(listed)


def test_a_changed_list_is_never_served_from_the_cache(listed):
    load_lexicon(listed)
    listed.write_text("cow\ndog\n")
    assert list(load_lexicon(listed)) == ["cow", "dog"]


def test_a_damaged_cache_changes_nothing(listed):
    load_lexicon(listed)
    (cached,) = (listed.parent / "cache").iterdir()
    good = cached.read_bytes()
    flips = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in range(0, len(good), 97)]
    for damaged in (b"", good[: len(good) // 2], *flips):
        cached.write_bytes(damaged)
        lexicon = load_lexicon(listed)
        assert list(lexicon) == ["cat", "dog"]
        assert "cat" in lexicon


def test_an_unwritable_cache_changes_nothing(listed, monkeypatch):
    monkeypatch.setenv("WORDPLAN_CACHE_DIR", str(listed / "under a file"))
    assert list(load_lexicon(listed)) == ["cat", "dog"]


def test_a_used_lexicon_can_travel_to_a_worker():
    (lexicon := Lexicon.from_words(["cat", "dog"]).without(["DOG"])).warm_up()
    assert list(pickle.loads(pickle.dumps(lexicon))) == ["cat"]


def test_rejected_words_persist_until_forgiven():
    words = PlayerWords(user_store())
    words.mark(["Korai", "daiko"], "rejected")
    words.mark(["KORAI"], "rejected")
    words.forgive(["DAIKO"])
    assert PlayerWords(user_store()).rejected() == ["korai"]


def test_a_list_narrowed_to_some_pairs_keeps_their_words(english):
    whole = english.within("common").without(["cat"])
    narrow, pairs = whole.spelled_with(["cats", "act"]), {"ca", "at", "ts", "ac", "ct"}
    assert list(narrow) == [w for w in whole if {a + b for a, b in pairwise(w)} <= pairs]
    assert ("cats" in narrow, "cat" in narrow, narrow.level("act")) == (
        True,
        False,
        whole.level("act"),
    )
    assert list(whole.spelled_with(["語"])) == []
