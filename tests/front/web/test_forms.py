"""What Python works out for the page's forms: a changed cell, and a bear's power."""

import pytest

from wordplan.alphabear.routes.bears import filled_form, written
from wordplan.alphabear.routes.boards import changed_cell, level_from
from wordplan.alphabear.routes.facts import alphabear_facts
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.bear_forms import KINDS, BearForm
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import CellChange
from wordplan.alphabear.session.starting import draft_of
from wordplan.boggle.routes.facts import boggle_facts
from wordplan.core.errors import InputError
from wordplan.core.lexicon.personal import PlayerWords, load_shipped
from wordplan.core.routing import Call
from wordplan.core.store import MemoryStore


@pytest.fixture
def call():
    return Call(PlayerWords(MemoryStore(), load_shipped))


@pytest.mark.parametrize(
    ("cell", "change", "text"),
    [
        ("A3", {}, "A3"),
        ("~A3!+15", {"timer": 12}, "~A12!+15"),
        ("~A3!+15", {"letters": "QU"}, "~QU"),
        ("A3!", {"letters": " re ", "timer": 4, "bonus": 10}, "re4!+10"),
        ("A3+15", {"frozen": True}, "A3!+15"),
        ("~A3!", {"frozen": False}, "~A3"),
        ("~A3!", {"iced": False}, "A3!"),
        ("+", {"iced": True}, "~+"),
        ("+", {"timer": 5}, "+5"),
        ("*", {"timer": 5}, "?5"),
        ("?egg", {"timer": 5}, "?egg5"),
        ("?dice7", {"timer": 13}, "?dice13"),
    ],
)
def test_a_change_leaves_the_rest_of_a_cell(call, cell, change, text):
    assert changed_cell(call, CellChange(cell, **change)) == text


def test_every_cell_on_offer_can_be_read(call):
    facts = alphabear_facts(call)
    texts = [*facts.board_cells.values(), *facts.starting_cells.values()]
    assert len(level_from(f"{' '.join(texts)}/{' A3' * len(texts)}").position.cells) == 30


@pytest.mark.parametrize("kind", range(len(KINDS) - 1))
def test_a_bear_comes_back_in_the_form_that_made_it(call, kind):
    values = [blank.choices[-1] if blank.choices else blank.value for blank in KINDS[kind].blanks]
    form = BearForm(kind, values, "" if KINDS[kind].form == "+{}%" else "7")
    power = format_bear(parse_bear(written(call, form).text))
    again = filled_form(call, power)
    assert (again.kind, again.percent) == (kind, form.percent)
    assert format_bear(parse_bear(written(call, again).text)) == power


def test_every_cell_on_offer_is_explained(call):
    facts = alphabear_facts(call)
    level = level_from(" ".join([*facts.board_cells.values(), "+ A3 ~A3"]))
    assert {cell.kind for cell in draft_of(level).cells} == facts.cells.keys() - {"frozen", "bonus"}


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        (0, ["0", "20"], '"Length" needs a larger number'),
        (0, ["6", "1.5"], '"Points" needs a whole number'),
        (0, ["6", ""], '"Points" needs a number'),
        (4, ["j +5", "3"], '"Letters" takes only letters'),
        (8, ["j, q", "500"], '"Times" needs a smaller number'),
    ],
)
def test_a_bad_blank_is_named_by_its_label(call, kind, values, message):
    with pytest.raises(InputError, match=message):
        written(call, BearForm(kind, values))


def test_a_name_is_taken_whatever_its_case_and_with_or_without_bear(call):
    Roster(call.store).add(map(parse_bear, ["Arc Bear: +1", "Arch: +2"]))
    assert written(call, BearForm(0, ["6", "20"], called=" ARC ")).namesakes == ["Arc Bear"]
    assert written(call, BearForm(0, ["6", "20"])).namesakes == []


def test_the_first_tabs_are_of_games_that_the_page_offers(call):
    facts = boggle_facts(call)
    assert {"word-hunt", "squaredle"} <= facts.first_tabs.keys() <= facts.games.keys()
