"""Whole games. Each section returns the answers for its checksum."""

from measure import ROOT, header, row

from wordplan import load_lexicon
from wordplan.game import Summary, load_level, load_roster, simulate

DEALS, SEED = 300, 2026  # nothing was fitted or tuned on this seed


def _about(mean: float, margin: float | None) -> str:
    return f"{mean:+.1f} ± {margin:.1f}"


def games() -> list[int]:
    header("Vocabulary", "Player", "Mean score", "Over urgent", "Cleared")
    scores = []
    for vocabulary in ("all", "common"):
        lexicon = load_lexicon(vocabulary=vocabulary)
        urgent = simulate(load_level(), "urgent", DEALS, lexicon, seed=SEED)
        for player, limit in ("longest", None), ("urgent", None), ("ours", 0.05), ("ours", 0.25):
            played = simulate(load_level(), player, DEALS, lexicon, seed=SEED, time_limit=limit)
            name = f"{player}, {limit} s a move" if limit else player
            lead = _about(*played.lead_over(urgent)) if player != "urgent" else ""
            row(vocabulary, name, f"{played.mean:.1f}", lead, f"{played.cleared:.0%}")
        scores += urgent.scores
    return scores


def bears() -> list[int]:
    """Kong's three claims, as points gained over no bears on the same deals."""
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
                given.with_bears(team), "ours", 100, lexicon, seed=SEED
            )
        row(trial[0], " + ".join(trial[1:]), _about(*played[trial].lead_over(played[trial[:1]])))
    return [sum(played[trial].scores) for trial in trials]
