"""Every refusal names something that is true of the board."""

import re
from collections import Counter
from importlib.resources import files
from itertools import combinations
from random import Random

import pytest

from tavla.errors import IllegalError
from tavla.rules import BAR, HOME, OFF, ROLLS, VARIANTS, HouseRule, Position, Roll, Turn
from tavla.rules.refusals import REASONS
from tavla.rules.variants import variant_of
from tests.rules.helpers import random_position, random_positions, refused, turn_of

ENGLISH = (files("tavla") / "locales/en/errors.ftl").read_text("utf-8")
MESSAGES = dict(re.findall(r"^error-(\S+) =(.*(?:\n .*)*)", ENGLISH, re.MULTILINE))


def at(board, dice):
    return turn_of(f"XGID={board}:0:0:1:{dice}:0:0:0:5:10")


@pytest.mark.parametrize(
    ("turn", "hop", "code", "details"),
    [
        (at("---CCDD-----------beccb-A-", 61), (6, 5), "must-play-both", {"die": 6}),
        (at("-EED------b--------dAccc--", 64), (20, 10), "blocked", {"point": 10}),
        (at("-BBBCCC------------ddcbb--", 52), (6, OFF), "no-die-bears-off", {"point": 6}),
        (at("-BBBCCC------------ddcbb--", 52), (3, OFF), "higher-checker-first", {}),
    ],
)
def test_the_reason_is_the_one_that_the_player_overlooked(turn, hop, code, details):
    with refused(code) as caught:
        turn.move(*hop)
    assert caught.value.details == details


def test_a_turn_on_the_bar_asks_for_the_die_that_enters():
    with refused("turn-not-finished") as caught:
        Turn.begin(Position.of({BAR: 1, 13: 5}, {6: 2}), Roll(6, 3)).finish()
    assert (str(caught.value), caught.value.details) == ("enter with the 3", {"die": 3, "entering": True})


def test_a_side_that_cannot_enter_is_told_to_pass():
    turn = Turn.begin(Position.of({BAR: 1, 13: 5}, {6: 2, 3: 2}), Roll(6, 3))
    assert turn.why_stuck(13).code == turn.why_stuck(BAR).code == "cannot-enter"


def test_the_other_sides_checker_is_called_theirs():
    turn = at("-b----E-C---eE---c-e----B-", 31)
    assert (turn.why_stuck(12).code, turn.why_stuck(11).code) == ("their-checker", "no-checker")


def head_limit(turn):
    return 2 if turn.start.mine[24] == 15 and turn.roll in (Roll(3, 3), Roll(4, 4), Roll(6, 6)) else 1


def is_walled(position):
    """Long nardy's wall, worked out in the other side's numbers."""
    theirs = position.swapped()
    return any(
        all(map(theirs.is_closed, range(front, front + 6))) and not any(theirs.mine[:front])
        for front in range(1, 20)
    )


def may_stand(turn, position):
    is_nardy = position.variant == "nardy"
    return not is_nardy or not (
        is_walled(position) or turn.start.mine[24] - position.mine[24] > head_limit(turn)
    )


def endings(turn, position, dice):
    """Where every sequence of steps leads, short ones too, with the dice that it leaves."""
    yield position, dice
    for index, die in enumerate(dice):
        for step in position.steps(die) if die not in dice[:index] and not position.is_over else ():
            if may_stand(turn, after := position.after(step)):
                yield from endings(turn, after, dice[:index] + dice[index + 1 :])


def carried(turn, position, source, target, dice):
    """Each way to carry one checker to *target*, whatever it leaves for the rest of the roll."""
    if source == target:
        yield position, dice
    for index, die in enumerate(dice):
        if source > target and not position.obstacle(source, die):
            step = position.step(source, die)
            if may_stand(turn, after := position.after(step)):
                yield from carried(turn, after, step.target, target, dice[:index] + dice[index + 1 :])


def passed(position, source, target, dice):
    """Each board on any open way of one checker towards *target*."""
    for index, die in enumerate(dice):
        if source - die >= target and not position.obstacle(source, die):
            yield (after := position.after(position.step(source, die)))
            yield from passed(after, source - die, target, dice[:index] + dice[index + 1 :])


