### Choosing a match.

terms-game = Game

terms-game-backgammon = Also called tavla and Portes: a lone checker can be hit.
terms-game-plakoto = A lone checker is pinned where it stands.
terms-game-fevga = Both go the same way round, and one checker holds a point.
terms-game-nardy = Both go the same way round, and one checker a turn leaves the head.
terms-game-tavli = Portes, Plakoto and Fevga in turn. A double win counts 2.

terms-start-nackgammon = Another start: each side has four back checkers instead of two.

terms-house-rules = House rules

terms-rule-no-hit-and-run = No hit and run
terms-rule-no-hit-and-run-note = A checker that hits in its own home stays there for that turn.
terms-rule-triple-win = Triple win
terms-rule-triple-win-note = A backgammon counts 3.
terms-rule-no-wall-before-start = No wall before their start
terms-rule-no-wall-before-start-note = In Fevga, the six points in front of an occupied start may not all be held.
terms-rule-last-throw = The last throw
terms-rule-last-throw-note = If the side that began bears off first, the other throws once more, and draws by bearing off too.

terms-doubles = A double win counts 2, and the winner starts the next game.
terms-match-doubles = The sport's rules: a gammon counts 2.
terms-format = Format

terms-format-match = Modern backgammon. A gammon counts 2 and a backgammon 3.
terms-format-single = One game, and a win is a win.
terms-format-cafe = Traditional tavla and Portes: no cube, a gammon counts 2, and the winner starts the next game.

terms-length = Points to win
terms-cube = Doubling cube
# Opens the rarer choices: the clock, house rules, real dice.
terms-more = More

# Opens a list of every match length.
club-more = Other
club-any-length = Any length
club-money = Game after game for points, until you stop. It is unrated.
club-jacoby = Jacoby rule
club-jacoby-note = A gammon counts only once the cube has been turned.
club-beavers = Beavers
club-beavers-note = Whoever is doubled may redouble at once and keep the cube.
club-clock = Clock

club-clock-none = None
club-clock-tournament = Tournament
club-clock-speed = Speed
club-clock-own = Custom

# $reserve is a time, such as 2:00.
club-control = { $delay } seconds a move, then a reserve of { $reserve } for each point of the match. Running out loses it.
club-delay-field = Seconds for each move
club-reserve-field = Reserve for each point
club-reserve = Reserve
# The free seconds of each move, before the reserve runs.
club-delay = Delay
club-pause = Pause the clock
club-paused = The clock is paused
club-resume = Play on
club-real-dice = Real dice
club-real-dice-note = Throw your own dice for both sides, and enter each roll. The match is unrated.
club-enter-dice = Throw your dice, and tap the two numbers.
club-dice-of = { $name }: both dice
club-die-of = { $name }: one die
club-clear = Clear the die
club-unroll = Correct the last roll

new-title = New match
new-start = Start
new-person = Two players
new-level = Level

# A level's habits. $blow is what the game does to a lone checker: hits, pins or none. $cube is yes or no.
new-level-beginner =
    { $blow ->
        [none] The Hare runs without looking, and forgets to block.
        [pins] The Hare pins whatever it sees, and runs without looking.
       *[hits] The Hare hits whatever it sees, and runs without looking.
    }
new-level-casual =
    { $blow ->
        [none] The Hedgehog hurries home to curl up, and gives up good points.
       *[hits] The Hedgehog curls up: it hates a lone checker, and hides its own too deep.
    }
new-level-intermediate =
    { $cube ->
        [no] The Goat is sure-footed, but overlooks a good play now and then.
       *[yes] The Goat is sure-footed but stubborn, and hates to drop a double.
    }
new-level-advanced =
    { $blow ->
        [none] The Fox knows the tricks, and is a shade too eager to get home.
        [pins] The Fox knows the tricks, and is a shade too fond of a pin.
       *[hits] The Fox knows the tricks, and is a shade too fond of a hit.
    }
new-level-expert = The Owl sees nearly everything, but does not look ahead.
new-level-master = The Lion looks ahead, and has no bad habit.

# The player's results against a level.
new-record = won { $won }, lost { $lost }
# Marks the level to beat next on the ladder.
new-due = Next rung
new-fair-dice = No level touches the dice.
new-colour = Your colour
new-name = Your name
# The label of a player's name field.
new-any-name = Name
