"""What the front ends know of Strands."""

from wordplan.core.games import GameEntry

ENTRY = GameEntry(
    folder="strands",
    title="Strands",
    commands={},
    routes=(),
    strike_names=(),
)
