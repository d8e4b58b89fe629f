import pytest

from wordplan.boggle import Scoring, parse_board
from wordplan.boggle.notation.corrections import editable_text, retyped, shown_values, with_cell

PICTURED = parse_board("ca/ts").with_values([[7, 1], [6, 9]]).with_multipliers("dl . / . tw")


def test_a_retyped_letter_takes_the_value_of_its_twin_or_else_the_rules():
    assert retyped(PICTURED, parse_board("ta/ts")).values == (6, 1, 6, 9)
    board = retyped(PICTURED, parse_board("ba/ts"))
    assert (board.values, board.multipliers) == ((None, 1, 6, 9), PICTURED.multipliers)
    assert shown_values(board, Scoring("wordament")) == [5, 1, 6, 9]
    assert shown_values(board, Scoring("ruzzle")) == [4, 1, 6, 9]


def test_a_value_or_a_multiplier_that_is_typed_stands():
    typed = parse_board("ba/ts").with_values([[2, 1], [3, 9]]).with_multipliers(". dw / . .")
    assert retyped(PICTURED, typed) == typed
    plain = parse_board("ca/ts")
    assert retyped(plain.with_multipliers("dl . / . ."), plain) == plain


def test_other_letters_are_another_board():
    assert retyped(PICTURED, parse_board("do/gs")) is None
    assert retyped(PICTURED, parse_board("cats/dogs")) is None


def test_a_fixed_cell_keeps_its_value_only_with_its_letter():
    fixes = "b", "t", "b7", "c:tw"
    assert [with_cell(PICTURED, 0, fix).values[0] for fix in fixes] == [None, 6, 7, 7]


@pytest.mark.parametrize("rules", ["standard", "wordament", "word-hunt"])
@pytest.mark.parametrize("tiles", ["q,qu\n_,*", "re-,e\nth,a", "b/c,a\ne,d", "-ing,b\nc,d"])
def test_the_text_of_a_board_reads_back_with_its_values(tiles, rules):
    valued = parse_board(tiles, "plain").with_values([[10, None], [None, 0]])
    for board in valued, valued.with_multipliers("dl . / . tw"):
        assert parse_board(editable_text(board, Scoring(rules)), scoring=rules) == board
