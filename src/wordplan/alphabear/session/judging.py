"""Judging one turn against the best that we can find, on what could be known when it was played.

With every tile open, two plans are compared: the best of all, and the best after the turn. With
something left to chance, the turn and the advised one are each played out on the same deals.
Either way the aim is the most points, stones or not, and a cost is in the target's unit.

A *line* is a turn, with the games that follow from it. A *look* is one short solve of a position.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from wordplan.alphabear.endgame.problem.schedules import powers
from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.midgame.accounts import Accounts, plan_accounts, sampled_accounts
from wordplan.alphabear.midgame.advice import lead
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import IllegalPlan, Referee, Turn, follow
from wordplan.alphabear.rules.scoring import added_worth, percent, score_to_win
from wordplan.alphabear.rules.timers import thaws
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.rules.wording import name_cells, name_powers, name_turn
from wordplan.alphabear.session.coach_shapes import Verdict
from wordplan.alphabear.session.reasons import SURE_ERRORS, Line, gaps, is_sure, reasons
from wordplan.alphabear.session.shapes import Tap
from wordplan.alphabear.session.turn_steps import judge
from wordplan.alphabear.session.view import cell_view
from wordplan.core.clock import Clock
from wordplan.core.errors import InputError
from wordplan.core.estimates import standard_error
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted

LOOK_WORK = 0.5  # seconds on a usual computer, for each look, so that a verdict takes one or two
# How many games the referee replays after each turn. These were chosen by trial: fewer than the
# first say nothing, the second settle most gaps, and a gap that the third leave open is tiny.
FEWEST_GAMES, USUAL_GAMES, MOST_GAMES = 8, 60, 240
REPLAY_LOOKS = 6  # those games may take as long as so many looks
REPLAY_WORK = 0.00015  # seconds that such a game takes a usual computer, for each cell of the board
LEAST_WIN_COST = 0.02  # a smaller change in the chance of winning is not worth a player's notice


class _Finding(NamedTuple):
    """What a comparison found. It has `lines` only if the turn had a cost."""

    lines: Sequence[Line] = ()  # the better turn's, the played one's, and its word's with no bear
    error: float | None = None  # of the cost, in points on the board
    proved: bool = False
    win_cost: float | None = None  # None where the target is not what decides


def verdict_on(
    position: Position,
    turn: Turn,
    lexicon: Lexicon,
    options: Options,
    best: Turn | None = None,
    in_doubt: bool = False,
) -> Verdict:
    """Judge a turn on just the tiles that it names. Raises InputError if it is not legal.

    `best` is the advice, if some was given. Nothing is proved of a position that is `in_doubt`.
    """
    options, played = _for_a_look(position, options), judge(position, turn, lexicon)
    if position.has_chance:
        best = best or next(iter(answer(position, lexicon, options).turns), turn)
        found = _by_sampling(position, judge(position, best, lexicon), played, lexicon, options)
    else:
        found = _by_planning(position, played, lexicon, options)
    return _verdict(position, played.turn, found, lexicon, in_doubt)


def verdict_on_word(
    position: Position, word: str, lexicon: Lexicon, options: Options, in_doubt: bool = False
) -> Verdict:
    """Judge a word on the tiles, and with the uses of bears, that suit it best.

    Every tile must be open. The verdict names them, unless they are just the most urgent tiles.
    """
    options = _for_a_look(position, options)
    plain = Referee(position, lexicon).turn_for(word)
    try:
        ours = best_plan_opening(position, [word], lexicon, options)
    except IllegalPlan as error:  # whose own message counts turns
        raise InputError(error.fault) from None
    if ours.status != "optimal" and plain.tiles:  # an unfinished search may have chosen worse
        return verdict_on(position, plain, lexicon, options, in_doubt=in_doubt)
    best = solve_endgame(position, lexicon, options)
    verdict = verdict_between(position, best, ours, 0, lexicon, in_doubt)
    line = _line_of(position, ours, 0, lexicon)
    first = "".join(f"; first {use}" for use in name_powers(position, ours.turns[0]))
    if first or {*ours.turns[0].tiles} != {*plain.tiles}:
        cells = name_cells(position, line.places)
        verdict.says += f" That is on its best tiles at {cells}{first}."
    return verdict


def best_plan_opening(
    position: Position, words: Sequence[str], lexicon: Lexicon, options: Options
) -> Result:
    """Find the best plan that opens with these words, on whichever tiles suit them best.

    Raises IllegalPlan if no plan does.
    """
    referee, fault = Referee(position, lexicon), None
    try:
        for word in words:
            referee.play(referee.turn_for(word))
    except IllegalPlan as error:
        # The most urgent tiles will not do. Only a bear or thawed ice could make up for that.
        fault, known = error, all(word in lexicon for word in words)
        if not known or not (powers(position) or thaws(position)):
            raise
    unplaced = [Turn(word, ()) for word in words[len(referee.turns) :]]
    best = solve_endgame(position, lexicon, options, [*referee.turns, *unplaced])
    if fault and best.score is None:
        raise fault
    return best


def verdict_between(
    start: Position, best: Result, ours: Result, number: int, lexicon: Lexicon, in_doubt: bool
) -> Verdict:
    """Judge the turn of our plan that has this number, from 0, by how far the plan is behind.

    Both plans are from `start`, and have the same words before that turn.
    """
    line, slack = _line_of(start, ours, number, lexicon), (ours.bound or 0) - (ours.score or 0)
    found = _compared(start, best, number, line, slack, lexicon)
    return _verdict(line.start, ours.turns[number], found, lexicon, in_doubt)


def _for_a_look(position: Position, options: Options) -> Options:
    """Aim at the most points, and give each solve the usual work unless it has a limit."""
    by_sampling = options.rollouts or options.time_limit is not None
    limited = by_sampling if position.has_chance else options.time_limit
    options = options if limited else options.in_work(LOOK_WORK)
    return replace(options, allow_stones=True, explain=False)


def _verdict(
    position: Position, turn: Turn, found: _Finding, lexicon: Lexicon, in_doubt: bool
) -> Verdict:
    """Put a finding in a player's terms."""
    proved = found.proved and not in_doubt
    verdict = Verdict(
        word=upper(turn.word),
        points=turn.score,
        worth=added_worth(position, turn.score),
        rare=lexicon.is_rare(turn.word),
        error=found.error and round(found.error * percent(position) / 100, 1),
        proved=proved,
        says="Proved best." if proved else "We found no clearly better play.",
    )
    if not found.lines:
        return verdict
    better, played, *held = found.lines
    verdict.reasons = reasons(position, better, played, next(iter(held), None))
    verdict.cost = sum(reason.points for reason in verdict.reasons)
    verdict.win_cost = found.win_cost and round(found.win_cost, 2)
    verdict.mistake = found.win_cost != 0
    verdict.better = _name_better(position, better.checked.turn, played.checked.turn, lexicon)
    verdict.better_word = better.checked.turn.word
    verdict.cells, verdict.width = [*map(cell_view, position.cells)], position.width
    verdict.taps, verdict.better_taps = _taps(played), _taps(better)
    points = ("" if proved else "about ") + counted(int(verdict.cost), "point")
    if not found.win_cost:
        verdict.says = f"It costs {points}{', but not the win' if found.win_cost == 0 else ''}."
    else:
        win = f"about {found.win_cost:.0%} of the games" if found.win_cost < 1 else "the game"
        verdict.says = f"It loses {win} that the best play wins"
        verdict.says += f", and costs {points}." if verdict.cost > 0 else "."
    return verdict


