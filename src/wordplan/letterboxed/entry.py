"""What the front ends know of Letter Boxed."""

from wordplan.core.games import GameEntry

ENTRY = GameEntry(
    folder="letterboxed",
    title="Letter Boxed",
    commands={"letterboxed": "commands:letterboxed"},
    routes=("asking",),
    strike_names=("letterboxed",),
)
