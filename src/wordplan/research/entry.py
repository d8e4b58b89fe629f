"""What the command line knows of the research tools."""

from wordplan.core.games import GameEntry

ENTRY = GameEntry(folder="research", title="Research", commands={"research": "commands:app"})
