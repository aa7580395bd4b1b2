/** The clocks, and the claim that they lead to. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../../i18n";
import { Button } from "../../ui";
import type { RoomProps } from "./Match";
import { messages } from "./room.messages";

/** An ordinary move is made before its clock appears. */
const SHOWN_FROM = 165;
const URGENT = 30;
/** Connecting takes a moment after every reload, which is no news. */
const NOTICED_MS = 1500;

const minutes = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function Clock({ room: { toAct, ourTurn }, name }: RoomProps) {
  const t = useMessages(messages);
  return (
    <p class="online-clock" role="timer">
      <span class="sr-only">{ourTurn ? t.yourTime : t.theirTime(name)} </span>
      {minutes(toAct)}
    </p>
  );
}

function Strip({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="online-banner">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}

function Countdown({ text, seconds }: { text: string; seconds: number }) {
  return (
    <Strip text={text}>
      <b role="timer">{minutes(seconds)}</b>
    </Strip>
  );
}

function Reconnecting() {
  const t = useMessages(messages);
  const [noticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return noticed ? <Strip text={t.reconnecting} /> : null;
}

function Claim({ room, name, order }: RoomProps) {
  const t = useMessages(messages);
  const [waiting, setWaiting] = useState(false);
  const rated = room.claim === "rated";
  const claim = (
    <Button kind={waiting ? "plain" : "primary"} onClick={() => order({ type: "claim" })}>
      {rated ? t.claim : t.endUnrated}
    </Button>
  );
  if (waiting) return <div class="online-banner online-banner-small">{claim}</div>;
  const why = room.present ? t.tooSlow(name) : t.notBack(name);
  return (
    <Strip text={rated ? why : `${why} ${t.youToo}`}>
      <div class="online-ways">
        {claim}
        <Button onClick={() => setWaiting(true)}>{t.keepWaiting}</Button>
      </div>
    </Strip>
  );
}

export function Banner(props: RoomProps) {
  const t = useMessages(messages);
  const { room, name } = props;
  if (room.outcome) return null;
  if (room.line !== "connected") return <Reconnecting />;
  if (room.claim) return <Claim {...props} />;
  if (!room.present) return <Countdown text={t.away(name)} seconds={room.toReturn} />;
  if (room.ourTurn && room.toAct <= URGENT) return <Countdown text={t.hurry} seconds={room.toAct} />;
  return room.toAct <= SHOWN_FROM ? <Clock {...props} /> : null;
}
