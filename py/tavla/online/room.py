"""Two seated players: keeping their logs equal, and bringing the match to one end."""

from dataclasses import dataclass, field, replace

from tavla.errors import IllegalError
from tavla.notation.log import encode_action
from tavla.online.clocks import Clocks, Reach, Verdict
from tavla.online.codes import code_of
from tavla.online.dice import link_for
from tavla.online.ending import End, How, Outcome, decide
from tavla.online.log import READY, Log
from tavla.online.stage import Heard, Stage
from tavla.online.wire import MAX_TAIL, Beat, Phrase, Remark, Voucher, room_topic
from tavla.rules import Action, Forfeit, Match, Phase, Side

_FRESH_MS = 5000


@dataclass(kw_only=True)
class Room(Stage):
    """One player's side of a match. The methods that act raise `IllegalError` when they may not."""

    log: Log
    clocks: Clocks = field(default_factory=Clocks)
    their_length: int = 0
    their_stamp: int = 0
    """Of their last beat that showed them present and up to date."""
    our_stamp: int = 0
    """The latest of our own that they have heard."""
    voucher: Voucher | None = None
    ready: bool = False
    """Whether this player has asked for the next game."""
    ends: dict[Side, End] = field(default_factory=dict)
    settled: bool = False
    """Whether both sides hold a log that is played out. Nothing can change the outcome then."""
    lied: bool = False
    """Whether the opponent has made a false claim. Repeating it must not make it true."""
    remarks: dict[Side, Remark] = field(default_factory=dict)
    rematch: dict[Side, str] = field(default_factory=dict)
    """The next commitment of each side that wants to play again."""

    @property
    def side(self) -> Side:
        return Side.CORAL if self.log.terms.coral.key == self.me.key else Side.GREEN

    @property
    def code(self) -> str:
        return code_of(self.log.terms.coral.key)

    @property
    def topics(self) -> tuple[str, ...]:
        return (room_topic(self.code),)

    @property
    def only_from(self) -> str:
        return self.log.terms.card(self.side.other).key

    @property
    def is_waiting(self) -> bool:
        return self.their_length < len(self.log) and self.clocks.present and not self.ends

    @property
    def our_turn(self) -> bool:
        return self.log.due is self.side and not self.ends

    @property
    def outcome(self) -> Outcome | None:
        """How the match has ended, as far as this side knows. A crossing end can still change it."""
        winner = self.log.match.state.winner
        if self.ends and not self.settled:
            return decide(self.ends) if self.log.rolls else Outcome(How.VOID)
        # A winning play counts once the opponent has it: until then they could be claiming.
        return Outcome(How.PLAYED, winner) if self.settled or winner is self.side.other else None

    @property
    def match(self) -> Match:
        """The match in the log, with the forfeit that an end amounts to."""
        match, outcome = self.log.match, self.outcome
        if outcome and outcome.winner and not match.state.winner:
            return match.then(Forfeit(outcome.winner.other))
        return match

    @property
    def may_claim(self) -> bool:
        return self.clocks.expired(our_turn=self.our_turn) and not self.outcome

    def roll(self) -> None:
        """Reveal this side's link, which gives up doubling. The dice come with the answer."""
        self._add(self._next_link())

    def play(self, action: Action) -> None:
        """Move, double, resign a game, or answer one of those."""
        self._add(encode_action(self.log.match.state, action))

    def next_game(self) -> None:
        """Be ready for the next game, which starts when both sides are."""
        self.ready = self.log.match.state.phase is Phase.GAME_OVER
        self._do_chores()

    def give_up(self) -> None:
        if not self.outcome:
            # A player whose winning play was never heard has nothing to give up.
            self._end(End.GIVE_UP if self.log.due else End.DISPUTE)

    def claim(self) -> None:
        if not self.may_claim:
            raise IllegalError("cannot-claim", "the opponent has not run out of time")
        self._end(End.DISPUTE if self.clocks.at_fault else End.CLAIM)

    def say(self, phrase: Phrase) -> None:
        last = self.remarks.get(self.side)
        self.remarks[self.side] = Remark(last.count + 1 if last else 1, phrase)
        self.has_news = True

    def ask_rematch(self) -> None:
        if not self.outcome:
            raise IllegalError("not-now", "the match is not over")
        self.rematch[self.side] = self.me.card(self.log.terms.number + 1).commitment
        self.has_news = True

    def advance(self, seconds: float, reach: Reach) -> None:
        their_turn = self.log.due is self.side.other and self.their_length == len(self.log)
        self.clocks.advance(seconds, reach, our_turn=self.our_turn, their_turn=their_turn)

    def speak(self) -> Beat:
        log, side = self.log, self.side
        tail = log.entries[self.their_length :]
        return Beat(
            match=log.id,
            commitment=log.terms.card(side).commitment,
            length=len(log),
            head=log.head(len(log)),
            tail=tuple(entry.text for entry in tail) if len(tail) <= MAX_TAIL else (),
            heard=self.their_stamp,
            seal=self.me.seal(log.head(len(log))),
            voucher=self.voucher,
            end=self.ends.get(side),
            rematch=self.rematch.get(side),
            remark=self.remarks.get(side),
        )

    def hear(self, heard: Heard) -> Stage:
        beat = heard.message
        if not isinstance(beat, Beat):
            return self
        if beat.match != self.log.id:
            following = self._following(beat.commitment)
            if not following or following.log.id != beat.match:
                raise IllegalError("other-log", "that beat belongs to another match")
            return following.hear(heard)
        log = self._with_tail(beat)
        is_new_end = beat.end is not None and self.side.other not in self.ends
        is_played_out = beat.length == len(log) and log.due is None
        verdict = self._judge(beat.end) if is_new_end and not (is_played_out or self.settled) else None

        # The beat is sound, and from here on nothing is refused.
        self.has_news |= len(log) > len(self.log) or not self.clocks.present
        self.settled |= is_played_out
        self._keep(log)
        if beat.end and verdict:
            self._accept_end(beat.end, beat.length, verdict)
        self._note(beat, heard)
        self._do_chores()
        return (beat.rematch and self._following(beat.rematch)) or self

    def _with_tail(self, beat: Beat) -> Log:
        """Our log with whatever the beat adds to it, all checked."""
        log, start = self.log, beat.length - len(beat.tail)
        if not self.ends and start <= len(log):
            for text in beat.tail[len(log) - start :]:
                log = log.then(log.due or self.side.other, text)
        if beat.length <= len(log) and log.head(beat.length) != beat.head:
            raise IllegalError("other-log", "the opponent's log is not ours")
        ours = [n for n in range(len(self.log), len(log)) if log.entries[n].side is self.side]
        if ours and not self._vouched_for(log, ours[-1] + 1, beat.voucher):
            raise IllegalError("not-your-turn", "the opponent has made an entry in our name")
        return log

    def _vouched_for(self, log: Log, length: int, voucher: Voucher | None) -> bool:
        if voucher is None or not length <= voucher.length <= len(log):
            return False
        return voucher.seal == self.me.seal(log.head(voucher.length))

    def _judge(self, end: End | None) -> Verdict:
        if end is End.GIVE_UP or self.ends.get(self.side) is End.GIVE_UP:
            return Verdict.FAIR
        verdict = Verdict.FALSE if self.lied else self.clocks.judge_claim()
        if verdict is Verdict.FALSE:
            self.lied = True
            raise IllegalError("false-claim", "the opponent has claimed with no cause")
        return verdict

    def _accept_end(self, end: End, length: int, verdict: Verdict) -> None:
        self.ends[self.side.other] = end
        if end is End.CLAIM and verdict is Verdict.SPLIT:
            self.ends.setdefault(self.side, End.DISPUTE)
        # Entries of ours that crossed the end are dropped. Their own they cannot take back.
        entries = self.log.entries
        theirs = max((n + 1 for n, entry in enumerate(entries) if entry.side is not self.side), default=0)
        self.log = self.log.until(max(length, theirs))
        self.has_news = True

    def _note(self, beat: Beat, heard: Heard) -> None:
        """Update what we know of the opponent."""
        clocks, other = self.clocks, self.side.other
        if beat.length > self.their_length:
            clocks.owed = 0
        self.their_length = beat.length
        if beat.remark:
            self.remarks[other] = beat.remark
        if beat.rematch and self.outcome:
            self.rematch[other] = beat.rematch
        # A player who never catches up is as good as absent; otherwise they could stall for ever.
        if beat.length != len(self.log) and not self.ends:
            self.has_news |= beat.length < len(self.log)
            return
        clocks.silence, self.their_stamp = 0, heard.stamp
        self.voucher = Voucher(beat.length, beat.seal)
        hears_us = beat.heard > max(self.our_stamp, heard.now * 1000 - _FRESH_MS)
        # Once we have ended the match, these clocks stay as the evidence for a crossing claim.
        if hears_us and not self.ends:
            self.our_stamp, clocks.unheard, clocks.away = beat.heard, 0, 0

    def _following(self, their_commitment: str) -> "Room | None":
        """The room of the rematch, if this player has asked for one."""
        if self.side not in self.rematch:
            return None
        terms = self.log.terms
        commitments = {**self.rematch, self.side.other: their_commitment}
        coral, green = (replace(terms.card(side), commitment=commitments[side]) for side in Side)
        return Room(
            me=self.me, log=Log.begin(replace(terms, coral=coral, green=green, number=terms.number + 1))
        )

    def _do_chores(self) -> None:
        """Make the entries that need no decision."""
        while self.our_turn:
            phase = self.log.match.state.phase
            if phase is Phase.GAME_OVER and self.ready:
                self._add(READY)
            elif phase is Phase.OPENING or (phase is Phase.ROLL and self.log.half):
                self._add(self._next_link())
            else:
                break

    def _next_link(self) -> str:
        return link_for(self.me.seed(self.log.terms.number), self.log.rolls + 1)

    def _add(self, text: str) -> None:
        if self.ends:
            raise IllegalError("not-now", "the match is over", phase=Phase.MATCH_OVER)
        self._keep(self.log.then(self.side, text))
        self.has_news = True

    def _keep(self, log: Log) -> None:
        if len(log) > len(self.log):
            self.clocks.waited = 0
        self.log = log
        self.ready &= log.match.state.phase is Phase.GAME_OVER

    def _end(self, end: End) -> None:
        self.ends[self.side] = end
        self.has_news = True
