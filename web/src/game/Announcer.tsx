import { useEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../i18n";
import { messages } from "./messages";
import { Narrator } from "./narrator";
import type { Session } from "./session";
import type { TableView } from "./types";

const KEPT = 12;

/** Says each roll, move and result to a screen reader, and then what is wanted of the player. */
export function Announcer({ session, view }: { session: Session; view: TableView | null }) {
  const t = useMessages(messages);
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const count = useRef(0);
  const narrator = () => new Narrator(session.state.value.match);

  function announce(text: string | null): void {
    const id = count.current++;
    if (text) setLines((earlier) => [...earlier, { id, text }].slice(-KEPT));
  }

  useEffect(() => session.onEvent((event) => announce(narrator().event(event))), [session]);

  useEffect(() => {
    const resuming = view && count.current++ === 0;
    if (!view?.allowed.length || view.automatic) return;
    if (resuming || !view.actor) announce(narrator().status(view));
    else if (view.phase === "roll") announce(t.status.turn(narrator().who(view.actor)));
    else if (view.phase === "move") announce(narrator().toPlay(view));
  }, [view]);

  return (
    <div class="sr-only" role="log" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