def truths(turn, source, target, details):
    """Each sentence that a player reads, and a test of it. New words fail until they have one."""
    board, variant = turn.position, variant_of(turn.position)
    mine, across = board.mine, variant.across
    dice = tuple((Counter(turn.roll.dice) - Counter(step.die for step in turn.steps)).elements())
    enters = [die for die in dice if not board.is_closed(BAR - die)]
    targets = [max(source - die, OFF) for die in dice] if target is None else [target]
    ways = [way for each in targets if each < source for way in carried(turn, board, source, each, dice)]
    onward = [ending for way in ways for ending in endings(turn, *way)]
    unusable = len(dice) - len(turn.dice_left)
    sums = {sum(some) for count in range(1, 5) for some in combinations(dice, count)}
    point = details.get("point")

    def breaks(code):
        [rule] = [rule for rule in variant.end_rules if rule.code == code]
        return any(
            rule.is_broken(turn.start, end, turn.roll) for end, left in onward if len(left) <= unusable
        )

    def has_spent_head(limit):
        return source == 24 and turn.start.mine[24] - mine[24] == head_limit(turn) == limit

    return {
        "You have no checker there.": lambda: source == OFF or not mine[source],
        "That checker is your opponent's.": lambda: (
            not mine[source] and board.theirs[BAR if source == BAR else across(source)]
        ),
        "Enter from the bar first.": lambda: mine[BAR] > (source == BAR) and enters,
        "You cannot enter, and must pass.": lambda: mine[BAR] and not enters and not turn.steps,
        "That point is blocked.": lambda: board.is_closed(target) and point == target,
        "The way there is blocked: the checker has nowhere to land.": lambda: (
            not ways and board.is_closed(point) and target < point < source and not board.is_closed(target)
        ),
        "That checker is blocked.": lambda: all(
            source > die and board.is_closed(source - die) for die in dice
        ),
        "Bring every checker home before bearing off.": lambda: any(mine[HOME + 1 :]) and OFF in targets,
        "A larger die bears off only from your highest point.": lambda: (
            max(dice) > source and any(mine[source + 1 :]) and not ways
        ),
        "Neither die bears off from that point.": lambda: (
            len(dice) > 1 and max(dice) < source and target == OFF and not ways
        ),
        "Checkers move only towards your home.": lambda: target >= source,
        "The dice do not reach there.": lambda: (
            max(sums) < source if target == OFF else source - target not in sums
        ),
        "Only one die can be played: you must play the { $die }.": lambda: (
            turn.dice_left == (details["die"],) == (turn.roll.high,) and ways
        ),
        "You must play both dice, and that leaves no { $die }.": lambda: (
            len(turn.dice_left) == 2
            and ways
            and any(left == (details["die"],) for _, left in ways)
            and all(left for _, left in onward)
        ),
        "There is nothing left to play.": lambda: turn.is_played,
        "That checker is pinned.": lambda: source in board.pinned,
        "You cannot bear off while a checker of yours is pinned.": lambda: board.pinned and OFF in targets,
        "No other checker moves until your first has passed your opponent's start.": lambda: (
            source == 24 and mine[24] < 15 and not any(mine[:12])
        ),
        "A checker that hits in your home board must stay there for this turn.": lambda: breaks(
            "hit-and-run"
        ),
        "You may not end a turn holding all six points of your starting quarter.": lambda: breaks(
            "wall-at-start"
        ),
        "You may not close all six points in front of checkers still on their start.": lambda: breaks(
            "wall-before-start"
        ),
        "You must leave your opponent a move.": lambda: breaks("must-leave-a-move"),
        "Only one checker a turn may leave the head, where your checkers start.": lambda: has_spent_head(1),
        "Even on this first roll, only two checkers may leave the head.": lambda: has_spent_head(2),
        "You may not hold six points in a row, even in passing, ahead of all their checkers.": lambda: any(
            is_walled(each) for end in targets for each in passed(board, source, end, dice)
        ),
    }


def sentence_of(reason):
    """What the page says in English. A message with variants chooses by one of the details."""
    message = MESSAGES[reason.code]
    if not (choice := re.search(r"\$(\w+) ->", message)):
        return message.strip()
    return re.search(rf"\[{str(choice[1] in reason.details).lower()}\] (.*)", message)[1]


def reasons(turn):
    """Every refusal that a hand could meet: each source, with each target and with none."""
    for source in range(BAR + 1):
        if reason := turn.why_stuck(source):
            yield source, None, reason
        for target in range(BAR + 1) if turn.position.mine[source] else (OFF, 7):
            try:
                turn.move(source, target)
            except IllegalError as reason:
                yield source, target, reason


def trial_turns():
    rng = Random(1)
    positions = [random_position(rng) for _ in range(50)]
    positions += [each for game in VARIANTS[1:] for each in random_positions(2, game)[::25]]
    for position in (each for each in positions if not each.is_over):
        turn = Turn.begin(position, rng.choice(ROLLS), house_rules=set(rng.sample(list(HouseRule), 2)))
        # Doubles are slow to try in full, and are begun for that reason.
        while (steps := turn.next_steps()) and (len(turn.dice_left) > 2 or rng.random() < 0.3):
            turn = turn.then(rng.choice(steps))
        yield turn
    for turn in map(turn_of, RARE):
        yield from (turn, *map(turn.then, turn.next_steps()))
    yield turn_of("nardy:24x15/24x15:66").move(24, 18).move(24, 18)


RARE = [
    "XGID=---CCDD-----------beccb-A-:0:0:1:61:0:0:0:5:10",
    "XGID=-N-----------b----------A-:0:0:1:65:0:0:0:5:10",
    "XGID=-BBBCCC------------ddcbb--:0:0:1:52:0:0:0:5:10",
    "XGID=-----aE-C----E-----e----B-:0:0:1:31:0:0:0:5:10&rules=no-hit-and-run",
    "XGID=-------------E-----b--b--A:0:0:1:63:0:0:0:5:10",
    "XGID=-------------E------b----B:0:0:1:65:0:0:0:5:10",
    "plakoto:6x5,5p,3x9/20,6x14:63",
    "fevga:24x14,15/24x14,20:21",
    "fevga:24x8,23,22,21,20,11,5x2/24x14,6:51",
    "fevga:24x5,13,11,10,9,8,7,3x4/24x12,4x3:61:no-wall-before-start",
    "fevga:20,14,11,10,9,8,7,3x8/24x3,1x12:62",
    "nardy:24x7,13,11x2,10,9,8,7x2/24x15:61",
    "nardy:24x8,14,11,10,9,8,7x2/24x15:53",
    "nardy:6x4,5x3,4x3,3x3,2x2/24x15:51",
]


def test_the_reason_given_is_true_of_the_position():
    met = set()
    for turn in trial_turns():
        for source, target, reason in reasons(turn):
            is_true = truths(turn, source, target, reason.details)[sentence_of(reason)]
            assert is_true(), (turn, source, target, reason)
            met.add(reason.code)
    assert met == REASONS.keys() - {"turn-not-finished", "wrong-step"}
