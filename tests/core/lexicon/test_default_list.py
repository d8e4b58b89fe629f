"""Which words the default list has, and how it ranks and marks them."""

from wordplan.core.lexicon.sources import shipped


def test_each_word_has_its_north_american_mark_on_the_same_line(default_list):
    words = shipped("words.txt").read_text().split()
    assert words == [*default_list.keys]
    assert len(default_list.compiled.american) == len(words)


def test_newer_everyday_words_are_familiar_and_north_american(default_list):
    common = default_list.within("common").for_game("north-american")
    newer = [
        "ok",
        "ew",
        "zen",
        "emoji",
        "emojis",
        "selfie",
        "selfies",
        "vape",
        "vaped",
        "vaping",
        "bitcoin",
        "retweeted",
    ]
    assert [word for word in newer if word not in common] == []


def test_regional_slang_is_not_common_but_british_spellings_are(default_list):
    slang = {"blowie", "arvo", "smoko", "bludger", "sanger", "yakka", "naff", "sarnie"}
    assert all(word in default_list and default_list.is_rare(word) for word in slang)
    everyday = default_list.within("everyday")
    assert all(word in everyday for word in ("colour", "centre", "realise", "yoghurt"))


def test_words_that_are_only_slurs_in_lower_case_are_held_back(default_list):
    for word in [
        "jew",
        "jews",
        "jewed",
        "gyp",
        "gypped",
        "jesuitical",
        "mongol",
        "shylock",
        "niggas",
    ]:
        assert default_list.counts(word) and word not in default_list
    assert all(word in default_list for word in ("jewel", "gypsum", "chink", "spade"))
