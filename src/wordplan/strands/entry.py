"""What the front ends know of Strands."""

from wordplan.core.games import GameEntry, PictureReader

ENTRY = GameEntry(
    folder="strands",
    title="Strands",
    commands={"strands": "commands:strands"},
    routes=("asking",),
    warming="warming:warming",
    strike_names=(),
    pictures=PictureReader(
        sought="Strands board (8 rows of 6)",
        referral="It is a screenshot of Strands, which `wordplan strands` takes",
        find="picture.reading:find",
        for_page="picture:for_page",
        terminal="picture.terminal",
    ),
)
