"""Is the review fair to a good player, and does it catch blunders? And how hard is practice?"""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from measure import count, header, row

from wordplan import InputError, load_lexicon
from wordplan.alphabear import parse_bear
from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, urgent
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.advice import lead
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.practice_levels import KINDS
from wordplan.alphabear.rules.cells import Hidden, Ice, Mark, Moon, Sun
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import percent
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.coach_shapes import Verdict
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.judging import verdict_on
from wordplan.alphabear.session.practice import dealt, planners_game, with_dealt_turn
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.turn_steps import action_alone, judge
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore
from wordplan.core.workers import Workers

GAMES = 200
FIRST_SEED = 5000
FOLLOWER = Options(rollouts=40, allow_stones=True, explain=False)
REVIEW = Options(rollouts=100, seed=1)  # less than the half second that a real review takes
TRUTH = Options(rollouts=400, seed=77)  # on deals that the review does not see
BLUNDER = 20  # points
# For each kind of blunder, a level and a team in which it can be dear.
SCENES = {
    "stranded": ("7x7", []),
    "bonus": ("medium", ["6 letters +24", "has j/qu/x/z x3"]),
    "special": ("medium", ["300%"]),
    "bear": ("7x7", ["double cross", "100%"]),
}
RIGHT_REASONS = {kind: {kind} for kind in SCENES} | {"stranded": {"stranded", "rectangle"}}


def _session(history: History) -> Session:
    return Session(history, PlayerWords(MemoryStore()))


def _followed(kind: str, seed: int) -> Session:
    level, bears = SCENES[kind]
    choice = WordChoice(vocabulary="common")
    session = _session(dealt(level, seed, Setup([*map(parse_bear, bears)]), choice))
    while offers := not session.view().over and session.advice(FOLLOWER).offers:
        session.advised = None  # the review is not told that the word was our advice
        session.apply(shapes.Play(offers[0].turn))
    return session


def _advised(position: Position, lexicon: Lexicon) -> Turn:
    return next(iter(answer(position, lexicon, FOLLOWER).turns), Turn("", ()))


def _overlooking(position: Position, seen: Position, lexicon: Lexicon) -> Turn:
    """The best word of a player who takes the position to be `seen`."""
    turn = _advised(seen, lexicon)
    return Turn(turn.word, tuple(position.places.index(seen.places[x]) for x in turn.tiles))


def _strand(position: Position, best: Turn, lexicon: Lexicon) -> Turn | None:
    tiles = position.tiles
    due = [x for x in best.tiles if tiles[x].timer == 1 and not isinstance(tiles[x], Ice)]
    if not due:
        return None
    return _overlooking(
        position, position.with_cells({position.places[due[0]]: Mark.VOID}), lexicon
    )


def _miss_bonus(position: Position, best: Turn, lexicon: Lexicon) -> Turn | None:
    turn = _overlooking(position, plain := replace(position, bears=()), lexicon)

    def bonus(one: Turn) -> int:
        return judge(position, one, lexicon).turn.score - judge(plain, one, lexicon).turn.score

    return turn if bonus(turn) < bonus(best) else None


def _open_moon(position: Position, best: Turn, lexicon: Lexicon) -> Turn | None:
    skies = [at for at, cell in enumerate(position.cells) if isinstance(cell, Sun | Moon)]
    turn = _overlooking(position, position.with_cells(dict.fromkeys(skies, Hidden())), lexicon)
    early = {*judge(position, turn, lexicon).opens} - {*judge(position, best, lexicon).opens}
    return turn if any(isinstance(position.cells[at], Moon) for at in early) else None


def _waste_bear(position: Position, best: Turn, lexicon: Lexicon) -> Turn | None:
    if best.actions or not any(action.ready for action in position.actions.values()):
        return None
    use = action_alone(position, 0, (position.places[0],))
    return Turn(best.word, best.tiles, actions=use.actions)


