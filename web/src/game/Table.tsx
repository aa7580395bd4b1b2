/** The game as it is played: the board between two players. The site, a room and an embed all use it. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useObservable } from "../app/observable";
import { RuntimeProgress } from "../app/Trouble";
import { Board } from "../board/Board";
import { other } from "../board/places";
import type { Marks, Side, Step } from "../board/types";
import { useMessages } from "../i18n";
import { formatName } from "../i18n/words";
import { useBoardOptions, useSettings } from "../store/settings";
import { Button, Checker, IconButton, Row } from "../ui";
import { Announcer } from "./Announcer";
import { Controls } from "./Controls";
import { useKeys, useWakeLock } from "./device";
import { Menu } from "./Menu";
import { messages } from "./messages";
import { Narrator } from "./narrator";
import { Halt, Outcome } from "./Outcome";
import { Panel } from "./Panels";
import { Player } from "./Player";
import type { Session } from "./session";
import type { TableEvent } from "./types";
import { useFocus } from "./useFocus";
import { type Adviser, type Host, useHost } from "./useHost";
import "./table.css";
import "./small.css";
import "./panels.css";
import "./overlays.css";

export interface TableProps {
  session: Session;
  /** Without one there is no Hint button and no tutor. A `LocalSession` is its own. */
  adviser?: Adviser;
  /** Told of each event once the board has shown it: "played" for a move, "won" for a game or match. */
  onEvent?: (event: TableEvent) => void;
  /** Beside the far player's name. */
  badge?: ComponentChildren;
  /** A `BoardCard` that ends play, in place of the result. */
  card?: ComponentChildren;
  /** Before the menu button. */
  extras?: ComponentChildren;
  /** Laid over the top of the board. */
  banner?: ComponentChildren;
  /** In place of the status line, when given. */
  status?: string | null;
  /** `Row`s at the end of the menu. */
  menu?: ComponentChildren;
  /** Beside Next game. */
  afterGame?: ComponentChildren;
  /** The buttons under the match's result. */
  afterMatch?: ComponentChildren;
}

export function Table({ session, adviser, onEvent, ...slots }: TableProps) {
  const t = useMessages(messages);
  const state = useObservable(session.state);
  const { seating, autoRoll, autoPass, autoForced, autoBearOff } = useSettings();
  const { match, view, board, halted } = state;
  const host = useHost(session, slots.card ? { ...state, busy: true } : state, adviser);
  const narrator = new Narrator(match);
  const primary = useRef<HTMLButtonElement>(null);
  const [menuOpen, setMenuOpen] = useState(false);
  const [previewed, setPreviewed] = useState<{ steps: readonly Step[]; on: Host["panel"] } | null>(null);

  const near = match.me ?? "coral";
  const far = other(near);
  const actor = view?.actor ?? near;
  const facing = !match.me && seating === "face";
  /** The edge whose buttons are live. */
  const live = facing ? actor : near;
  const options = useBoardOptions({ bottom: near, numbersFor: match.me ?? board.turn });

  const preview = (steps: readonly Step[]) => setPreviewed({ steps, on: host.panel });
  const arrows = previewed?.on === host.panel ? previewed.steps : null;
  const marks = useMemo<Marks>(
    () => ({ arrows: arrows?.map(({ source, target }) => ({ side: actor, source, target })) }),
    [arrows, actor],
  );

  function replay(): void {
    if (!view?.last || !host.ready) return;
    if (arrows) host.close();
    const { from, side, steps } = view.last;
    const moves = steps.map((step) => ({ type: "moved", side, ...step }));
    const events = moves.length ? moves : [{ type: "passed", side }];
    void session.board.current?.replay(from, events);
  }

  useEffect(() => onEvent && session.onEvent(onEvent), [session, onEvent]);
  const automatic = [autoRoll, autoPass, autoForced, autoBearOff].join();
  useEffect(() => session.refresh(), [session, automatic]);
  useWakeLock(!view?.winner && !halted);
  useFocus(session, view, host, primary);
  useKeys({
    r: () => host.decide({ type: "roll" }),
    e: host.endTurn,
    u: () => session.undo(),
    h: host.askHint,
    l: replay,
    m: () => setMenuOpen(true),
  });

  const spokenOf = view?.phase === "doubled" ? other(actor) : actor;
  const bubble = host.remark?.text ?? (view && narrator.offer(view));
  const seat = (side: Side) => (
    <>
      <p class="status">
        {!match.me && view?.actor && side === live && <Checker side={spokenOf} />}
        {side === live || !view?.actor ? (slots.status ?? (view && narrator.status(view))) : ""}
      </p>
      <Controls
        view={view}
        host={host}
        hints={!!adviser}
        active={side === live || !view?.actor}
        over={!!(view?.result || slots.card)}
        undo={() => session.undo()}
        primaryRef={side === live ? primary : undefined}
      />
      {side === live && <Panel {...{ session, host, narrator, preview }} side={actor} />}
    </>
  );

  return (
    <main
      class={facing ? "table table-facing" : "table"}
      data-match={match.id}
      data-phase={view?.phase}
      data-actor={view?.actor ?? undefined}
      data-count={view?.count}
      data-steps={view?.steps.length}
      data-busy={state.busy ? "" : undefined}
      data-live={live === near ? "near" : "far"}
      data-ready={host.ready && (view?.allowed.length || view?.winner) ? "" : undefined}
    >
      <h1 class="sr-only">{formatName(match.format)}</h1>
      <div class="edge edge-far">
        <Player state={state} side={far} />
        {slots.badge}
        {facing && seat(far)}
      </div>
      <div class="table-tools">
        <p class="terms">
          <span>{formatName(match.format)}</span>
          {view?.crawford && <b>{t.crawford}</b>}
        </p>
        {slots.extras}
        <IconButton
          kind="quiet"
          class="replay"
          icon="replay"
          label={t.buttons.replay}
          aria-disabled={!view?.last}
          onClick={replay}
        />
        <IconButton icon="menu" label={t.buttons.menu} onClick={() => setMenuOpen(true)} />
      </div>
      <div class="table-board">
        <Board
          view={board}
          options={options}
          marks={marks}
          handle={session.board}
          onIntent={slots.card ? undefined : host.onIntent}
        />
        {slots.banner && <div class="table-banner">{slots.banner}</div>}
        <div role="status">{bubble && <p class="bubble">{bubble}</p>}</div>
        {!view && !halted && (
          <div class="table-loading">
            <RuntimeProgress />
          </div>
        )}
        {halted && <Halt session={session} why={halted} />}
        {slots.card}
        {view?.result && !halted && !slots.card && (
          <Outcome view={view} result={view.result} {...{ narrator, near, facing }}>
            {view.winner ? (
              slots.afterMatch
            ) : (
              <>
                <Button
                  kind="primary"
                  data-action="next-game"
                  onClick={() => host.decide({ type: "next-game" })}
                >
                  {t.buttons.nextGame}
                </Button>
                {slots.afterGame}
              </>
            )}
          </Outcome>
        )}
      </div>
      <div class="edge edge-near">
        <Player state={state} side={near} />
        {seat(near)}
      </div>
      <Announcer session={session} view={view} />
      {menuOpen && (
        <Menu {...{ session, state, host, narrator }} onClose={() => setMenuOpen(false)}>
          {facing && <Row icon="replay" title={t.buttons.replay} disabled={!view?.last} onClick={replay} />}
          {slots.menu}
        </Menu>
      )}
    </main>
  );
}
