"""A review of the words that were played."""

from collections.abc import Iterable
from typing import Any

from wordplan.alphabear.endgame.review import Verdict
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.wording import name_turn
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.picture import legend, picture_of
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import counted


def show_review(position: Position, verdicts: list[Verdict], lexicon: Lexicon) -> None:
    last, played = verdicts[-1].after, len(verdicts)
    ending = last.plans if len(last.turns) == played else ()
    draw(picture := picture_of(position, last.turns[:played], lexicon, ending))
    print(f"  ({legend(picture)})\n")
    for number, verdict in enumerate(verdicts, 1):
        word, points = name_turn(position, verdict.turn), counted(verdict.turn.score, "point")
        print(f"{number}. {word}, {points}: {_judgement(verdict)}")
        if verdict.before.clearable and verdict.after.clearable is False:
            left = "".join(upper(position.tiles[tile].letters) for tile in verdict.left)
            without = " without offensive words" * verdict.after.leaves_out_offensive
            print(f"   {left} is left and cannot be cleared{without}.")
        if verdict.cost or verdict.before.clearable != verdict.after.clearable:
            print(
                f"   Best play was {_words(position, verdict.better)}, "
                f"for {verdict.before.score} in all."
            )
    if rest := last.turns[played:]:
        print(f"\nThe best way on is {_words(position, rest)}.", end="")
    best = f"{verdicts[0].before.score}" + ", offensive words aside" * last.leaves_out_offensive
    print(f"\nYour game ends on {last.score}; best play makes {best}.")


def _judgement(verdict: Verdict) -> str:
    doubt = "" if verdict.proved else " (as far as the time allowed to tell)"
    doubt = " (if the screenshot was read rightly)" if verdict.after.doubtful else doubt
    if verdict.cost > 0:
        return f"it cost {counted(verdict.cost, 'point')}{doubt}."
    if verdict.cost < 0:
        return f"it gained {counted(-verdict.cost, 'point')} on the best clearing plan{doubt}."
    return f"it cost nothing{doubt}."


def _words(position: Position, turns: Iterable[Turn]) -> str:
    return ", then ".join(name_turn(position, turn) for turn in turns)


def review_json(verdicts: list[Verdict]) -> dict[str, Any]:
    words = [
        {
            "word": verdict.turn.word,
            "score": verdict.turn.score,
            "cost": verdict.cost,
            "proved": verdict.proved,
            "best": [turn.word for turn in verdict.better],
            "left": list(verdict.left),
            "clearable": verdict.after.clearable,
        }
        for verdict in verdicts
    ]
    start, end = verdicts[0].before, verdicts[-1].after
    caveat = {"leaves_out_offensive": True} if start.leaves_out_offensive else {}
    return {"best": start.score, "score": end.score, "words": words, **caveat}