PLANTS: dict[str, Callable[[Position, Turn, Lexicon], Turn | None]] = {
    "stranded": _strand,
    "bonus": _miss_bonus,
    "special": _open_moon,
    "bear": _waste_bear,
}


def _stones(position: Position, turn: Turn, lexicon: Lexicon) -> int:
    checked = judge(position, turn, lexicon)
    return advance(checked.position, checked.tiles).cells.count(Mark.STONE)


def _planted(kind: str, session: Session, seed: int) -> Verdict | None:
    """The review of one blunder in this game, if one of its turns has room for a dear one."""
    lexicon, history = session.lexicon, session.history
    turns = [(n, turn) for n, turn in history.turns() if turn.word]
    for number, best in random.Random(seed).sample(turns, len(turns)):
        position = replace(history.steps[number].position, target=None)
        try:
            if not position.has_chance or not (turn := PLANTS[kind](position, best, lexicon)):
                continue
            more_stones = _stones(position, turn, lexicon) > _stones(position, best, lexicon)
        except InputError:
            continue
        if not turn.word or more_stones != (kind == "stranded"):  # one fault at a time
            continue
        if lead(position, best, turn, lexicon, TRUTH).points * percent(position) / 100 >= BLUNDER:
            return verdict_on(position, turn, lexicon, REVIEW)
    return None


def _reviewed(_: None, seed: int) -> tuple[str, list[bool], Verdict | None]:
    """A game's kind, which of the follower's turns are blamed, and the verdict on a blunder."""
    session = _followed(kind := [*SCENES][seed % len(SCENES)], seed)
    return kind, [x.mistake for x in session.review(REVIEW)], _planted(kind, session, seed)


def coach(games: int = GAMES) -> list[int]:
    blamed: list[bool] = []
    caught: dict[str, list[Verdict]] = {kind: [] for kind in SCENES}
    for kind, turns, planted in Workers().map(
        _reviewed, None, range(FIRST_SEED, FIRST_SEED + games)
    ):
        blamed += turns
        caught[kind] += filter(None, [planted])
    print(
        f"A follower is blamed on {count(blamed)} turns ({fmean(blamed):.1%}), in {games} games.\n"
    )
    header("Planted blunder", "Named", "With its reason", "As the main one", "Other main reasons")
    for kind, verdicts in caught.items():
        right = RIGHT_REASONS[kind]
        given = [[x.kind for x in verdict.reasons if x.points > 0] for verdict in verdicts]
        row(
            kind,
            count([verdict.mistake for verdict in verdicts]),
            sum(bool(right & {*kinds}) for kinds in given),
            sum(bool(right & {*kinds[:1]}) for kinds in given),
            dict(Counter(kinds[0] for kinds in given if kinds and kinds[0] not in right)),
        )
    return [len(verdicts) for verdicts in caught.values()]


def _urgent_game(history: History, lexicon: Lexicon) -> History:
    while turns := heaviest_turns(history.position, lexicon, urgent):
        history = with_dealt_turn(history, judge(history.position, turns[0], lexicon))
    return history


def _totals(lexicon: Lexicon, deal: History) -> list[int]:
    ends = _urgent_game(deal, lexicon), planners_game(deal, lexicon, Options())
    return [_session(end.amended(ended=True)).view().total for end in ends]


def practice(games: int = 20) -> list[int]:
    """How often each kind of level is won, in common words with no bears."""
    lexicon, choice = load_lexicon(vocabulary="common"), WordChoice(vocabulary="common")
    header("Level", "Target", "Won by urgent tiles first", "Won by the planner")
    targets = []
    for name in KINDS:
        deals = [dealt(name, FIRST_SEED + n, Setup(), choice) for n in range(games)]
        targets.append(target := deals[0].position.target)
        totals = zip(*Workers().map(_totals, lexicon, deals))
        row(name, target, *(count([total >= target for total in some]) for some in totals))
    return targets