def _taps(line: Line) -> list[Tap]:
    """List the cells to tap for a line's word, in order."""
    tiles = (line.checked.position.tiles[tile] for tile in line.checked.tiles)
    return [Tap(place, upper(tile.letters)) for place, tile in zip(line.places, tiles)]


def _name_better(position: Position, better: Turn, played: Turn, lexicon: Lexicon) -> str:
    """Name the better turn, and if it has the same word, say how it differs."""
    name = name_turn(position, better, lexicon)
    if better.word != played.word or (better.actions and better.actions != played.actions):
        return name
    return f"{name} on other tiles" if better.actions == played.actions else f"{name} with no bear"


def _without_bears(position: Position, played: CheckedTurn, lexicon: Lexicon) -> list[CheckedTurn]:
    """List the same word with its bears kept for later, if it used any and does not need them."""
    turn = played.turn
    try:
        used = turn.word and (turn.actions or turn.summons)
        return [judge(position, Turn(turn.word, turn.tiles), lexicon)] if used else []
    except InputError:
        return []


def _line_of(start: Position, plan: Result, number: int, lexicon: Lexicon) -> Line:
    """Make the line of one of a plan's turns, or of its last if the plan ends sooner."""
    *earlier, turn = plan.turns[: number + 1]
    referee = follow(start, earlier, lexicon)
    position = referee.now()
    referee.prepare(turn)
    prepared = referee.now()
    tiles = [prepared.places.index(referee.places[tile]) for tile in turn.tiles]
    game = plan_accounts(start, [plan.turns], lexicon)
    return Line(position, CheckedTurn(prepared, tiles, turn), [game])


