/** A seat that is connected for as long as it is shown, from its door to the end of its matches. */

import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../app/observable";
import { navigate } from "../../app/router";
import { translate, useMessages } from "../../i18n";
import { Connection } from "../../online/connection";
import { loadSeat, seatPath } from "../../online/seats";
import { Button, toast } from "../../ui";
import { Hosting, Seeking, Visiting } from "./Doors";
import { Match } from "./Match";
import { messages } from "./messages";
import { Pending, Problem } from "./parts";
import { messages as roomMessages } from "./room.messages";

let dismissReminder = (): void => {};

/** Back is easily pressed by mistake, and the opponent's countdown has begun. */
function remindIfPlaying(id: string, { state }: Connection): void {
  const { view, stopped } = state.value;
  if (view?.stage !== "room" || view.outcome || stopped) return;
  const t = translate(roomMessages);
  const action = { label: t.goBack, run: () => navigate(seatPath(view.code, id)) };
  dismissReminder = toast(t.leftTable, { tone: "warning", action });
}

function Stage({ id, connection, retry }: { id: string; connection: Connection; retry: () => void }) {
  const t = useMessages(messages);
  const { view, stopped } = useObservable(connection.state);
  const code = view?.stage === "host" ? view.code : null;
  useEffect(() => {
    // Not by the router, which would start the screen again.
    if (code) history.replaceState(history.state, "", `#${seatPath(code, id)}`);
  }, [code, id]);

  if (stopped) {
    return (
      <Problem {...t.problems[stopped]}>
        {(stopped === "elsewhere" || stopped === "failed") && (
          <Button kind="primary" onClick={retry}>
            {stopped === "elsewhere" ? t.playHere : t.tryAgain}
          </Button>
        )}
      </Problem>
    );
  }
  if (view?.stage === "room") return <Match key={view.match} connection={connection} room={view} />;
  if (view?.line === "unreachable" && view.stage !== "host") return <Problem {...t.problems.unreachable} />;
  if (view?.stage === "host") return <Hosting view={view} />;
  if (view?.stage === "seek") return <Seeking view={view} />;
  if (view?.stage === "visit") return <Visiting view={view} connection={connection} />;
  return <Pending />;
}

export function Seated({ id, relays }: { id: string; relays: readonly string[] }) {
  const [connection, setConnection] = useState<Connection | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    dismissReminder();
    const seat = loadSeat(id);
    if (!seat) return navigate("/online", { replace: true });
    const opened = new Connection(id, seat, relays);
    setConnection(opened);
    return () => {
      opened.leave();
      remindIfPlaying(id, opened);
    };
  }, [id, relays, attempt]);
  if (!connection) return <Pending />;
  return <Stage id={id} connection={connection} retry={() => setAttempt(attempt + 1)} />;
}
