"""Where a game in progress stands."""

from dataclasses import replace

from wordplan.alphabear.cells import Dice
from wordplan.alphabear.phrases import format_bear
from wordplan.alphabear.position import Position
from wordplan.alphabear.scoring import final_score, percent
from wordplan.planner.result import Result
from wordplan.session.session import OFFERED, Session, offered
from wordplan.views.drawing import draw
from wordplan.views.picture import picture_of
from wordplan.views.plan import show_choices
from wordplan.views.text import counted, printable
from wordplan.views.turns import name_turn


def show_suggestion(session: Session, result: Result) -> None:
    position, score, turns = session.position, session.sitting.points, offered(result)
    print(f"\n{_standing(position, score)}")
    for number, bear in enumerate(position.bears, 1):
        if (bear.action and bear.action.uses) or bear.summons:
            print(printable(f"Bear {number}: {format_bear(replace(bear, percent=0))}"))
    draw(picture_of(position, turns[:1], session.lexicon)._replace(numbered=True))
    if session.sitting.now.word and any(isinstance(cell, Dice) for cell in position.cells):
        print("The dice have moved. To say where: :d 2,3=10")
    ending = _ending(position, result)
    if not turns:
        area = f", {result.area_score} of them for the rectangle" * bool(result.area_score)
        print(f"Game over: {counted(score + result.area_score, 'point')}{area}.{ending}")
    elif result.choices and position.width:
        show_choices(position, result.choices[:OFFERED], score)
    elif result.choices:  # without the board, a total would mean nothing
        print("   ".join(f"{n} {name_turn(position, turn)}" for n, turn in enumerate(turns, 1)))
    else:
        words = ", ".join(name_turn(position, turn) for turn in result.turns)
        print(f"To finish: {words}, for {score + (result.score or 0)} in all.{ending}")


def _standing(position: Position, score: int) -> str:
    final = final_score(replace(position, points=0), score)
    line = f"Score {score}" + f" ({final} with the bears' percents)" * (final != score)
    if position.target is not None:
        line += f", of a target of {position.target}"
    if position.turns_left is not None:
        line += f"; time for {counted(position.turns_left, 'more word')}"
    return line


def _ending(position: Position, result: Result) -> str:
    final = f" Final score {result.final_score}." * (percent(position) != 100)
    if position.target is None or result.final_score is None:
        return final
    short = position.target - result.final_score
    return final + (f" That is {short} short of the target." if short > 0 else " That wins.")
