"""The options that Alphabear's commands share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from wordplan.alphabear.rules import Bear

RolloutCount = Annotated[
    int | None,
    typer.Option(
        "--rollouts", metavar="N", help="Judge each move by N sample games instead of by the clock."
    ),
]
Require = Annotated[
    list[str] | None, typer.Option(metavar="WORD", help="Only plans with this word. Repeatable.")
]
MaxTurns = Annotated[int | None, typer.Option(metavar="N", help="Only plans of at most N words.")]
NoRepeats = Annotated[bool, typer.Option("--no-repeats", help="Only plans with no word twice.")]
MinLength = Annotated[int | None, typer.Option(metavar="N", help="No word of under N letters.")]
AllowStones = Annotated[
    bool, typer.Option("--allow-stones", help="The highest score, whether or not the plan clears.")
]
BEARS_HELP = "A file of bears: JSON, or a typed form a line."
BearOption = Annotated[
    list[str] | None,
    typer.Option(
        "--bear", metavar="BEAR", help='From your roster, or typed: "6 letters +24". Repeatable.'
    ),
]
BearsFile = Annotated[str | None, typer.Option("--bears", metavar="FILE", help=BEARS_HELP)]
NewTimer = Annotated[
    int | None,
    typer.Option(
        "--new-timer",
        metavar="N",
        min=1,
        max=100_000,
        help="A new tile's timer. Default: 3, or 4 in Alphabear 1.",
    ),
]
Target = Annotated[
    int | None,
    typer.Option("--target", metavar="SCORE", min=0, max=10**12, help="The final score that wins."),
]
Seconds = Annotated[
    int | None,
    typer.Option(
        "--seconds", metavar="N", min=0, max=10**6, help="The time left on a timed level."
    ),
]
PointsOption = Annotated[
    int | None,
    typer.Option("--points", metavar="N", min=0, max=10**12, help="The points made so far."),
]
GameOption = Annotated[
    Literal["alphabear2", "alphabear1"] | None,
    typer.Option("--game", case_sensitive=False, help="Whose scoring. Default: alphabear2."),
]


def given_bears(named: Iterable[str] | None, file: str | None) -> "tuple[Bear, ...]":
    if not (named or file):  # which spares loading the simulator
        return ()
    from wordplan.alphabear.midgame.teams import load_roster
    from wordplan.alphabear.session.roster import user_roster

    return *(load_roster(file) if file else ()), *map(user_roster().bear, named or ())
