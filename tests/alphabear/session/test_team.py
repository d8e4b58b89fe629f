"""A bear stays itself through changes of its name, its power and its place in the team."""

import json

import pytest

from wordplan import Lexicon
from wordplan.alphabear import parse_bear
from wordplan.alphabear.session import shapes as do
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.saving import checked, history_from, saved_form
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.starting import read_level, started, with_setup
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore

WORDS = Lexicon.from_words(["cat", "dog"])


def game(*bears):
    words = PlayerWords(MemoryStore(), lambda choice: WORDS)
    (roster := Roster(words.store)).add(map(parse_bear, bears))
    level = read_level("C3 A3 T3/D4 O4 G4", Setup(roster.bears()))
    return Session(started(level, "", WordChoice()), words), roster


def team(session, *members):
    news = session.apply(do.ChangeSettings(bears=list(members))).news
    session.history = checked(history_from(saved_form(session.history)))
    return news


def bears(session):
    return [(bear.name, bear.power, bear.added) for bear in session.view().bears]


@pytest.mark.parametrize(
    "given", [["Trio"], ["Trio: 3 letters +50"], ["Trio: 3 letters +10", "Trio"]]
)
def test_an_edited_bear_is_changed_in_the_game_once(given):
    session, roster = game("Trio: 3 letters +10")
    session.apply(do.Spell("cat"))
    roster.add([parse_bear("Trio: 3 letters +50")])
    assert session.view().bears[0].newer.power == "3 letters +50"
    assert team(session, *given) == (
        "This game now has Trio: 3 letters +50. The points so far stay as they were."
    )
    assert (bears(session), session.view().bears[0].newer) == (
        [("Trio", "3 letters +50", 10)],
        None,
    )
    assert session.advice().offers[0].points == 9 + 50


def test_points_stay_with_the_bear_that_made_them():
    session, _ = game("One: +1", "Ten: +10")
    session.apply(do.Spell("cat"))
    assert team(session, "Ten").startswith("One has left the team.")
    assert bears(session) == [("Ten", "+10", 10)]
    team(session, "Ten", "One")
    session.apply(do.Spell("dog"))
    assert bears(session) == [("Ten", "+10", 20), ("One", "+1", 2)]


def test_a_renamed_bear_keeps_its_points_and_a_new_one_of_its_old_name_has_none():
    session, roster = game("Trio: +10")
    session.apply(do.Spell("cat"))
    roster.add([parse_bear("Quad: +20")], replacing="Trio")
    roster.add([parse_bear("Trio: +10")])
    team(session, "Trio", "Quad")
    assert bears(session) == [("Trio", "+10", 0), ("Quad", "+20", 10)]
    assert [bear.id for bear in session.view().bears] == [bear.id for bear in roster.bears()[::-1]]
    assert json.loads(saved_form(session.history))["version"] == 4


def test_a_used_action_stays_used():
    session, roster = game("Twice: double, 2 uses")
    session.apply(do.UseBear(0, (0,)))
    assert session.view().bears[0].newer is None
    team(session)
    team(session, "Twice")
    assert bears(session) == [("Twice", "double tile", 0)]
    roster.add([parse_bear("Twice: double row, 3 uses")])
    team(session, "Twice")
    assert bears(session) == [("Twice", "double row, 2 uses", 0)]


def test_bears_that_came_with_the_board_can_be_alike_and_be_named():
    session, _ = game()
    team(session, "+5", "+5", "Big: 10%")
    session.apply(do.Spell("cat"))
    team(session, "Big", session.view().bears[1].id)
    assert bears(session) == [("Big", "10%", 0), ("", "+5", 5)]


def test_resuming_with_an_edited_bear_changes_it():
    session, roster = game("Trio: +10")
    roster.add([parse_bear("Trio: +50")])
    session.history = with_setup(session.history, Setup([roster.bear("trio")]))
    assert bears(session) == [("Trio", "+50", 0)]
