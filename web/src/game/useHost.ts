/** Stands between the player and the session: hints, the tutor, questions, and reasons for a no. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Intent, Route, Step } from "../board/types";
import { translate } from "../i18n";
import { describeError } from "../i18n/errors";
import { settings } from "../store/settings";
import { messages } from "./messages";
import { Narrator } from "./narrator";
import type { Session, TableState } from "./session";
import { checkWithTutor } from "./tutor";
import type { Command, Hint, TableView, Warning } from "./types";

/** What a session offers when advice is allowed, as it is not online. */
export interface Adviser {
  hint(): Promise<Hint>;
  markAssisted(): Promise<void>;
}

/** Something laid over the controls. It belongs to one view and goes when that does. */
export type Panel =
  | { type: "thinking" }
  /** The cube has been tapped, which a stray finger can do, so it asks first. */
  | { type: "double" }
  /** `undone` is the part-played turn that was taken back to show it. */
  | { type: "hint"; hint: Hint; undone: readonly Step[] }
  | { type: "tutor"; warning: Warning; command: Command }
  | { type: "route"; routes: readonly Route[] };

const REMARK_MS = 3500;

export type Host = ReturnType<typeof useHost>;

export function useHost(session: Session, { view, busy, halted, match }: TableState, adviser?: Adviser) {
  const [opened, setOpened] = useState<{ panel: Panel; on: TableView | null } | null>(null);
  const [remark, setRemark] = useState<{ text: string } | null>(null);
  const panel = opened?.on === view ? opened.panel : null;
  const open = (panel: Panel | null) => setOpened(panel && { panel, on: session.state.value.view });
  const say = (text: string | null) => setRemark(text ? { text } : null);
  const wantsRoll = useRef(false);

  useEffect(() => {
    const timer = remark ? setTimeout(() => setRemark(null), REMARK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [remark]);

  useEffect(
    () =>
      session.onEvent((event) => {
        const { match, view } = session.state.value;
        const text = view && new Narrator(match).remark(event, view);
        if (text) say(text);
      }),
    [session],
  );

  const ready = !!view && !busy && !halted && panel?.type !== "thinking";
  const may = (type: Command["type"]) => ready && view.allowed.includes(type);
  const complete = may("move") && !view?.diceLeft.length;
  const choosing = may("move") && !!(view?.diceLeft.length || view?.steps.length);
  const mayHint = !!adviser && (choosing || may("double") || may("take"));

  // A tap on Roll before Python has loaded is honoured when it has.
  useEffect(() => {
    if (!wantsRoll.current || !ready) return;
    wantsRoll.current = false;
    void decide({ type: "roll" });
  });

  async function consult<T>(ask: () => Promise<T>): Promise<T | null> {
    open({ type: "thinking" });
    try {
      return await ask();
    } catch (error) {
      say(describeError(error));
      return null;
    } finally {
      open(null);
    }
  }

  async function decide(command: Command): Promise<void> {
    if (!view) wantsRoll.current = command.type === "roll";
    if (!view || !may(command.type)) return;
    say(null);
    if (adviser && settings.value.tutor && mayHint && command.type !== "resign" && panel?.type !== "tutor") {
      const warning = await consult(async () => {
        await adviser.markAssisted();
        return checkWithTutor(session.record, command);
      });
      if (warning) return open({ type: "tutor", warning, command });
    }
    open(null);
    await session.command(command, view);
  }

  async function askHint(): Promise<void> {
    if (!adviser || !mayHint) return;
    if (panel?.type === "hint") return declineHint();
    if (match.rated) say(translate(messages).hint.unrated);
    // The arrows start from where the checkers stood before the turn.
    const undone = view?.steps ?? [];
    if (undone.length) await session.draft([]);
    const hint = await consult(() => adviser.hint());
    if (hint) open({ type: "hint", hint, undone });
  }

  async function declineHint(): Promise<void> {
    open(null);
    if (panel?.type === "hint" && panel.undone.length) await session.draft(panel.undone);
  }

  const endTurn = () => complete && view && decide({ type: "move", steps: view.steps });

  async function onIntent(intent: Intent): Promise<unknown> {
    if (intent.type === "move") {
      say(null);
      return session.move(intent.steps);
    }
    if (intent.type === "choose") open({ type: "route", routes: intent.routes });
    else if (intent.type === "refused") say(await session.whyNot(intent.source, intent.target));
    else if (intent.type === "early" && may("roll")) say(translate(messages).status.rollFirst);
    else if (intent.type === "dice" && !panel) void (endTurn() || decide({ type: "roll" }));
    else if (intent.type === "cube" && may("double")) open({ type: "double" });
  }

  return {
    panel,
    remark,
    ready,
    complete,
    mayHint,
    may,
    say,
    decide,
    endTurn,
    askHint,
    declineHint,
    onIntent,
    close: () => open(null),
  };
}
