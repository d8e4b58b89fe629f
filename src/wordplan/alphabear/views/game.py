"""A game's board, score and advice, in a terminal."""

from collections.abc import Sequence

from wordplan.alphabear.rules.wording import LOOSE_WIDTH, RARE
from wordplan.alphabear.session.shapes import Advice, CellView, GameView, Offer, PlanStep, Tap
from wordplan.alphabear.views.diagram import Diagram, Square, plain_square
from wordplan.alphabear.views.drawing import draw
from wordplan.core.terminal.text import print_table, say
from wordplan.core.text import counted, printable

SHOWN = 3  # offers, which the keys 1 to 3 take
COMMON_KEY = "4"  # takes the best common word, where the best of all is rare


def keyed_offers(advice: Advice) -> dict[str, Offer]:
    """List the offers that are shown, by the key that takes each."""
    offers = {str(number): offer for number, offer in enumerate(advice.offers[:SHOWN], 1)}
    common = next((offer for offer in advice.offers if offer.note), None)
    return offers | ({COMMON_KEY: common} if common else {})


def cell_squares(cells: Sequence[CellView]) -> dict[int, Square]:
    """Turn a view's cells into squares to draw, by place."""
    return {at: plain_square(x.text, x.kind) for at, x in enumerate(cells)}


def view_diagram(view: GameView, offer: Offer | None = None, asking: Sequence[int] = ()) -> Diagram:
    """Lay out a game's board, with an offer's tiles or the cells that await letters numbered."""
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
    """Word the score, the target and the time left, in one line."""
    line = f"Score about {view.total}" if view.guessed else f"Score {view.total}"
    if view.unscored:
        line = f"Score not known; {view.total} since the first board"
    if view.target is not None:
        line += f"{'; the target is' if view.unscored else ', of a target of'} {view.target}"
    if view.percent != 100 and not view.unscored:
        extra = view.percent - 100
        line += f" (every figure has the bears' +{extra}%; the game shows {view.points})"
    if view.turns_left and not view.over:
        line += f"; time for {counted(view.turns_left, 'more word')}"
    return line


def name_offer(offer: Offer | PlanStep, marked: bool = True) -> str:
    """Name a word and any use of bears before it. If `marked`, a rare word has its sign."""
    first = ", then ".join(offer.first)
    if not offer.word:
        return first
    word = printable(offer.word) + (RARE if offer.rare and marked else "")
    return f"{word} (first {first})" if first else word


def name_tap(tap: Tap, width: int | None) -> str:
    """Name a tap's cell by its row and column from 1, as they are drawn."""
    row, column = divmod(tap.place, width or LOOSE_WIDTH)
    return f"{row + 1},{column + 1}"


def show_board(view: GameView, offer: Offer | None = None, commands: bool = True) -> None:
    """Print the score, the bears and the board. `commands` adds what to type in `play`."""

    def remark(fact: str, how: str) -> None:
        say(f"{fact} {how}" if commands else fact)

    say(f"\n{standing(view)}")
    for number, bear in enumerate(view.bears, 1):
        line = ": ".join(filter(None, [f"Bear {number}", bear.name, bear.power]))
        say(printable(line) + (f" (has added {bear.worth})" if bear.worth else ""))
        if bear.newer:
            say(printable(f"  Among your bears it is now {bear.newer.name}: {bear.newer.power}."))
    draw(view_diagram(view, offer))
    for note in view.notes:
        remark(note, "(:h says how)")
    if view.unscored:
        remark("The score is not read from a picture.", "Give it like :p 120, or :p 0")
    elif view.guessed:
        remark("The score is a guess.", "Confirm it with :p, or put it right like :p 120")
    if view.asking_dice and commands:
        say("If the dice are not where they are drawn, say so like :d 2,3=10")


def show_advice(view: GameView, advice: Advice, commands: bool = True) -> None:
    """Print the board with the best move marked, and then the plan or the runners-up."""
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
        taps = (f"{tap.letters} {name_tap(tap, view.width)}" for tap in first.taps)
        say(f"Tap {'  '.join(taps)}" + (f"  ({first.shares})" if first.shares else ""))
    if common := keyed_offers(advice).get(COMMON_KEY):
        how = f"Type {COMMON_KEY} for " if commands else ""
        say(f"{RARE} is a rare word. {how}{name_offer(common)}: {common.note}.")


def _show_offers(offers: Sequence[Offer]) -> None:
    """Print the offers as a table."""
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
