import json

import pytest
from hypothesis import given
from strategies import games

from wordplan import InputError, Tile, parse_position
from wordplan.alphabear import Hidden, Mark, format_position
from wordplan.alphabear.rules.notation import position_argument


@pytest.mark.parametrize(
    "text",
    [
        "A1 QU3",
        "a1, qu3",
        "a1qu3",
        "a;;qu",
        '{"tiles": "A1 Qu3"}',
        '{"tiles": [{"letter": "a", "timer": 1}, {"letter": "QU", "timer": 3}]}',
    ],
)
def test_every_spelling_of_loose_tiles(text):
    assert parse_position(text).tiles == (Tile("a", 1), Tile("qu", 3))


def test_every_cell():
    cells = parse_position({"board": ["@ # . ?", "", "?7 * Q3 É2!"]}).cells
    marks = Mark.CLEARED, Mark.STONE, Mark.VOID
    assert cells == (*marks, Hidden(), Hidden(7), Hidden(10), Tile("q", 3), Tile("é", 2, True))


@given(games())
def test_a_position_survives_being_written_and_read(game):
    position = parse_position(game[0])
    assert parse_position(json.dumps(format_position(position))) == position


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('{"tiles": ', "cut short at line 1"),
        ({"tiles": "A0"}, "tile 1.*timer 0"),
        ({"tile": "A1"}, "did you mean 'tiles'"),
        ({"tiles": "A1", "bears": [{"bonsu": 1}]}, "bear 1.*did you mean 'bonus'"),
        ({"tiles": "A1", "bears": [{"multiplier": 0}]}, "bear 1: multiplier"),
        ({"tiles": "A1", "bears": [{"bonus": True}]}, "bear 1: bonus"),
        ({"tiles": "A1", "board": ["A1"]}, "not both"),
        ({"board": ["A1 @", "@"]}, "row 2 has 1 cell, but the first row has 2"),
        ({"board": ["A1 B"]}, "row 1, column 2"),
        ({"tiles": "A1 " * 10_001}, "over the limit of 10,000"),
        ({"tiles": "A100001"}, "over the limit of 100,000"),
        ('{"tiles": "A1", "tiles": "B1"}', "'tiles' is given twice"),
        ({"board": ["+ ?"]}, "level's random tile"),
        ({"tiles": "A1", "seconds": -1}, "seconds: .*negative"),
        ("[]", "must be names and values"),
    ],
)
def test_bad_positions_name_the_place_and_cause(data, message):
    with pytest.raises(InputError, match=message):
        parse_position(data)


@pytest.mark.parametrize(
    "text",
    [
        "? ?sun */QU4 A4 ~T2/@ @ #",
        "? ?SUN *\nqu4 a4 ~t2\n@ @ #\n",
        "??sun*/qa~t2/@@#",
        "My board\r\n\r\n?,?sun,*\r\nQU4,A4,~T2\r\n,,\r\n@,@,#\r\n",
        '# from my phone\n"?";"?sun";"*"\n"Qu4";"A4";"~T2"\n"@";"@";"#"',
        "?\t?sun\t*\nq\ta\t~T2\n@\t@\t#",
    ],
)
def test_rows_as_they_are_typed_or_saved(text):
    assert format_position(parse_position(text)) == {"board": ["? ?sun *", "QU4 A4 ~T2", "@ @ #"]}


def test_a_first_row_of_bare_letters_is_no_title():
    assert parse_position("cat/d?g") == parse_position("C4 A4 T4/D4 ? G4")


@pytest.mark.parametrize("text", ["qit", "QUIT", "q i t", ";;;qit", ";;;quit"])
def test_without_a_timer_of_its_own_q_is_qu(text):
    assert format_position(parse_position(text)) == {"tiles": "QU4 I4 T4"}


def test_lines_of_tiles_alone_stay_loose_and_a_bad_cell_in_rows_is_named():
    assert parse_position("A1 T2\nC3 S4").width is None
    with pytest.raises(InputError, match=r"row 2, column 1: unknown cell '\?son'"):
        parse_position("A1 @/?son ?")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("re4+15 d3", {"tiles": "RE4+15 D3"}),
        ("RE4!+15,d3+0", {"tiles": "RE4!+15 D3"}),
        ("re4+15d3", {"tiles": "RE4+15 D3"}),
        ("~re4+15 ?/d3+2@", {"board": ["~RE4+15 ?", "D3+2 @"]}),
        ('{"tiles": [{"letter": "re", "timer": 4, "bonus": 15}]}', {"tiles": "RE4+15"}),
    ],
)
def test_a_tile_may_have_its_own_bonus(text, expected):
    assert format_position(position_argument(text)) == expected
