"""Practice, hints, the review's reasons, and progress."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordplan import Game, InputError, Lexicon
from wordplan.alphabear import parse_bear
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.practice_levels import KINDS
from wordplan.alphabear.session import review
from wordplan.alphabear.session import shapes as do
from wordplan.alphabear.session.coach_shapes import GameProgress
from wordplan.alphabear.session.practice import dealt
from wordplan.alphabear.session.progress import game_progress, kept_review, progress_of
from wordplan.alphabear.session.review import replayed_from
from wordplan.alphabear.session.saving import history_from, saved_form
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.starting import read_level, started
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore

FEW = Options(rollouts=60)
WORDS = ["at", "cat", "act", "cats", "dog", "dogs", "do", "go", "ox", "so", "to", "zo"]


def practice(level="easy", seed=1, *bears):
    setup = Setup([*map(parse_bear, bears)])
    history = dealt(level, seed, setup, WordChoice(vocabulary="common"))
    return Session(history, PlayerWords(MemoryStore()))


def game(board, *bears, words=WORDS, **settings):
    level = read_level(board, Setup([*map(parse_bear, bears)], **settings))
    lexicon = Lexicon.from_words(words)
    history = started(level, "", WordChoice(), more_to_come=False)
    return Session(history, PlayerWords(MemoryStore(), lambda choice: lexicon))


def follow(session, turns=99):
    for _ in range(turns):
        if session.view().over:
            break
        session.apply(do.Play(session.advice(FEW).offers[0].turn))
    return session


def board(session):
    return [cell.text for cell in session.view().cells]


def parts(verdict):
    return {reason.kind: reason.points for reason in verdict.reasons}


@pytest.mark.thorough
@pytest.mark.parametrize("level", [*KINDS, "4x5"])
def test_a_seed_repeats_a_deal_and_no_letter_is_asked_for(level):
    first, again = (follow(practice(level, 3), turns=2) for _ in range(2))
    assert first.view().asking is None
    assert board(first) == board(again) != board(follow(practice(level, 4), turns=2))


def test_undo_and_resuming_bring_the_same_letters():
    session = practice("hard", 8)
    turn = session.advice(FEW).offers[0].turn
    resumed = Session(history_from(saved_form(session.history)), session.words)
    session.apply(do.Play(turn))
    after = board(session)
    session.apply(do.Undo())
    for one in session, resumed:
        one.apply(do.Play(turn))
        assert board(one) == after


def test_the_hidden_letters_reach_neither_the_view_nor_the_advice():
    one = practice("5x5", 1)
    other = Session(
        one.history.changed(deal=msgspec.structs.replace(one.history.deal, seed=2)), one.words
    )
    assert one.view().cells == other.view().cells
    offers = one.advice(FEW).offers
    assert offers == other.advice(FEW).offers
    for session in one, other:
        session.apply(do.Play(offers[0].turn))
    assert board(one) != board(other)


@pytest.mark.parametrize(
    "move", [do.Fix(0, "E4"), do.Score(99), do.ChangeSettings(target=1), do.Letters("e")]
)
def test_practice_cannot_be_corrected(move):
    with pytest.raises(InputError, match="practice"):
        practice().apply(move)


def test_practice_takes_any_real_word_and_no_other():
    session = practice("Z4 O4 A4 T4 ?")
    with pytest.raises(InputError):
        session.apply(do.Spell("tzao", accept=True))
    session.apply(do.Spell("zoa"))  # beyond the common words
    assert session.view().words == ["ZOA"]


def test_the_planner_plays_the_same_deal_whatever_the_player_did():
    played, given_up = follow(practice("3x4", 5)), practice("3x4", 5)
    given_up.apply(do.End())
    ends = [session.advice() for session in (played, given_up)]
    assert ends[0].planner_total == ends[1].planner_total > given_up.view().total
    assert f"the planner makes {ends[0].planner_total}" in ends[0].summary
    for word in ends[0].planner_words:
        assert not played.lexicon.is_rare(word.lower())


def test_only_the_last_hint_names_the_word():
    session = game("C1 A3 T3 / S3 ? ?")
    hints = [session.hint(step, FEW) for step in (1, 2, 3, 4)]
    word = hints[3].offer.word
    assert (hints[0].text, hints[0].places) == ("C at 1,1 must be played now.", [0])
    assert hints[1].text == f"The best word has {len(word)} letters."
    assert hints[2].places == sorted(hints[3].places)
    assert not re.search(rf"\b{word}\b", msgspec.json.encode(hints[:3]).decode())
    assert hints[3].text == f"Play {word}."


def test_a_check_names_no_better_word_while_hints_are_on():
    session = game("C1 A3 T3 S3")
    assert session.check("at", (), FEW).better == "CATS"
    session.apply(do.ChangeSettings(hints=True))
    verdict = session.check("at", (), FEW)
    assert (verdict.cost, verdict.proved) == (4, True)
    assert "cats" not in msgspec.json.encode(verdict).decode().lower()
    assert session.view().words == []


def test_the_words_that_use_some_tiles():
    session = game("C1 A3 T3 T1 / S3 ~O2 # ?")
    found = session.words_using([0, 2])
    assert [(x.word, x.worth) for x in found.words] == [("CATS", 10), ("ACT", 7), ("CAT", 7)]
    assert all(2 in [tap.place for tap in x.taps] for x in found.words)
    with pytest.raises(InputError, match="no tile to play at 2,2"):
        session.words_using([5])


@pytest.mark.parametrize("bear", ["45%", "33%"])
def test_the_parts_of_a_total_add_up_under_a_percent(bear):
    session = game("C3 A3 T1 / D2 O3 G3", bear, points=7)
    before, advice = session.view().total, session.advice(FEW)
    planned, view = [step.worth for step in advice.plan], follow(session).view()
    assert before + sum(planned) + advice.area_worth == view.total
    assert (planned, advice.area_worth) == ([x.worth for x in session.review(FEW)], view.area_worth)


@pytest.mark.parametrize(
    ("edition", "areas", "ending"), [("alphabear2", [3], "lost"), ("alphabear1", [3, 1], "won")]
)
def test_a_view_has_the_rectangles_that_score_and_how_the_game_ended(edition, areas, ending):
    session = game("C1 A3 T3 # @ # ?1", game=edition, target=30)
    assert (session.view().ending, session.view().cells[-1].kind) == (None, "skull")
    view = follow(session).view()
    assert ([one.area for one in view.rectangles], view.ending) == (areas, ending)


def test_a_rare_word_of_the_players_own_counts_and_is_marked():
    history = started(read_level("Z4 O4 A4 T4 ?"), "", WordChoice(vocabulary="common"))
    session = Session(history, PlayerWords(MemoryStore()))
    session.apply(do.Spell("zoa"))
    assert session.view().rare_words == ["ZOA"]


def test_a_stone_costs_its_tile_and_the_rectangle():
    verdict = game("C1 A3 T3 / @ @ @").check("at", (), FEW)
    assert parts(verdict) == {"rectangle": 8, "stranded": 1}
    assert [reason.text for reason in verdict.reasons] == [
        "a stone at 1,1 cuts the rectangle from 6 cells to 4",
        "C at 1,1 turns to stone",
    ]
    assert [tap.place for tap in verdict.taps] == [1, 2]


def test_a_missed_bonus_names_its_bear():
    verdict = game("C3 A3 T3 S3 O3", "4 letters +24", words=["cats", "cat", "so"]).check(
        "cat", (), FEW
    )
    assert verdict.cost == 36 - 13
    assert parts(verdict)["bonus"] == 24
    assert "4 letters +24" in verdict.reasons[0].text


def test_a_moon_that_is_opened_too_soon():
    position = '{"board": ["?moon A6 T6 @ D6 O6 @ I9"], "supply": {"s": 1}}'
    verdict = game(position, words=["at", "do", "is"]).check("at", (), FEW)
    assert (verdict.better, verdict.cost) == ("DO", (12 + 10 + 19) - (12 + 10 + 8))
    assert parts(verdict)["special"] == 12 - 2
    assert verdict.reasons[0].text == "your word opens the moon at 1,1, at a timer of 2"


def test_a_bear_that_is_used_too_soon():
    session = game('{"board": ["A1 T1 *", "@ ~S3 @"], "supply": {"o": 1}}', "double row")
    session.apply(do.UseBear(0, (0,)))
    session.apply(do.Spell("at"))
    session.apply(do.Letters("o"))
    [verdict] = session.review(FEW)
    assert (verdict.better, verdict.reasons[0].kind) == ("AT with no bear", "bear")
    assert "used too soon" in verdict.reasons[0].text


def test_a_word_is_judged_by_the_target():
    for target, mistake, win_cost in (6, False, 0), (8, True, 1), (99, True, None):
        verdict = game("C1 A3 T3 S3", target=target).check("at", (), FEW)
        assert (verdict.cost, verdict.mistake, verdict.win_cost) == (4, mistake, win_cost)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from("ATCSDOG"), st.integers(1, 3)), min_size=4, max_size=4),
    st.booleans(),
)
def test_the_parts_add_up_to_the_cost(tiles, hidden):
    row = " ".join(f"{letter}{timer}" for letter, timer in tiles)
    session = game(f"{row} / A2 T2 O3 {'?' if hidden else 'S1'}", "3 letters +5", "50%")
    verdict = session.check("at", (), FEW)
    assert sum(parts(verdict).values()) == verdict.cost >= 0
    assert verdict.mistake == bool(verdict.reasons)
    assert not verdict.mistake or verdict.cost > (verdict.error or 0)


def test_a_replay_starts_before_the_word_and_keeps_the_letters_that_came():
    session = game("C2 A2 T2 / ? ? ?")
    for move in do.Spell("at"), do.Letters("og"):
        session.apply(move)
    again = Session(replayed_from(session.history, 1, seed=1), session.words)
    again.apply(do.Spell("cat"))
    assert board(again)[4:] == ["O3", "G3"]
    assert session.view().words == ["AT"]
    with pytest.raises(InputError, match="no turn 2"):
        replayed_from(session.history, 2, seed=1)


def test_a_review_is_kept_until_the_game_changes(monkeypatch):
    session = game("C1 A3 T3 S3 O4")
    session.apply(do.Spell("at"))
    first = [*kept_review(session, FEW)]
    with monkeypatch.context() as patch:
        patch.delattr(Session, "review")
        assert [*kept_review(session, FEW)] == first
    session.apply(do.Spell("so"))
    assert len([*kept_review(session, FEW)]) == 2


def test_a_review_goes_on_from_the_words_that_it_has_judged(monkeypatch):
    session, judged = game("C1 A3 T3 S3 O4 D5 O5"), []
    for word in "at", "so", "do":
        session.apply(do.Spell(word))
    whole, judge = [*session.review()], review.verdict_on
    monkeypatch.setattr(review, "verdict_on", lambda *x: judged.append(x[1].word) or judge(*x))
    assert next(kept_review(session, Options())) == whole[0]  # and then its reader is gone
    assert [*kept_review(session, Options(), pause=lambda: True)] == whole[:2]
    assert [*kept_review(session, Options())] == whole
    assert judged == ["at", "so", "do"]


def test_progress_counts_points_on_the_board_and_the_main_reasons():
    session = game("C1 A3 T3 / @ @ @", "100%")
    session.apply(do.Spell("at"))
    line = game_progress(session, 0, FEW)
    assert (line.turns, line.lost, line.mistakes) == (1, 9, ["rectangle"])
    later = [GameProgress("x", n, 3, 1, ["bonus"]) for n in (3, 2, 1)]
    progress = progress_of([*later, line])
    assert [one.changed for one in progress.games] == [0, 1, 2, 3]
    assert progress.summary == (
        "Over 4 games you lost 1.8 points a turn. That was 3.0 in the first 2, and 1.0 in the "
        "last 2. Your commonest mistake is a bonus missed: 3 of 4."
    )


def test_practice_from_python(tmp_path):
    played = Game.practice("easy", seed=2, vocabulary="common")
    start, word = played.position, played.hint(4).offer.word
    assert played.check(word).cost == 0
    assert played.words_using(start.at(start.places[0])).count > 0
    played.play(word)
    assert played.awaiting == []
    played.save(tmp_path / "game.json")
    assert Game.resume(tmp_path / "game.json").replayed(1).position == start
    with pytest.raises(InputError, match="a seed is a whole number"):
        Game.practice(seed="x")
