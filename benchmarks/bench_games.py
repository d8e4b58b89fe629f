"""Measure the players on whole games. Each section returns the answers for its checksum."""

import random
from dataclasses import replace
from itertools import count
from statistics import fmean

from forecasts import SEED, advised_game, show_chances
from foresight import foreseen_game
from measure import ROOT, header, row

from wordplan import Lexicon, load_lexicon, solve
from wordplan.alphabear import Position, Turn
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.midgame.simulator import play_on
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.core.clock import Clock
from wordplan.core.estimates import margin
from wordplan.core.workers import Workers
from wordplan.game import Level, Summary, load_level, load_roster, simulate

THREE_BEARS = parse_bears(["has j/qu/x/z x3", "6 letters +24", "ends ed +10"])
CASES = [  # name, level, vocabulary, deals
    ("7x7, three bears", load_level("7x7").with_bears(THREE_BEARS), "common", 180),
    ("standard", load_level("standard"), "common", 150),
    ("standard", load_level("standard"), "all", 100),
]
SECONDS_A_MOVE = 0.2  # as on the page
FORESEEN_DEALS, CHANCE_DEALS, FINISHES = 100, 250, 800
TARGETS = 460, 520  # on the first level: about its median score, and one that is seldom made
# A close finish has so many hidden cells and, by level, a target so near the quick policy's mean.
LATE_CELLS, CLOSE, FINISH_ROLLOUTS = range(6, 14), [(-35, 45), (-4, 14)], 200


def _about(mean: float, margin: float | None) -> str:
    return f"{mean:+.1f} ± {margin:.1f}"


def games() -> list[int]:
    header("Level", "Words", "Player", "Deals", "Mean score", "Cleared", "Ahead of ours")
    scores = []
    for name, level, vocabulary, deals in CASES:
        lexicon = load_lexicon(vocabulary=vocabulary)
        jobs = [(level, number) for number in range(deals)]
        ours = simulate(level, "ours", deals, lexicon, seed=SEED, time_limit=SECONDS_A_MOVE)
        players = {
            "ours": ours,
            "seeing the letters": Summary(
                (*Workers().map(foreseen_game, lexicon, jobs[:FORESEEN_DEALS]),)
            ),
            "quick": simulate(level, "quick", deals, lexicon, seed=SEED),
            "urgent": simulate(level, "urgent", FORESEEN_DEALS, lexicon, seed=SEED),
        }
        for player, played in players.items():
            score = f"{played.mean:.1f} ± {margin(played.scores):.1f}"
            lead = "" if played is ours else _about(*played.lead_over(ours))
            row(
                name, vocabulary, player, len(played.outcomes), score, f"{played.cleared:.1%}", lead
            )
        scores += players["quick"].scores
    return scores


def _with_target(level: Level, target: int) -> Level:
    return replace(level, position=replace(level.position, target=target))


def chances() -> list[int]:
    """Check the advice's chances on the first two levels, with deals that `games` lacks."""
    realistic, standard = (level for _, level, _, _ in CASES[:2])
    levels = standard, *(_with_target(realistic, target) for target in TARGETS)
    jobs = [*zip(levels * CHANCE_DEALS, count(1000))]
    advised = [*Workers().map(advised_game, load_lexicon(vocabulary="common"), jobs)]
    show_chances("clearing", [[turn.clears for turn in game.turns] for game in advised])
    for number, target in enumerate(TARGETS, 1):
        some = advised[number :: len(levels)]
        show_chances(f"making {target}", [[turn.wins for turn in game.turns] for game in some])
    first = [game.turns[0].points for game in advised if game.turns]
    misses = [x.without_luck - x.said for x in first]
    print(f"\nFirst moves expected {fmean(x.said for x in first):.1f} points.", end=" ")
    print(f"With the luck out, games scored {_about(fmean(misses), margin(misses))} more.")
    return [game.outcome.score for game in advised]


def _close_finish(lexicon: Lexicon, job: tuple[int, int]) -> tuple[bool, bool] | None:
    """Say whether a game's last turns make a close target: by ignoring it, and by aiming at it."""
    case, number = job
    level, seed = CASES[case][1], f"{SEED} finish {number}"
    opening = rollouts_for(level.start(level.deal(seed), seed), lexicon, Clock())
    game = (x for _, word in opening.moves(1) for _, x in opening.replay(word, number))
    if not (late := next((x for x in game if x.hidden_count in LATE_CELLS), None)):
        return None
    late, rollouts = replace(late, points=0), rollouts_for(late, lexicon, Clock())
    usual = fmean(score for score, _ in rollouts.run(Turn("", ()), range(30), Clock()))
    needed = max(round(usual + random.Random(seed).uniform(*CLOSE[case])), 1)

    def player(position: Position) -> Turn | None:
        result = solve(
            position, lexicon, rollouts=FINISH_ROLLOUTS, allow_stones=True, explain=False
        )
        return next(iter(result.turns), None)

    starts, deal = (late, replace(late, target=needed)), Level(late).deal(f"{seed} again")
    plain, aiming = (play_on(start, player, deal, lexicon).score >= needed for start in starts)
    return plain, aiming


def target() -> list[tuple[bool, bool]]:
    """Measure what aiming at a target gains, where the result hangs on the last few turns."""
    header("Level", "Finishes", "Won by ignoring the target", "By aiming at it", "Paired gain")
    lexicon, every = load_lexicon(vocabulary="common"), []
    for case in range(len(CLOSE)):
        jobs = [(case, number) for number in range(FINISHES)]
        every += (wins := [*filter(None, Workers().map(_close_finish, lexicon, jobs))])
        gains = [100 * (aiming - plain) for plain, aiming in wins]
        shares = (f"{fmean(x):.1%}" for x in zip(*wins))
        row(CASES[case][0], len(wins), *shares, _about(fmean(gains), margin(gains)))
    return every


def bears() -> list[int]:
    """Test Kong's three claims, as points gained over no bears on the same deals."""
    bear = {one.name: one for one in load_roster(ROOT / "examples" / "roster.json")}
    lexicon, played = load_lexicon(), dict[tuple[str, ...], Summary]()
    trials = [
        ("standard", "Zs"),
        ("standard", "Kong's rare x3"),
        ("standard", "Zs", "Kong's rare x3"),
        *((level, name) for name in ("Six", "Four") for level in ("standard", "tight")),
        ("standard", "More time"),
        ("timed", "More time"),
    ]
    header("Level", "Bears", "Points gained")
    for trial in trials:
        for level, *names in {trial, trial[:1]} - set(played):
            given = load_level(ROOT / "examples" / "levels" / f"{level}.json")
            team = tuple(bear[name] for name in names)
            played[level, *names] = simulate(
                given.with_bears(team), "quick", 1000, lexicon, seed=SEED
            )
        row(trial[0], " + ".join(trial[1:]), _about(*played[trial].lead_over(played[trial[:1]])))
    return [sum(played[trial].scores) for trial in trials]
