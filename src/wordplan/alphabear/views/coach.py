"""Hints, verdicts, reviews and progress, in a terminal."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from wordplan.alphabear.rules.wording import LOOSE_WIDTH, RARE
from wordplan.alphabear.session.coach_shapes import MISTAKES, Hint, Progress, Verdict, WordsFound
from wordplan.alphabear.session.hints import HINTS
from wordplan.alphabear.session.review import costliest
from wordplan.alphabear.session.shapes import GameView, Tap
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.game import cell_squares, view_picture
from wordplan.alphabear.views.picture import Diagram
from wordplan.core.letters import lower
from wordplan.core.terminal.text import print_table, say
from wordplan.core.text import counted, printable

BAR_WIDTH = 30


def show_hint(view: GameView, hint: Hint) -> None:
    if hint.offer:
        draw(view_picture(view, hint.offer))
    elif hint.places:
        picture = view_picture(view)
        for place in set(hint.places) & set(range(len(picture.squares))):
            picture.squares[place] = picture.squares[place]._replace(aimed=True)
        draw(picture)
    say(printable(f"Hint {hint.step} of {HINTS}: {hint.text}"))


def show_words(found: WordsFound, width: int | None) -> None:
    if not found.count:
        say("No word uses those tiles.")
        return
    rows = [(x.word + RARE * x.rare, x.worth, _cells(x.taps, width)) for x in found.words]
    print_table(["Word", ">Points", "Cells"], rows)
    more = found.count - len(found.words)
    if more:
        say(f"And {counted(more, 'more word')}.")
    if any(word.rare for word in found.words):
        say(f"{RARE} is a rare word.")


def _cells(taps: Sequence[Tap], width: int | None) -> str:
    at = (divmod(tap.place, width or LOOSE_WIDTH) for tap in taps)
    return "  ".join(f"{row + 1},{column + 1}" for row, column in at)


def show_verdict(verdict: Verdict, heading: str = "") -> None:
    say(printable(f"{heading}{verdict.word}, for {verdict.worth}. {verdict.says}"))
    if verdict.better:
        say(printable(f"Better was {verdict.better}."))
        draw(_both_words(verdict))
        say(printable(f"  (A: your {verdict.word}; B: {verdict.better}; each in the order to tap)"))
    if verdict.reasons:
        print_table([">Cost", "Why"], [(reason.points, reason.text) for reason in verdict.reasons])


def _both_words(verdict: Verdict) -> Diagram:
    squares = cell_squares(verdict.cells)
    for number, (mark, taps) in enumerate((("A", verdict.taps), ("B", verdict.better_taps)), 1):
        for order, tap in enumerate(taps, 1):
            if square := squares.get(tap.place):
                both = 3 if square.turn else number  # a colour for each word, and one for both
                squares[tap.place] = square._replace(turn=both, tag=f"{square.tag}{mark}{order}")
    return Diagram([*squares.values()], verdict.width or LOOSE_WIDTH, True)


def show_game_review(verdicts: Sequence[Verdict]) -> None:
    rows = [
        (number, one.word, one.worth, _cost(one), _chance(one), one.better or "", _why(one))
        for number, one in enumerate(verdicts, 1)
    ]
    print_table([">Turn", "Word", ">Points", ">Cost", ">Wins lost", "Better", "Mostly"], rows)
    say("\nA cost with ± is an estimate, from what could be known then.")
    for number, verdict in enumerate(verdicts, 1):
        if verdict.reasons or verdict.mistake:
            say()
            show_verdict(verdict, f"Turn {number}: ")
    worst = [f"{rows[n][1]} on turn {n + 1} ({verdicts[n].cost:.0f})" for n in costliest(verdicts)]
    if worst:
        say("\n" + printable(f"Costliest: {', '.join(worst)}."))
    elif any(verdict.reasons for verdict in verdicts):
        say("\nNo word put the win at risk.")
    else:
        say("No word cost anything that we can be sure of.")


def _cost(one: Verdict) -> str:
    return f"{one.cost:.0f}" + (f" ± {one.error:.1f}" if one.error and one.cost else "")


def _chance(one: Verdict) -> str:
    return f"{one.win_cost:.0%}" if one.win_cost else ""


def _why(one: Verdict) -> str:
    return MISTAKES[one.reasons[0].kind] if one.reasons else ""


def verdict_json(one: Verdict) -> dict[str, Any]:
    return {
        "word": lower(one.word),
        "score": one.points,
        "cost": one.cost,
        "error": one.error,
        "proved": one.proved,
        "best": [] if one.better_word is None else [one.better_word],
        "mistake": one.mistake,
        "win_cost": one.win_cost,
        "reasons": msgspec.to_builtins(one.reasons),
    }


def game_review_json(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    return {"words": [*map(verdict_json, verdicts)], "costliest": costliest(verdicts)}


def show_progress(progress: Progress) -> None:
    most = max((game.lost for game in progress.games), default=0) or 1
    rows = [
        (
            f"{datetime.fromtimestamp(game.changed):%Y-%m-%d %H:%M}",
            game.id,
            game.turns,
            f"{game.lost:.1f}",
            "█" * round(BAR_WIDTH * game.lost / most),
        )
        for game in progress.games
    ]
    if rows:
        print_table(["Played", "Game", ">Turns", ">Lost a turn", " "], rows)
    say(progress.summary)
