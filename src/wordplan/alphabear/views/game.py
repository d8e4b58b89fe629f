"""A session's view, advice and review, in a terminal."""

from collections.abc import Sequence

from wordplan.alphabear.rules.wording import LOOSE_WIDTH, RARE
from wordplan.alphabear.session.shapes import Advice, CellView, GameView, Offer, PlanStep
from wordplan.alphabear.views.diagram import Diagram, Square, SquareKind
from wordplan.alphabear.views.drawing import draw
from wordplan.core.terminal.text import print_table, say
from wordplan.core.text import counted, printable

SHOWN = 3
COMMON_KEY = "4"
_LOOKS: dict[str, SquareKind] = {x: x for x in ("tile", "ice", "cleared", "stone", "void")}


def keyed_offers(advice: Advice) -> dict[str, Offer]:
    """By the key that takes it."""
    offers = {str(number): offer for number, offer in enumerate(advice.offers[:SHOWN], 1)}
    common = next((offer for offer in advice.offers if offer.note), None)
    return offers | ({COMMON_KEY: common} if common else {})


def cell_squares(cells: Sequence[CellView]) -> dict[int, Square]:
    return {at: Square(x.text, _LOOKS.get(x.kind, "hidden")) for at, x in enumerate(cells)}


def view_diagram(view: GameView, offer: Offer | None = None, asking: Sequence[int] = ()) -> Diagram:
    """With a word's tiles numbered in the order to tap them, or the cells that await letters."""
    squares = cell_squares(view.cells)
    for order, tap in enumerate(offer.taps if offer else (), 1):
        held = squares.get(tap.place)
        text = held.text if held and held.look in ("tile", "ice") else tap.letters
        squares[tap.place] = Square(text, "tile", turn=1, order=order)
    for place in offer.aims if offer else ():
        squares[place] = squares.get(place, Square("", "void"))._replace(aimed=True)
    for number, place in enumerate(asking, 1):
        squares[place] = Square(f"[{number}]", "tile")
    return Diagram([squares[at] for at in sorted(squares)], view.width or LOOSE_WIDTH, True)


def standing(view: GameView) -> str:
    line = f"Score {'about ' * view.guessed}{view.total}"
    if view.unscored:
        line = f"Score not known; {view.total} since the first board"
    if view.target is not None:
        line += f"{'; the target is' if view.unscored else ', of a target of'} {view.target}"
    if view.percent != 100 and not view.unscored:
        line += (
            f" (every figure has the bears' +{view.percent - 100}%; the game shows {view.points})"
        )
    if view.turns_left and not view.over:
        line += f"; time for {counted(view.turns_left, 'more word')}"
    return line


def name_offer(offer: Offer | PlanStep, marked: bool = True) -> str:
    first = ", then ".join(offer.first)
    if not offer.word:
        return first
    return (
        printable(offer.word) + RARE * (offer.rare and marked) + f" (first {first})" * bool(first)
    )


def show_board(view: GameView, offer: Offer | None = None, commands: bool = True) -> None:
    """`commands` says what to type in `wordplan play`."""
    say(f"\n{standing(view)}")
    for number, bear in enumerate(view.bears, 1):
        line = f"Bear {number}: {f'{bear.name}: ' * bool(bear.name)}{bear.power}"
        say(printable(line) + f" (has added {bear.worth})" * bool(bear.worth))
        if bear.newer:
            say(printable(f"  Among your bears it is now {bear.newer.name}: {bear.newer.power}."))
    draw(view_diagram(view, offer))
    for note in view.notes:
        say(note + " (:h says how)" * commands)
    if view.unscored:
        say("The score is not read from a picture." + " Give it like :p 120, or :p 0" * commands)
    elif view.guessed:
        say("The score is a guess." + " Confirm it with :p, or put it right like :p 120" * commands)
    if view.asking_dice and commands:
        say("If the dice are not where they are drawn, say so like :d 2,3=10")


def show_advice(view: GameView, advice: Advice, commands: bool = True) -> None:
    offers = advice.offers[:SHOWN]
    show_board(view, next(iter(offers), None), commands)
    if not offers and not view.over:
        return
    if not offers:
        say(f"Game over: {advice.summary}")
        if advice.planner_words:
            say(printable(f"Its words: {', '.join(advice.planner_words)}."))
        return
    if advice.plan:
        say(f"To finish: {', '.join(map(name_offer, advice.plan))}. {advice.summary}")
    else:
        _show_offers(offers)
    if first := next((offer for offer in offers[:1] if offer.word), None):
        width = view.width or LOOSE_WIDTH
        taps = (f"{x.letters} {x.place // width + 1},{x.place % width + 1}" for x in first.taps)
        say(f"Tap {'  '.join(taps)}" + f"  ({first.shares})" * bool(first.shares))
    if common := keyed_offers(advice).get(COMMON_KEY):
        how = f"Type {COMMON_KEY} for " * commands
        say(f"{RARE} is a rare word. {how}{name_offer(common)}: {common.note}.")


def _show_offers(offers: Sequence[Offer]) -> None:
    rows = [
        (
            number,
            name_offer(offer),
            offer.worth or "",
            "" if offer.expected is None else offer.expected,
            "" if offer.error is None else f"{offer.error:.1f}",
            offer.clear_chance,
            offer.win_chance,
            offer.rollouts or "",
        )
        for number, offer in enumerate(offers, 1)
    ]
    columns = [">", "Word", ">Points", ">Expected total", ">±", ">Clears", ">Wins", ">Games tried"]
    print_table(columns, rows)
