"""Measure the players on whole games. Each section returns the answers for its checksum."""

from statistics import fmean

from forecasts import SEED, advised_game, show_chances
from foresight import foreseen_game
from measure import ROOT, header, row

from wordplan import load_lexicon
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.core.estimates import margin
from wordplan.core.workers import Workers
from wordplan.game import Summary, load_level, load_roster, simulate

THREE_BEARS = parse_bears(["has j/qu/x/z x3", "6 letters +24", "ends ed +10"])
CASES = [  # name, level, vocabulary, deals
    ("7x7, three bears", load_level("7x7").with_bears(THREE_BEARS), "common", 300),
    ("standard", load_level("standard"), "common", 800),
    ("standard", load_level("standard"), "all", 150),
]
FORESEEN_DEALS = 100


def _about(mean: float, margin: float | None) -> str:
    return f"{mean:+.1f} ± {margin:.1f}"


def games() -> list[int]:
    header("Level", "Words", "Player", "Deals", "Mean score", "Cleared", "Ahead of ours")
    scores = []
    for name, level, vocabulary, deals in CASES:
        lexicon = load_lexicon(vocabulary=vocabulary)
        jobs = [(level, number) for number in range(deals)]
        ours = Summary(tuple(game.outcome for game in Workers().map(advised_game, lexicon, jobs)))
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
        scores += ours.scores
    return scores


def chances() -> list[int]:
    """Check the advice's chances on the first two levels, with deals that `games` lacks."""
    jobs = [(level, 1000 + number) for number in range(200) for _, level, _, _ in CASES[:2]]
    advised = [*Workers().map(advised_game, load_lexicon(vocabulary="common"), jobs)]
    show_chances("clearing", [game.clears for game in advised])
    first = [game.points[0] for game in advised if game.points]
    misses = [x.without_luck - x.said for x in first]
    print(f"First moves expected {fmean(x.said for x in first):.1f} points.", end=" ")
    print(f"With the luck out, games scored {_about(fmean(misses), margin(misses))} more.")
    return [game.outcome.score for game in advised]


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
