"""Hints, verdicts, reviews and progress, in a terminal.

A *verdict* says what one word cost against best play, and a *review* has one for each word. A
*diagram* is a board as it is drawn: see diagram.py. A heading that starts with > is right-aligned.
"""

from collections.abc import Sequence
from datetime import datetime

from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.scoring import final_score
from wordplan.alphabear.rules.wording import LOOSE_WIDTH, RARE, name_turn
from wordplan.alphabear.session.coach_shapes import MISTAKES, Hint, Progress, Verdict, WordsFound
from wordplan.alphabear.session.hints import HINTS
from wordplan.alphabear.session.review import Review, costliest
from wordplan.alphabear.session.shapes import GameView
from wordplan.alphabear.views.diagram import Diagram, legend, plan_diagram
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.game import cell_squares, name_tap, view_diagram
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.terminal.text import print_table, say
from wordplan.core.text import counted, printable

BAR_WIDTH = 30  # in characters, for the game that lost the most a turn


def show_hint(view: GameView, hint: Hint) -> None:
    """Print a hint, under the board if it speaks of any cells."""
    if hint.offer:
        draw(view_diagram(view, hint.offer))
    elif hint.places:
        diagram = view_diagram(view)
        for place in set(hint.places) & set(range(len(diagram.squares))):
            diagram.squares[place] = diagram.squares[place]._replace(aimed=True)
        draw(diagram)
    say(printable(f"Hint {hint.step} of {HINTS}: {hint.text}"))


def show_words(found: WordsFound, width: int | None) -> None:
    """Print the words that use some tiles, each with its points and its cells."""
    if not found.count:
        say("No word uses those tiles.")
        return
    rows = []
    for word in found.words:
        cells = "  ".join(name_tap(tap, width) for tap in word.taps)
        rows.append((word.word + (RARE if word.rare else ""), word.worth, cells))
    print_table(["Word", ">Points", "Cells"], rows)
    if more := found.count - len(found.words):
        say(f"And {counted(more, 'more word')}.")
    if any(word.rare for word in found.words):
        say(f"{RARE} is a rare word.")


def show_verdict(verdict: Verdict, heading: str = "") -> None:
    """Print a verdict, with the better word on the board and the reasons for the cost."""
    say(printable(f"{heading}{verdict.word}, for {verdict.worth}. {verdict.says}"))
    if verdict.better:
        say(printable(f"Better was {verdict.better}."))
        draw(_both_words(verdict))
        say(printable(f"  (A: your {verdict.word}; B: {verdict.better}; each in the order to tap)"))
    if verdict.reasons:
        print_table([">Cost", "Why"], [(reason.points, reason.text) for reason in verdict.reasons])


def _both_words(verdict: Verdict) -> Diagram:
    """Lay out the board with the played word marked A, and the better one B."""
    squares = cell_squares(verdict.cells)
    for number, (mark, taps) in enumerate((("A", verdict.taps), ("B", verdict.better_taps)), 1):
        for order, tap in enumerate(taps, 1):
            if square := squares.get(tap.place):
                both = 3 if square.turn else number  # a colour for each word, and one for both
                squares[tap.place] = square._replace(turn=both, tag=f"{square.tag}{mark}{order}")
    return Diagram([*squares.values()], verdict.width or LOOSE_WIDTH, True)


def show_game_review(verdicts: Sequence[Verdict]) -> None:
    """Print a table of a game's words, then each costly one in full, then the costliest."""
    rows = [_row(number, verdict) for number, verdict in enumerate(verdicts, 1)]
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


def _row(number: int, verdict: Verdict) -> tuple[object, ...]:
    """Sum a verdict up as a row of the review's table."""
    error = f" ± {verdict.error:.1f}" if verdict.error and verdict.cost else ""
    wins_lost = f"{verdict.win_cost:.0%}" if verdict.win_cost else ""
    mostly = MISTAKES[verdict.reasons[0].kind] if verdict.reasons else ""
    cost = f"{verdict.cost:.0f}{error}"
    return number, verdict.word, verdict.worth, cost, wins_lost, verdict.better or "", mostly


def show_review(position: Position, lexicon: Lexicon, on_clearing: bool, review: Review) -> None:
    """Print the verdicts on an endgame's words. `on_clearing` adds which one gave up clearing."""
    last, played = review[-1].after, len(review)
    ending = last.plans if len(last.turns) == played else ()
    known = lexicon.including(word.turn.word for word in review)  # in the vocabulary or not
    draw(diagram := plan_diagram(position, last.turns[:played], known, ending))
    say(f"  ({legend(diagram)})\n")

    def then(turns: Sequence[Turn]) -> str:
        """Name some turns in order."""
        return ", then ".join(name_turn(position, turn) for turn in turns)

    for number, word in enumerate(review):
        say(f"{number + 1}. {name_turn(position, word.turn)}, for {word.worth}. {word.says}")
        if on_clearing and word.before.clearable and word.after.clearable is False:
            left = "".join(upper(position.tiles[tile].letters) for tile in word.left)
            without = " without offensive words" if word.after.leaves_out_offensive else ""
            say(f"   {left} is left and cannot be cleared{without}.")
        if word.cost:
            total = final_score(position, word.before.score or 0)
            say(f"   Best play was {then(word.before.turns[number:])}, for {total} in all.")
    if rest := last.turns[played:]:
        say(f"\nThe best way on is {then(rest)}.", end="")
    ours, best = (final_score(position, plan.score or 0) for plan in (last, review[0].before))
    aside = ", offensive words aside" if last.leaves_out_offensive else ""
    say(f"\nYour game ends on {ours}; best play makes {best}{aside}.")


def show_progress(progress: Progress) -> None:
    """Print a bar for each game, as long as the points that it lost a turn, and a summary."""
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
