### Statistics, and the counts of the dice.

stats-title = Statistics
stats-game = Game
stats-rating = Your rating
# $change is that of the rating, with its sign.
stats-last-match = { $change } in your last match
stats-rating-graph = Graph of your rating, from { $from } to { $to }
stats-rated-count =
    { $count ->
        [0] No rated match yet.
        [one] { $count } rated match.
       *[other] { $count } rated matches.
    }
stats-rating-what = Matches against the computer and online count, unless you use a hint or the tutor.
stats-pr = Your PR
stats-pr-what = PR measures your mistakes, whatever the dice did. Lower is better: under 5 is world class.
stats-pr-none = Yours appears once a match of yours is reviewed.
stats-review =
    { $count ->
        [one] Review { $count } match
       *[other] Review { $count } matches
    }
stats-reviewing = Reviewing…
# Follows the figure of the PR.
stats-pr-over =
    { $count ->
        [1] in your last review
       *[other] over your last { $count } reviews
    }
stats-pr-graph =
    { $count ->
        [one] Graph of your PR in { $count } match
       *[other] Graph of your PR in { $count } matches
    }

stats-work-title = What to work on
stats-work-too-few =
    { $count ->
        [one] This needs at least { $needed } reviewed decisions of yours, over three matches or more. There is { $count } so far.
       *[other] This needs at least { $needed } reviewed decisions of yours, over three matches or more. There are { $count } so far.
    }
stats-work-kind = Kind
stats-work-decisions = Decisions
stats-work-cost = Cost
stats-work-change = Change
# Heads the last row: the cost of all the kinds that show a dash for theirs.
stats-work-rest = Those with a dash, together

stats-work-trend-better = Better
stats-work-trend-worse = Worse
stats-work-trend-steady = Not clear

stats-work-practise = Practise: { $kind }
stats-work-what = A cost is that kind's part of your PR, over the same reviews. The change sets their later half against the earlier. A dash means too few decisions to say.

stats-by-level = Wins by level
stats-won-of = won { $won } of { $played }
stats-unplayed = not played
stats-dice = Are the dice fair?
stats-dice-note = Every roll, beside what chance predicts

dice-title = Are the dice fair?
dice-how = Both sides' dice come from your device's secure random generator. The computer cannot see them early or choose them, at any level.
dice-how-online = Online, each roll is made from a secret of each player's, so neither can choose or foresee it.
dice-none = Play a match, and every roll will be counted here.
dice-play = Play a match
dice-matches = Matches

dice-kind-computer = Computer
dice-kind-online = Online
dice-kind-hotseat = Two players

dice-opponents = Opponents
dice-counting = Counting…
dice-counted =
    { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } in { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }.

dice-summary-too-few = That is too few to say much yet.
dice-summary-usual = Nothing here is out of the ordinary.
dice-summary-unusual = This is how fair dice behave. Among so many counts, one or two a little unusual are to be expected.
dice-summary-rare = Something here is rare: fair dice stray that far less than 1 time in 1,000. Luck evens out slowly, so look again after more matches.

dice-verdict-too-few = Too few to say
dice-verdict-usual = Normal
dice-verdict-unusual = A little unusual
dice-verdict-rare = Rare

dice-tally-doubles = Doubles
dice-tally-entries = Entries from the bar
dice-tally-first_rolls = First rolls won

dice-odds-doubles = One roll in six is a double.
dice-odds-entries = Each try is measured against the points that were open at the time.
dice-odds-first_rolls = Each side wins the first roll half the time.

# Follows a count: "12 of 70".
dice-out-of = of { $tries }
dice-expected = Chance predicts { $count }
dice-every-roll = Every roll
dice-every-roll-what = What chance predicts is in brackets, and marked by the tick. A double comes half as often as any other roll.
dice-roll = Roll
