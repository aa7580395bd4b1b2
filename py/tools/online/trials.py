"""What the protocol must withstand. Each trial raises `AssertionError`, naming its seed, if it does not."""

from collections import Counter
from functools import partial

from tavla.notation.record import dump_record, load_record
from tavla.online.dice import MAX_ROLLS, dice_from, link_for
from tavla.online.doors import Seeker
from tavla.online.ending import How
from tavla.online.proof import dice_verified, record_of
from tavla.online.room import Room
from tavla.rules import Action, Opening, Throw
from tools.online.players import meet, play
from tools.online.world import Page, Weather, World

STORM = Weather(loss=0.15, duplication=0.1, delay=1.5, reloads=0.005)
SHORT_FORMATS = ("single", "match-1", "match-3", "match-3", "cubeless-3", "cafe-1", "cafe-3", "match-5")


def stormy_match(seed: int) -> Counter[str]:
    """A whole match with loss, duplicates, reordering and reloads: equal logs, and no roll changes."""
    world = World(seed, STORM, relays=2 if seed % 10 == 0 else 1)
    pages = meet(world, SHORT_FORMATS[seed % len(SHORT_FORMATS)])
    shown: dict[int, Action] = {}

    def check_rolls(page: Page) -> None:
        actions = page.room.log.match.actions if page.room else ()
        for index in range(max(len(actions) - 4, 0), len(actions)):
            if isinstance(actions[index], Opening | Throw):
                assert shown.setdefault(index, actions[index]) == actions[index], f"a roll changed: {seed}"

    world.on_save = check_rolls
    for page in pages:
        page.habit = play
    done = world.run(20_000, until=lambda: all(page.room and page.room.settled for page in pages))
    assert done, f"the match stalled: {seed}"
    host, guest = _rooms(pages)
    assert host.log == guest.log, f"the logs differ: {seed}"
    assert all(host.match.actions[index] == throw for index, throw in shown.items()), (
        f"a roll changed: {seed}"
    )
    assert dice_verified(load_record(dump_record(record_of(guest)))), f"the dice do not verify: {seed}"
    return world.counts + Counter(rolls=host.log.rolls, matches=1)


def broken_match(seed: int) -> Counter[str]:
    """A match with outages and splits, whose players claim, give up, and leave. Never two rated wins."""
    world = World(seed, Weather(loss=0.05, duplication=0.05, delay=1, reloads=0.001), relays=1 + seed % 3)
    random, pages = world.random, meet(world, "single")
    # A relay that only echoes can be told from an absent opponent only once it mends.
    may_split = seed % 4 == 0
    idle: set[Page] = set()
    gone: set[Page] = set()

    def act(page: Page) -> None:
        room = page.room
        if not room or page in idle:
            return
        if room.may_claim and random.random() < 0.1:
            room.claim()
        elif not room.clocks.present and random.random() < 0.003:
            room.give_up()
        elif random.random() < 0.4:
            play(page)

    def check_wins(page: Page) -> None:
        if may_split or not (page.room and page.room.outcome):
            return
        assert not all(map(_has_rated_win, pages)), f"two rated wins: {seed}"
        if seed % 2 and random.random() < 0.3:
            gone.add(page)
            page.is_open = False

    def mend(page: Page) -> None:
        page.relays, page.is_open, world.is_split = set(range(world.relays)), page not in gone, False
        idle.discard(page)

    def upset(page: Page, other: Page) -> None:
        match random.choice(["outage", "asleep", "idle", "apart", "split" if may_split else "outage"]):
            case "outage":
                page.relays = set()
            case "asleep":
                page.is_open = False
            case "idle":
                idle.add(page)
            case "apart":
                page.relays, other.relays = {0}, set(range(1, world.relays))
            case _:
                world.is_split = True
        seconds = random.choice([10, 55, 75, 130, 200, 300]) * random.uniform(0.8, 1.2)
        world.after(seconds, partial(mend, page))
        world.after(seconds, partial(mend, other))

    world.on_save = check_wins
    for page in pages:
        page.habit = act
    for _ in range(random.randint(1, 4)):
        world.after(random.uniform(0, 120), partial(upset, *random.sample(pages, 2)))
    world.run(480)
    done = world.run(5000, until=lambda: all(page.room and page.room.outcome for page in pages))
    assert done, f"the match never ended: {seed}"
    world.run(20)
    host, guest = _rooms(pages)
    assert not all(map(_has_rated_win, pages)), f"two rated wins: {seed}"
    assert not any(room.lied for room in (host, guest)), f"an honest claim was taken for a lie: {seed}"
    agree = (host.outcome, host.match) == (guest.outcome, guest.match)
    assert agree or gone, f"the records differ: {seed}"
    assert host.outcome
    return Counter([str(host.outcome.how) if agree else "one left before hearing the other"])


def crowded_lobby(seed: int, seekers: int = 20) -> float:
    """Seekers who arrive together are each paired exactly once. Returns how long that took."""
    world = World(seed, Weather(loss=0.15, duplication=0.1, delay=1, reloads=0.001))
    pages = [world.open(Seeker(me=world.someone(), format="match-3")) for _ in range(seekers)]
    other_format = world.open(Seeker(me=world.someone(), format="single"))
    began = world.now
    assert world.run(300, until=lambda: all(page.room for page in pages)), f"a seeker is left: {seed}"
    took = world.now - began
    assert world.run(30, until=lambda: all(page.room and page.room.log.rolls for page in pages)), seed
    matches = Counter(room.log.id for room in _rooms(tuple(pages)))
    assert list(matches.values()) == [2] * (seekers // 2), f"a seeker was paired twice: {seed}"
    assert other_format.room is None
    return took


def dice_chi_squared(seed: int, chains: int) -> float:
    """The statistic over the 36 throws, with 35 degrees of freedom, for *chains* pairs of whole chains."""
    world = World(seed)
    throws: Counter[tuple[int, int]] = Counter()
    for _ in range(chains):
        coral, green = world.someone().seed(1), world.someone().seed(1)
        throws.update(dice_from(link_for(coral, n), link_for(green, n)) for n in range(1, MAX_ROLLS + 1))
    expected = throws.total() / 36
    return sum((throws[a, b] - expected) ** 2 / expected for a in range(1, 7) for b in range(1, 7))


CHI_SQUARED_BOUNDS = (17.19, 60.27)
"""Fair dice fall between these 99 times in 100."""


def _rooms(pages: tuple[Page, ...]) -> list[Room]:
    return [page.room for page in pages if page.room]


def _has_rated_win(page: Page) -> bool:
    room = page.room
    if not room or not room.outcome or room.outcome.how is How.VOID:
        return False
    record = record_of(room)
    return record.rated and record.match.state.winner is room.side
