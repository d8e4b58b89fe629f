"""One turn against the best that we can find, on what could be known when it was played."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.accounts import Accounts, plan_accounts, sampled_accounts
from wordplan.alphabear.midgame.advice import lead
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import percent, score_to_win, worth
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.rules.wording import name_turn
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

LOOK_SECONDS = 0.5  # for each look at a position
FEWEST_GAMES, USUAL_GAMES, MOST_GAMES = 8, 60, 240  # that the referee replays, for each turn
REPLAY_LOOKS = 6  # those games may take as long as so many looks
LEAST_WIN_COST = 0.02


class _Finding(NamedTuple):
    lines: Sequence[Line] = ()  # the better turn's, the played one's, and its word's with no bear
    error: float | None = None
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
    """Raises InputError if the turn is not legal. `best` is the advice, if some was given."""
    limit = LOOK_SECONDS if options.time_limit is options.rollouts is None else options.time_limit
    options = replace(options, allow_stones=True, time_limit=limit, explain=False)
    played = judge(position, turn, lexicon)
    if position.has_chance:
        best = best or next(iter(answer(position, lexicon, options).turns), turn)
        found = _by_sampling(position, judge(position, best, lexicon), played, lexicon, options)
    else:
        found = _by_planning(position, played, lexicon, options)
    found = found._replace(proved=found.proved and not in_doubt)
    points, scale = played.turn.score, percent(position) / 100
    verdict = Verdict(
        word=upper(turn.word),
        points=points,
        worth=worth(position, points),
        error=found.error and round(found.error * scale, 1),
        proved=found.proved,
        says="Proved best." if found.proved else "We found no clearly better play.",
    )
    return _with_cost(verdict, position, found, lexicon) if found.lines else verdict


def _with_cost(verdict: Verdict, position: Position, found: _Finding, lexicon: Lexicon) -> Verdict:
    better, played, *held = found.lines
    verdict.reasons = reasons(position, better, played, next(iter(held), None))
    verdict.cost = sum(reason.points for reason in verdict.reasons)
    verdict.win_cost = found.win_cost and round(found.win_cost, 2)
    verdict.mistake = found.win_cost != 0
    verdict.better = _name_better(position, better.checked.turn, played.checked.turn, lexicon)
    verdict.better_word = better.checked.turn.word
    verdict.cells, verdict.width = [*map(cell_view, position.cells)], position.width
    verdict.taps, verdict.better_taps = _taps(played), _taps(better)
    points = "about " * (not found.proved) + counted(int(verdict.cost), "point")
    if not found.win_cost:
        verdict.says = f"It costs {points}{', but not the win' * (found.win_cost == 0)}."
    else:
        win = f"about {found.win_cost:.0%} of the games" if found.win_cost < 1 else "the game"
        verdict.says = f"It loses {win} that the best play wins"
        verdict.says += f", and costs {points}." if verdict.cost > 0 else "."
    return verdict


def _taps(line: Line) -> list[Tap]:
    tiles = (line.checked.position.tiles[tile] for tile in line.checked.tiles)
    return [Tap(place, upper(tile.letters)) for place, tile in zip(line.places, tiles)]


def _name_better(position: Position, better: Turn, played: Turn, lexicon: Lexicon) -> str:
    name = name_turn(position, better, lexicon)
    if better.word != played.word or (better.actions and better.actions != played.actions):
        return name
    return f"{name} on other tiles" if better.actions == played.actions else f"{name} with no bear"


def _without_bears(position: Position, played: CheckedTurn, lexicon: Lexicon) -> list[CheckedTurn]:
    """The same word with its bears kept for later, if it used any and does not need them."""
    turn = played.turn
    try:
        used = turn.word and (turn.actions or turn.summons)
        return [judge(position, Turn(turn.word, turn.tiles), lexicon)] if used else []
    except InputError:
        return []


def _by_planning(
    position: Position, played: CheckedTurn, lexicon: Lexicon, options: Options
) -> _Finding:
    options = replace(options, time_limit=options.time_limit or LOOK_SECONDS)

    def line_after(checked: CheckedTurn) -> tuple[Line, int]:
        """Also gives how much more than this plan an unfinished search leaves possible."""
        rest = answer(advance(checked.position, checked.tiles), lexicon, options)
        game = plan_accounts(position, [[checked.turn], rest.turns], lexicon)
        return Line(checked, [game]), (rest.bound or 0) - (rest.score or 0)

    best = answer(position, lexicon, options)
    ours, slack = line_after(played)
    proved, at_most = best.status == "optimal" and not slack, ours.games[0].score + slack
    if (best.score or 0) <= at_most:  # only what no way on could make up is held against a word
        return _Finding(proved=proved)
    better = Line(
        judge(position, best.turns[0], lexicon), [plan_accounts(position, [best.turns], lexicon)]
    )
    held = [line_after(one)[0] for one in _without_bears(position, played, lexicon)]
    needed = score_to_win(position)
    in_reach = needed is not None and needed <= (best.score or 0)
    win_cost = float(at_most < (needed or 0)) if in_reach else None
    return _Finding([better, ours, *held], slack or None, proved, win_cost)


def _by_sampling(
    position: Position, best: CheckedTurn, played: CheckedTurn, lexicon: Lexicon, options: Options
) -> _Finding:
    """A cost must show twice on fresh deals, since the advice's favourite is flattered by luck.

    First come many games in the kernel, and then fewer that the referee replays.
    """
    if same_play(best, played):
        return _Finding()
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
    games: list[list[Accounts]] = [[] for _ in turns]
    lines = [Line(*both) for both in zip(turns, games)]
    sources = [sampled_accounts(position, one.turn, lexicon, options.seed + 2) for one in turns]
    clock = Clock(options.time_limit and REPLAY_LOOKS * options.time_limit, options.stop)
    for played, deal in enumerate(zip(*sources), 1):
        for line, game in zip(games, deal):
            line.append(game)
        enough = played % USUAL_GAMES == 0 and is_sure(gaps(lines[0], lines[1]))
        if enough or played == MOST_GAMES or (played >= FEWEST_GAMES and clock.expired()):
            break
    return lines


def same_play(one: CheckedTurn, other: CheckedTurn) -> bool:
    """Anagrams on the same tiles are one play, if they score the same."""
    first, second = ((x.position, {*x.tiles}, x.turn.score, x.turn.actions) for x in (one, other))
    return first == second
