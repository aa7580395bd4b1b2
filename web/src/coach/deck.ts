/** The stored blunders to practise. When each comes back is decided in `tavla.coach.practice`. */

import { isObject, StoredDocument } from "../store/documents";
import type { Style } from "../store/matches";
import { request } from "../worker/client";
import type { Position } from "./types";

interface Progress {
  /** Seconds since 1970; `answered` is 0 until it has been. */
  due: number;
  answered: number;
  streak: number;
}

export type Card = Position & Progress;

export interface Agenda {
  card: Card | null;
  due: number;
  learned: number;
  total: number;
  /** When the next card comes up, or null if all are learned. */
  next: number | null;
}

const LAST_SECOND = 8.64e12;
const isCount = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < LAST_SECOND;

function isEntry([key, card]: [string, unknown]): boolean {
  return (
    /^\w+ XGID=\S+$/.test(key) && isObject(card) && [card.due, card.answered, card.streak].every(isCount)
  );
}

/** Keyed by position, so that no blunder is held twice and a restored backup merges card by card. */
export const deck = new StoredDocument<{ cards: Readonly<Record<string, Progress>> }>("practice", {
  version: 1,
  initial: { cards: {} },
  parse({ cards }) {
    if (!isObject(cards) || !Object.entries(cards).every(isEntry)) throw new Error("not a deck of cards");
    return { cards: cards as Record<string, Progress> };
  },
});

export const keyOf = ({ xgid, style }: Position): string => `${style} ${xgid}`;

function stored(cards: readonly Card[]): Record<string, Progress> {
  return Object.fromEntries(cards.map(({ xgid, style, ...progress }) => [keyOf({ xgid, style }), progress]));
}

const now = () => Math.floor(Date.now() / 1000);

const deal = request<{ positions: readonly Position[]; now: number }, Card[]>("practice.deal");
const agenda = request<{ cards: Card[]; now: number }, Agenda>("practice.agenda");
const answer = request<{ card: Card; right: boolean; now: number }, { card: Card; learned: boolean }>(
  "practice.answer",
);

/** A position that is there already keeps its progress. */
export async function addToDeck(positions: readonly Position[]): Promise<void> {
  if (!positions.length) return;
  const dealt = stored(await deal({ positions, now: now() }));
  deck.update({ cards: { ...dealt, ...deck.value.cards } });
}

export function removeFromDeck(position: Position): void {
  const { [keyOf(position)]: _, ...cards } = deck.value.cards;
  deck.update({ cards });
}

/** An empty deck need not wait for Python. */
export async function readAgenda(): Promise<Agenda> {
  const cards = Object.entries(deck.value.cards).map(([key, progress]) => {
    const [style, xgid] = key.split(" ");
    return { ...progress, xgid, style: style as Style };
  });
  return cards.length
    ? agenda({ cards, now: now() })
    : { card: null, due: 0, learned: 0, total: 0, next: null };
}

export async function recordAnswer(card: Card, right: boolean) {
  const outcome = await answer({ card, right, now: now() });
  deck.update({ cards: { ...deck.value.cards, ...stored([outcome.card]) } });
  return outcome;
}
