import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { formatName } from "../../i18n/words";
import { useOwned } from "../../lib/lifetime";
import { useObservable } from "../../lib/observable";
import { goHome, navigate, type ScreenProps } from "../../lib/router";
import type { Level } from "../../model";
import { prepareMatch, unstartedOptions } from "../../setup/start";
import { lastChoices } from "../../store/choices";
import { askHistory } from "../../store/history";
import { loadMatch } from "../../store/matches";
import { isLocal } from "../../store/record";
import { TakeHome } from "../../study/share/TakeHome";
import { LocalSession } from "../../table/session/local";
import { Table } from "../../table/Table";
import { Button, confirm, Empty, Row, Screen } from "../../ui";
import { complain } from "../../ui/complain";
import { usePageTitle } from "../../ui/layout";
import { NextRung } from "./Ladder";
import { RatingChange } from "./RatingChange";
import { Tally } from "./Tally";

/** A session for the match, or the screen that it belongs on, or null if there is no such match. */
function open(id: string, signal: AbortSignal): LocalSession | string | null {
  const [stored, options] = [loadMatch(id), unstartedOptions(id)];
  if (!stored) return options && LocalSession.start(options, signal, id);
  const isEnded = stored.finished && !stored.winner;
  if (isLocal(stored) && !isEnded) return new LocalSession(stored, signal, () => stored.record);
  return `/replay/${id}`;
}

/** With no last card to keep its PR, it is reviewed in the background. Most of that was done during play. */
async function endSession(id: string): Promise<void> {
  await askHistory("history.end_session", { id });
  navigate("/history", { replace: true });
  (await import("../../study/reviews/queue")).reviewAll([id]);
}

function Game({ session }: { session: LocalSession }) {
  const { match, view, board } = useObservable(session);
  const [endedBefore] = useState(() => loadMatch(match.id)?.finished);
  usePageTitle(formatName(match.format));
  const review = (query = "") => (
    <Button href={`#/review/${match.id}${query}`}>{t("table-button-review")}</Button>
  );
  const { level, me, format } = match;
  const takeHome = !level && <TakeHome record={session.record} />;
  const again = (changes = {}) =>
    navigate(prepareMatch({ ...session.rematch, ...changes }), { replace: true });

  function climb(level: Level): void {
    lastChoices.update({ level });
    again({ level });
  }

  /** Money play has no winner to end it. */
  async function end(): Promise<void> {
    if (
      !(await confirm({
        title: t("play-end-session-title"),
        text: t("play-end-session-text"),
        action: t("play-end-session-action"),
      }))
    )
      return;
    await endSession(match.id).catch(complain);
  }

  return (
    <Table
      reviewPath={`/review/${match.id}`}
      session={session}
      afterGame={
        <>
          {review(`?game=${view?.game}`)}
          {/* Money play has no last card. */}
          {!format.length && takeHome}
          {!format.length && <Button onClick={end}>{t("play-end-session-action")}</Button>}
        </>
      }
      afterMatch={
        <>
          {match.rated && !endedBefore && <RatingChange game={match.format.game} />}
          {!match.me && <Tally names={match.names} />}
          {level && view?.winner === me && !view.origin ? (
            <NextRung game={format.game} level={level} onChoose={climb} onRematch={() => again()} />
          ) : (
            <Button kind="primary" onClick={() => again()}>
              {t("table-button-rematch")}
            </Button>
          )}
          {review()}
          {takeHome}
          <Button onClick={goHome}>{t("table-button-leave")}</Button>
        </>
      }
      menu={
        <>
          {match.realDice && (
            <Row
              icon="undo"
              title={t("club-unroll")}
              disabled={!view?.mayUnroll}
              onClick={() => session.unroll()}
            />
          )}
          {!format.length && !view?.winner && (
            <Row icon="check" title={t("play-end-session-action")} disabled={!view?.count} onClick={end} />
          )}
          <Row icon="book" title={t("table-menu-rules")} href={`#/rules/${board.variant}`} />
          <Row
            icon="plus"
            title={t("table-menu-new-match")}
            href={`#/new?opponent=${match.me ? "computer" : "person"}&from=table`}
          />
          <Row icon="home" title={t("table-menu-leave")} onClick={goHome} />
        </>
      }
    />
  );
}

export default function GameScreen({ args: [id = ""] }: ScreenProps) {
  const opened = useOwned((signal) => open(id, signal));
  useEffect(() => {
    if (typeof opened === "string") navigate(opened, { replace: true });
  }, [opened]);

  if (opened instanceof LocalSession) return <Game session={opened} />;
  if (opened) return null;
  return (
    <Screen title={t("play-missing")}>
      <Empty icon="board" text={t("play-missing-why")}>
        <Button kind="primary" onClick={() => navigate("/new", { replace: true })}>
          {t("table-menu-new-match")}
        </Button>
      </Empty>
    </Screen>
  );
}
