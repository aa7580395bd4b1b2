"""The deck of blunders to practise. The page stores the cards and tells the time."""

from tavla.bridge import Json, verb
from tavla.coach.practice import Card, due_cards, next_due


@verb
def deal(positions: list[Json], now: int) -> list[Json]:
    """A new card for each of *positions*, due at once."""
    return [Card(position["xgid"], position["style"], due=now)._asdict() for position in positions]


@verb
def agenda(cards: list[Json], now: int) -> Json:
    """The card to show now, if any, and how the deck stands."""
    deck = [_card(card) for card in cards]
    due = due_cards(deck, now)
    return {
        "card": due[0]._asdict() if due else None,
        "due": len(due),
        "learned": sum(card.is_learned for card in deck),
        "total": len(deck),
        "next": next_due(deck),
    }


@verb
def answer(card: Json, right: bool, now: int) -> Json:
    answered = _card(card).after_answer(right=right, now=now)
    return {"card": answered._asdict(), "learned": answered.is_learned}


def _card(fields: Json) -> Card:
    return Card._make(fields[name] for name in Card._fields)
