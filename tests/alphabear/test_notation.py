import json

import pytest
from hypothesis import given
from strategies import games

from wordplan import InputError, Tile, parse_position
from wordplan.alphabear import Hidden, Mark, format_position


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
        ('{"tiles": ', "line 1, column 11"),
        ({"tiles": "A0"}, "tile 1.*timer 0"),
        ({"tile": "A1"}, "did you mean 'tiles'"),
        ({"tiles": "A1", "bears": [{"bonsu": 1}]}, "bear 1.*did you mean 'bonus'"),
        ({"tiles": "A1", "bears": [{"multiplier": 0}]}, "bear 1: multiplier"),
        ({"tiles": "A1", "bears": [{"bonus": True}]}, "bear 1: bonus"),
        ({"tiles": "A1", "board": ["A1"]}, "not both"),
        ({"board": ["A1 @", "@"]}, "ragged board: row 2"),
        ({"board": ["A1 B"]}, "row 1, column 2"),
        ({"tiles": "A1 " * 10_001}, "over the limit of 10,000"),
        ({"tiles": "A100001"}, "over the limit of 100,000"),
        ('{"tiles": "A1", "tiles": "B1"}', "'tiles' is given twice"),
        ({"board": ["+ ?"]}, "level's random tile"),
        ({"tiles": "A1", "seconds": -1}, "seconds: .*negative"),
        ("[]", "expected object"),
    ],
)
def test_bad_positions_name_the_place_and_cause(data, message):
    with pytest.raises(InputError, match=message):
        parse_position(data)
