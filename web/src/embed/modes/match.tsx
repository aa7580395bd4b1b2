import { useEffect, useState } from "preact/hooks";
import { LocalSession } from "../../game/local";
import { messages as tableMessages } from "../../game/messages";
import type { MatchOptions } from "../../game/start";
import { Table } from "../../game/Table";
import type { TableEvent } from "../../game/types";
import { useMessages } from "../../i18n";
import { Button, confirm, Row } from "../../ui";
import { emit } from "../host";
import { messages } from "../messages";
import type { Opening } from "./mode";
import { checkPosition } from "./position";

function tellHost(event: TableEvent): void {
  if (event.type === "played") {
    emit("move", { side: event.side, dice: event.dice, play: event.text });
  } else if (event.type === "won") {
    const { side: winner, points, score } = event;
    emit("gameend", { winner, points, score });
    if (event.matchOver) emit("matchend", { winner, score });
  }
}

function Match({ terms }: { terms: Partial<MatchOptions> }) {
  const t = useMessages(messages);
  const { buttons, menu } = useMessages(tableMessages);
  const [session, setSession] = useState(() => LocalSession.start(terms));
  useEffect(() => () => session.close(), [session]);
  const again = () => setSession(LocalSession.start(terms));

  /** An embedded match is kept nowhere, so leaving it loses it. */
  async function abandon(): Promise<void> {
    const { view } = session.state.value;
    const underWay = view && view.phase !== "opening" && !view.winner;
    if (!underWay || (await confirm({ title: t.abandon, action: menu.newMatch, danger: true }))) again();
  }

  return (
    <Table
      key={session}
      session={session}
      adviser={session}
      onEvent={tellHost}
      afterMatch={
        <Button kind="primary" onClick={again}>
          {buttons.rematch}
        </Button>
      }
      menu={
        <>
          <Row icon="plus" title={menu.newMatch} onClick={abandon} />
          <Row icon="link" title={t.fullSite} onClick={() => window.open("./", "_blank", "noopener")} />
        </>
      }
    />
  );
}

export async function open({ mode, level, format, length, position }: Opening) {
  if (position) await checkPosition({ position });
  const opponent = mode === "computer" ? "computer" : "person";
  return <Match terms={{ opponent, level, style: format, length, position: position || undefined }} />;
}
