"""Find the other words that a plan's turns could spell, on the same tiles for the same score."""

from collections import Counter
from functools import partial

from wordplan.alphabear.rules import Plan, Position
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.scoring import word_score
from wordplan.alphabear.rules.spelling import MIN_LETTERS, spell
from wordplan.core.candidates.usages import bag_candidates
from wordplan.core.lexicon import Lexicon


def anagrams(position: Position, plan: Plan, lexicon: Lexicon) -> list[list[str]]:
    """List, by turn, the other words that score the same on its tiles, most familiar first."""
    referee, found = Referee(position, lexicon), []
    for turn in plan.turns:
        referee.play(turn)
        tiles = [referee.tile(index, turns_ago=1) for index in turn.tiles]
        score = partial(word_score, referee.bears, game=position.game)
        copies, key = Counter(tile.letters for tile in tiles), lexicon.key(turn.word)
        # Only a word that is as long as the one played can take all of its tiles.
        fitting = bag_candidates(lexicon, [*copies], [*copies.values()], max(len(key), MIN_LETTERS))
        words = []
        for other in dict.fromkeys(lexicon.keys[number] for number in fitting.words):
            order = spell(other, tiles, range(len(tiles))) or ()
            if score([tiles[i] for i in order]) == score(tiles):
                words += lexicon.spellings(other)
        found.append(sorted(set(words) - {turn.word}, key=lambda w: (lexicon.level(w), w)))
    return found
