"""The results of `simulate` and `bears`, each of which plays many games.

A `Summary` is of one series of games. A `Ranking` has the teams of bears that reached the final
round, the best first, each with its summary. A *deal* is one drawing of the hidden letters.
"""

from typing import Any

from wordplan.alphabear.midgame.series import Summary, Team
from wordplan.alphabear.midgame.teams import Ranking
from wordplan.alphabear.rules.bears import Bear
from wordplan.alphabear.rules.phrases import format_bear
from wordplan.core.estimates import margin, wilson_interval
from wordplan.core.terminal.text import print_table
from wordplan.core.text import counted, printable

SURE = 0.95  # a team is called the best only with this confidence


def show_summary(player: str, summary: Summary) -> None:
    """Print a player's mean score, and how often it cleared the board and reached the target."""
    low, high = summary.cleared_interval
    print(f"{counted(len(summary.outcomes), 'game')} by the player '{player}' (95% intervals):")
    print(f"Mean score      {_about(summary.mean, margin(summary.scores))}")
    print(f"Boards cleared  {summary.cleared:.0%} ({low:.0%} to {high:.0%})")
    if (wins := summary.wins) is not None:
        low, high = wilson_interval(wins, games := len(summary.outcomes))
        print(f"Target reached  {wins / games:.0%} ({low:.0%} to {high:.0%})")


def ranking_json(ranking: Ranking) -> dict[str, Any]:
    """Give the JSON of `wordplan bears`."""
    teams = [
        {"bears": [_name(bear) for bear in team], **summary.to_json()}
        for team, summary in ranking.finalists
    ]
    return {
        "best": teams[0]["bears"],
        "confidence": ranking.confidence,
        "teams_possible": ranking.teams,
        "teams_tried": ranking.tried,
        "games_played": ranking.games,
        "fresh_deals": ranking.fresh,
        "teams": teams,
    }


def show_ranking(ranking: Ranking) -> None:
    """Print the best team, how sure that is, and a table of the finalists."""
    best_team, best = ranking.finalists[0]
    among = counted(ranking.teams, "team")
    if ranking.tried < ranking.teams:
        among = f"the {counted(ranking.tried, 'team')} tried, out of {ranking.teams:,}"
    print(f"Best of {among}, after {counted(ranking.games, 'game')}: {_names(best_team)}.")
    if not ranking.fresh:
        print("Stopped before the final round, so this is only a first guess.")
    if ranking.rival and (sure := ranking.confidence) is not None:
        lead = _about(*best.lead_over(ranking.rival[1]))
        print(f"Its lead over {_names(ranking.rival[0])}: {lead} points.")
        verdict = "" if sure >= SURE else " That is too close to call; more time may settle it."
        # The figure is held at 99%, so that rounding never makes it a certainty.
        print(f"It is {min(sure, 0.99):.0%} sure to be the best of the teams below.{verdict}")
    deals = counted(len(best.outcomes), "deal")
    print(f"\nEach on the same {deals}, with 95% confidence intervals:")
    rows = [
        (
            _names(team),
            _about(summary.mean, margin(summary.scores)),
            _about(*summary.lead_over(ranking.alone)),
            f"{summary.cleared:.0%}",
            "" if summary.wins is None else f"{summary.wins / len(summary.outcomes):.0%}",
        )
        for team, summary in ranking.finalists
    ]
    print_table(["Team", ">Mean score", ">Over no bears", ">Cleared", ">Won"], rows)


def _name(bear: Bear) -> str:
    """Name a bear, by its power if it has no name."""
    return bear.name or format_bear(bear)


def _names(team: Team) -> str:
    """Name a team by its bears."""
    return printable(" + ".join(map(_name, team))) or "no bears"


def _about(mean: float, spread: float | None) -> str:
    """Word a mean, with its margin if there is one."""
    return f"{mean:.1f}" + ("" if spread is None else f" ± {spread:.1f}")
