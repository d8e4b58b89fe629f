"""Every size, share of time and amount of effort by which a solve chooses what to do next.

None of them can make a plan illegal or a bound false. A share is of the time that remains. A unit
of effort takes about ten nanoseconds.
"""

# Sizes, in open tiles
SKETCH_TILES = range(32, 3001)  # with fewer, a proof comes about as soon as a sketch
QUICK_TILES = 50  # up to here a proof comes about as soon as a guess
SMOOTHED_PRICES_TILES = 70  # from here, first prices from the smoothed problem save time
SCORELESS_TILES = 75  # past here, a search that leaves scores out has too large a pool
PROVABLE_TILES = 110  # past here a proof is unlikely, so guesses get most of the time
LP_TILES = 300  # past here one round of the LP takes seconds

# Sketches
FEWEST_SKETCHES, MOST_SKETCHES = 2, 5  # the most are tried while none clears
LARGE_SKETCH_SHARE = 0.35  # past PROVABLE_TILES

# The best clearing plan
CLEARING_SHARE = 0.8  # the rest is kept for a plan with stones, in case none clears
CLEARING_SHARE_BEFORE_STONES = 0.6  # where stones are allowed, or the target may need them
CLEARING_HUNT_EFFORT = 8_000_000  # to find a first clearing plan, where stones are allowed

# Side constraints
PREMIUMS_SHARE = 0.3
UNCONSTRAINED_SHARE = 0.5  # for a first solve without `no_repeats`, whose plan seldom has any

# The search for one goal
FIRST_PASS_EFFORT = 4_000_000
FIRST_GUESS_EFFORT = 1_500_000  # for each turn; every guess gets twice as much as the last
GUESS_GAIN = 1.05  # a goal whose bound is so many times the best score gets a guess at once
QUICK_GUESS_EFFORT = 300_000  # for that guess
GLANCE_EFFORT = 200_000  # to try a schedule at prices that were made for another
TIE_EFFORT = 1_500_000  # to find more familiar words for the proved score
BARREN_PASS_EFFORT = (
    30_000_000  # a pass that costs this, with no plan known, suggests there is none
)
GUESSES_WITHOUT_A_PROOF = 5  # once a pass does not fit in memory

# Which rectangle to work on: that of the highest bound, less a cost for the work done on it
DOUBLING_COST = 0.01  # of the best score, for each doubling of that work
UNOPENED_DOUBLINGS = 2  # what a rectangle that has not been priced counts as

# Under `optimal`: CP-SAT's proof of what the search has proved
SECOND_PROOF_PAIRS = 12_000  # in all its pools together
SECOND_PROOF_MODEL_PAIRS = 400  # making a model counts as so many more
SECOND_PROOF_OPENINGS = 500  # first words in one pool, after each of which it is priced again
SECOND_PROOF_STEPS = 150  # pricing a goal is a step
SECOND_PROOF_SECONDS = 0.6  # in CP-SAT's deterministic time

# After a clearing plan is proved best: how much more would stones make?
STONES_LOOK_EFFORT = 3_000_000
LONG_STONES_LOOK_EFFORT = 120_000_000  # while their bound is STONES_GAIN times the answer
STONES_GAIN = 1.08

# The search for an obstacle
EXPLAIN_SECONDS = 1.0
SHORT_EXPLAIN_SECONDS = (
    0.2  # where stones are allowed; and past QUICK_TILES, where more seldom helps
)
