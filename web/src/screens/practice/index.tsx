/** Practise my mistakes: the player's own blunders come back as puzzles. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useObservable } from "../../app/observable";
import { RuntimeProgress } from "../../app/Trouble";
import { type Agenda, type Card, readAgenda, recordAnswer, removeFromDeck } from "../../coach/deck";
import { Puzzle, type PuzzleAnswer } from "../../coach/Puzzle";
import { batch, isReviewed, reviewMatches } from "../../coach/reviews";
import { useAnswer } from "../../coach/useAnswer";
import { formatDate, useMessages } from "../../i18n";
import { describeError } from "../../i18n/errors";
import { words } from "../../i18n/words";
import { allMatches, type StoredMatch } from "../../store/matches";
import { Button, confirm, Empty, IconButton, Notice, Progress, Screen } from "../../ui";
import { analysisPath } from "../analysis/address";
import { messages } from "./messages";
import "./practice.css";

const MATCHES_AT_ONCE = 5;

export default function Practice() {
  const t = useMessages(messages);
  const [round, setRound] = useState(0);
  const { value: agenda, error } = useAnswer(readAgenda, [round]);
  const next = () => setRound((count) => count + 1);
  if (agenda?.card) return <Sitting key={round} card={agenda.card} due={agenda.due} onNext={next} />;
  return (
    <Screen title={t.title} layout={agenda || error ? "column" : "fill"}>
      {!!error && <Notice tone="error">{describeError(error)}</Notice>}
      {agenda ? <Rest agenda={agenda} onChange={next} /> : <RuntimeProgress />}
    </Screen>
  );
}

function Sitting({ card, due, onNext }: { card: Card; due: number; onNext: () => void }) {
  const t = useMessages(messages);
  const [outcome, setOutcome] = useState<{ card: Card; learned: boolean } | null>(null);
  const recording = useRef<Promise<void>>(null);

  /** Only the first answer counts: after it, the better play has been seen. */
  function onAnswer({ correct }: PuzzleAnswer): void {
    recording.current ??= recordAnswer(card, correct).then(setOutcome);
  }

  async function remove(): Promise<void> {
    if (!(await confirm({ title: t.remove, text: t.removeWhy, action: t.removeYes }))) return;
    removeFromDeck(card);
    onNext();
  }

  const progress = !outcome ? t.left(due) : outcome.learned ? t.learned : t.comesBack(wait(outcome.card, t));
  return (
    <Screen
      title={t.title}
      layout="fill"
      actions={
        <>
          <span class="practice-progress" role="status">
            {progress}
          </span>
          <IconButton kind="quiet" icon="trash" label={t.remove} onClick={remove} />
        </>
      }
    >
      <Puzzle xgid={card.xgid} style={card.style} onAnswer={onAnswer}>
        <IconButton icon="search" label={t.analyse} href={`#${analysisPath(card)}`} />
        <Button kind="primary" onClick={() => recording.current?.finally(onNext)}>
          {t.next}
        </Button>
      </Puzzle>
    </Screen>
  );
}

const DAY = 86_400;

function wait({ due, answered }: Card, t: typeof messages.en): string {
  const days = Math.round((due - answered) / DAY);
  return days ? t.inDays(days) : t.soon;
}

function unreviewed(): StoredMatch[] {
  const found = [];
  for (const match of allMatches()) {
    if (match.me && match.finished && !isReviewed(match)) found.push(match);
    if (found.length === MATCHES_AT_ONCE) break;
  }
  return found;
}

/** Nothing is due. More can come from matches that have not been reviewed. */
function Rest({ agenda: { total, learned, next }, onChange }: { agenda: Agenda; onChange: () => void }) {
  const t = useMessages(messages);
  const { cancel } = useMessages(words);
  const running = useObservable(batch);
  const waiting = useMemo(unreviewed, [running]);
  useEffect(() => batch.subscribe((run) => run || onChange()), []);
  useEffect(() => {
    if (next === null) return;
    const timer = setTimeout(onChange, Math.min(1000 * (next + 1) - Date.now(), 1000 * DAY));
    return () => clearTimeout(timer);
  }, [next]);

  const when =
    next !== null && formatDate(1000 * next, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return (
    <Empty
      icon={total ? "check" : "target"}
      text={when ? t.nothingDue(when) : total ? t.allLearned : t.empty}
    >
      {total > 0 && (
        <div class="practice-bar">
          <Progress label={t.learnedOf(learned, total)} value={learned / total} />
        </div>
      )}
      {running ? (
        <div class="practice-bar stack">
          <Progress label={t.reviewing(running.done + 1, running.total)} />
          <Button onClick={running.cancel}>{cancel}</Button>
        </div>
      ) : waiting.length ? (
        <Button kind="primary" onClick={() => reviewMatches(waiting)}>
          {t.review(waiting.length)}
        </Button>
      ) : (
        <Button kind="primary" href="#/new">
          {t.play}
        </Button>
      )}
    </Empty>
  );
}
