import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../app/observable";
import { goHome, navigate, type ScreenProps } from "../../app/router";
import { LocalSession } from "../../game/local";
import { messages as tableMessages } from "../../game/messages";
import { starting, startMatch } from "../../game/start";
import { Table } from "../../game/Table";
import { useMessages } from "../../i18n";
import { formatName } from "../../i18n/words";
import { loadMatch } from "../../store/matches";
import { Button, Empty, Row, Screen } from "../../ui";
import { usePageTitle } from "../../ui/layout";
import { messages } from "./messages";
import { RatingChange } from "./RatingChange";

/** A session for the match, or the screen that it belongs on, or null if there is no such match. */
function open(id: string): LocalSession | string | null {
  const stored = loadMatch(id);
  if (!stored) return id && starting.value.id === id ? LocalSession.start(starting.value.options, id) : null;
  if (stored.kind === "computer" || stored.kind === "hotseat") return LocalSession.resume(stored);
  return stored.kind === "online" && !stored.finished ? "/online" : `/replay/${id}`;
}

function Game({ session }: { session: LocalSession }) {
  const { buttons, menu } = useMessages(tableMessages);
  const { match, view } = useObservable(session.state);
  const [endedBefore] = useState(() => loadMatch(match.id)?.finished);
  usePageTitle(formatName(match.format));
  useEffect(() => () => session.close(), [session]);
  const review = (query = "") => <Button href={`#/review/${match.id}${query}`}>{buttons.review}</Button>;
  return (
    <Table
      session={session}
      adviser={session}
      afterGame={review(`?game=${view?.game}`)}
      afterMatch={
        <>
          {match.rated && !endedBefore && <RatingChange />}
          <Button kind="primary" onClick={() => startMatch(session.rematch, { replace: true })}>
            {buttons.rematch}
          </Button>
          {review()}
          <Button onClick={goHome}>{buttons.leave}</Button>
        </>
      }
      menu={
        <>
          <Row icon="book" title={menu.rules} href="#/rules" />
          <Row icon="plus" title={menu.newMatch} onClick={() => navigate("/new", { replace: true })} />
          <Row icon="home" title={menu.leave} onClick={goHome} />
        </>
      }
    />
  );
}

export default function GameScreen({ args: [id = ""] }: ScreenProps) {
  const t = useMessages(messages);
  const { menu } = useMessages(tableMessages);
  const [opened] = useState(() => open(id));
  useEffect(() => {
    if (typeof opened === "string") navigate(opened, { replace: true });
  }, [opened]);

  if (opened instanceof LocalSession) return <Game session={opened} />;
  if (opened) return null;
  return (
    <Screen title={t.missing}>
      <Empty icon="board" text={t.missingWhy}>
        <Button kind="primary" onClick={() => navigate("/new", { replace: true })}>
          {menu.newMatch}
        </Button>
      </Empty>
    </Screen>
  );
}
