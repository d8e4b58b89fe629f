"""The whole game, while cells are still hidden: advice, simulation and choosing bears.

Start with answer.py and advice.py for the advice, or with series.py for simulated games.

Glossary:
    level      a board before its letters are drawn
    deal       one drawing of those letters
    player     a function that picks a turn from what can be seen
    series     many seeded games of one level by one player
    team       the bears that a player takes into a level
    kind       the letters on a tile, such as E or QU; copies of a tile are of one kind
    step       a word alone, or one use of an action alone; a turn is one step or several
    policy     the kernel's quick way to choose steps, without looking ahead
    rollout    a game that the policy plays to its end on a sampled deal
    probe      the start of a rollout: a word or two, and then the network's appraisal
    merit      a rough rating of a word, by which the policy shortlists words for the network
    prospect   the final score that the network expects, plus a bonus for the chance of clearing
    contender  a turn that is being tried against others
    race       the heats of rollouts that settle which contender is best
    prior      what a contender is thought to be worth before its race, give or take its error
    edge       how much better a game ends under the advice than in a rollout
    heat       a round in which all the contenders, or teams, play the same deals and some drop out

The *network* is a small neural network that estimates how a game will end. ../rules/ defines the
game's own terms.
"""
