"""Where a game in progress stands."""

from wordplan.planner.result import Result
from wordplan.session.session import OFFERED, Session, offered
from wordplan.views.drawing import draw
from wordplan.views.picture import picture_of
from wordplan.views.plan import name_turn, show_choices
from wordplan.views.text import counted


def show_suggestion(session: Session, result: Result) -> None:
    position, score, turns = session.position, session.sitting.now.score, offered(result)
    print(f"\nScore {score}")
    draw(picture_of(position, turns[:1], session.lexicon)._replace(numbered=True))
    if not turns:
        area = f", {result.area_score} of them for the rectangle" * bool(result.area_score)
        print(f"Game over: {counted(score + result.area_score, 'point')}{area}.")
    elif result.choices and position.width:
        show_choices(position, result.choices[:OFFERED], score)
    elif result.choices:  # without the board, a total would mean nothing
        print("   ".join(f"{n} {name_turn(position, turn)}" for n, turn in enumerate(turns, 1)))
    else:
        words = ", ".join(name_turn(position, turn) for turn in result.turns)
        print(f"To finish: {words}, for {score + (result.score or 0)} in all.")
