"""What the front ends know of Alphabear.

Each part is named as "module:name", from this folder. core/games.py describes the fields.
"""

from wordplan.core.games import GameEntry, PictureReader

ENTRY = GameEntry(
    folder="alphabear",
    title="Alphabear",
    commands={
        "alphabear": "commands.solving:alphabear",
        "play": "commands.play:play",
        "practice": "commands.play:practice",
        "check": "commands.coach:check",
        "words": "commands.coach:words",
        "review": "commands.coach:review",
        "progress": "commands.coach:progress",
        "simulate": "commands.simulating:simulate",
        "bears": "commands.simulating:bears",
        "roster": "commands.roster:app",
        "puzzle endgame": "commands.puzzles:endgame",
    },
    routes=(
        "asking",
        "routes.bears",
        "routes.boards",
        "routes.coach",
        "routes.facts",
        "routes.games",
    ),
    strike_names=("alphabear",),
    saves_strikes=True,
    warming="routes.warming:warming",
    pictures=PictureReader(
        sought="Alphabear board",
        referral="It is a screenshot of Alphabear, which `wordplan alphabear` takes "
        "(in Python, `read_screenshot`)",
        find="picture.reading:find",
        for_page="routes.boards:pictured_draft",
        terminal="commands.pictures",
        teaching="If it is Alphabear in a new look, you can teach it: see `wordplan read -h`",
    ),
    kept="session.backup:KEPT",
)