def _compared(
    start: Position, best: Result, number: int, ours: Line, slack: int, lexicon: Lexicon
) -> _Finding:
    """Compare our line with the best plan, at the turn that has this number.

    `slack` is how much more than our line's score an unfinished search has left possible.
    """
    proved, at_most = best.status == "optimal" and not slack, ours.games[0].score + slack
    if (best.score or 0) <= at_most:  # only what no way on could make up is held against a word
        return _Finding(proved=proved)
    needed = score_to_win(start)
    in_reach = needed is not None and needed <= (best.score or 0)
    win_cost = float(at_most < (needed or 0)) if in_reach else None
    return _Finding([_line_of(start, best, number, lexicon), ours], slack or None, proved, win_cost)


def _by_planning(
    position: Position, played: CheckedTurn, lexicon: Lexicon, options: Options
) -> _Finding:
    """Compare the best plan with the best one after the turn."""

    def line_after(checked: CheckedTurn) -> tuple[Line, int]:
        """Plan the rest, and say how much more than that plan the search has left possible."""
        rest = solve_endgame(advance(checked.position, checked.tiles), lexicon, options)
        game = plan_accounts(position, [[checked.turn], rest.turns], lexicon)
        return Line(position, checked, [game]), (rest.bound or 0) - (rest.score or 0)

    best = solve_endgame(position, lexicon, options)
    if not (found := _compared(position, best, 0, *line_after(played), lexicon)).lines:
        return found
    held = [line_after(turn)[0] for turn in _without_bears(position, played, lexicon)]
    return found._replace(lines=[*found.lines, *held])


def _by_sampling(
    position: Position, best: CheckedTurn, played: CheckedTurn, lexicon: Lexicon, options: Options
) -> _Finding:
    """Compare the advised turn with the played one, by playing both out on the same deals.

    A cost must show twice on fresh deals, since the advice's favourite is flattered by luck:
    first in many games in the kernel, and then in fewer that the referee replays.
    """
    if _same_play(best, played):
        return _Finding()
    # The advice used `seed`. This takes the next, and `_sampled_lines` the one after.
    ahead = lead(position, best.turn, played.turn, lexicon, replace(options, seed=options.seed + 1))
    win = ahead.win or 0
    loses_games = win > max(SURE_ERRORS * (ahead.win_error or 0), LEAST_WIN_COST)
    safer = win < -LEAST_WIN_COST  # so the points that it gave up may have been well spent
    if not loses_games and (safer or ahead.points <= SURE_ERRORS * (ahead.error or 0)):
        return _Finding(error=ahead.error)
    turns = best, played, *_without_bears(position, played, lexicon)
    lines = _sampled_lines(position, turns, lexicon, options)
    cost = gaps(lines[0], lines[1])
    if not (loses_games or (fmean(cost) >= 1 and is_sure(cost))):
        return _Finding(error=ahead.error)
    needed = score_to_win(position)
    in_reach = needed is not None and any(game.score >= needed for game in lines[0].games)
    win_cost = win if loses_games else 0 if in_reach else None
    return _Finding(lines, standard_error(cost), win_cost=win_cost)


def _sampled_lines(
    position: Position, turns: Sequence[CheckedTurn], lexicon: Lexicon, options: Options
) -> list[Line]:
    """Play each turn out on deal after deal, until the first two surely differ or time is up."""
    games: list[list[Accounts]] = [[] for _ in turns]
    lines = [Line(position, turn, its_games) for turn, its_games in zip(turns, games)]
    sources = [sampled_accounts(position, one.turn, lexicon, options.seed + 2) for one in turns]
    clock = Clock(options.time_limit and REPLAY_LOOKS * options.time_limit, options.stop)
    for played, deal in enumerate(zip(*sources), 1):
        for line, game in zip(games, deal):
            line.append(game)
            clock.spend(REPLAY_WORK * len(position.cells))
        enough = played % USUAL_GAMES == 0 and is_sure(gaps(lines[0], lines[1]))
        if enough or played == MOST_GAMES or (played >= FEWEST_GAMES and clock.expired()):
            break
    return lines


def _same_play(one: CheckedTurn, other: CheckedTurn) -> bool:
    """Say whether two turns are one play, as anagrams on the same tiles for the same score are."""
    first, second = ((x.position, {*x.tiles}, x.turn.score, x.turn.actions) for x in (one, other))
    return first == second
