/** The analysis board: set up or paste any position, and see what the engine makes of it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../../app/router";
import { Board } from "../../board/Board";
import { countAt, facing, isPoint, stillView } from "../../board/places";
import { type BoardView, type Intent, OFF, type Spot } from "../../board/types";
import { positionErrors } from "../../coach/errors.messages";
import { arrowsOf } from "../../coach/Options";
import { Awaiting, Study } from "../../coach/Study";
import { useMessages } from "../../i18n";
import { describeError } from "../../i18n/errors";
import { words } from "../../i18n/words";
import { useBoardOptions } from "../../store/settings";
import { Button, Checker, Icon, IconButton, Notice, Screen, Segmented } from "../../ui";
import "./analysis.css";
import { Findings, useFindings } from "./Findings";
import { messages } from "./messages";
import { DiceSheet, MatchSheet } from "./setup";
import { PasteSheet, PlaySheet, ShareSheet } from "./sheets";
import { type CheckerMove, type Edited, type Editor, useEditor } from "./useEditor";

type Tool = "move" | "coral" | "green" | "remove";
type Open = "dice" | "match" | "paste" | "share" | "play" | null;

const EMPTY = stillView({ [OFF]: 15 }, { [OFF]: 15 }).checkers;
const START = stillView().checkers;

export default function Analysis({ query }: ScreenProps) {
  const t = useMessages(messages);
  const { undo } = useMessages(words);
  const editor = useEditor(query);
  const { edited } = editor;
  const [open, setOpen] = useState<Open>(null);
  const onClose = () => setOpen(null);

  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text");
      if (text && !document.querySelector("dialog[open]")) editor.paste(text).catch(editor.complain);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);

  const actions = (
    <>
      <IconButton
        kind="quiet"
        icon="undo"
        label={undo}
        aria-disabled={!editor.mayUndo}
        onClick={editor.undo}
      />
      <IconButton kind="quiet" icon="paste" label={t.paste} onClick={() => setOpen("paste")} />
      <IconButton
        kind="quiet"
        icon="link"
        label={t.share}
        disabled={!edited?.position}
        onClick={() => setOpen("share")}
      />
    </>
  );
  return (
    <Screen title={t.title} layout="fill" actions={actions}>
      {edited ? <Workbench {...{ editor, edited, setOpen }} /> : <Awaiting />}
      {open === "paste" && <PasteSheet {...{ editor, onClose }} />}
      {edited && open === "dice" && <DiceSheet {...{ editor, edited, onClose }} />}
      {edited && open === "match" && <MatchSheet {...{ editor, edited, onClose }} />}
      {edited && open === "share" && <ShareSheet {...{ edited, onClose }} />}
      {edited && open === "play" && <PlaySheet {...{ edited, onClose }} />}
    </Screen>
  );
}

/** The checkers that a tap on `spot` means, whichever side's they are. */
function occupant(board: BoardView, spot: Spot): Spot | undefined {
  return [spot, ...(isPoint(spot.place) ? [facing(spot)] : [])].find((each) => countAt(board, each));
}

/** Where `side`'s checker goes for a tap on `spot`. Either half of the bar is its bar, and either tray its tray. */
const placeOf = (side: Spot["side"], spot: Spot) =>
  (spot.side === side || !isPoint(spot.place) ? spot : facing(spot)).place;

interface Picked {
  spot: Spot;
  on: BoardView;
}

/** A checker stays in hand only as long as the position that it was picked from. */
const heldOn = (board: BoardView, picked: Picked | null) => (picked?.on === board ? picked.spot : null);

function Workbench({
  editor,
  edited,
  setOpen,
}: {
  editor: Editor;
  edited: Edited;
  setOpen(open: Open): void;
}) {
  const t = useMessages(messages);
  const { sides } = useMessages(words);
  const { setup, board, standing, position } = edited;
  const [tool, setTool] = useState<Tool>("move");
  const [picked, setPicked] = useState<Picked | null>(null);
  const latestPicked = useRef(picked);
  const held = heldOn(board, picked);
  const findings = useFindings(position);

  function hold(next: Picked | null): void {
    latestPicked.current = next;
    setPicked(next);
  }

  function moveFor(using: Tool, spot: Spot, now: BoardView): CheckerMove | null {
    const [from, there] = [heldOn(now, latestPicked.current), occupant(now, spot)];
    hold(using === "move" && !from && there ? { spot: there, on: now } : null);
    if (using === "move") {
      const target = from && placeOf(from.side, spot);
      return from && target !== null && target !== from.place
        ? { side: from.side, source: from.place, target }
        : null;
    }
    if (spot.place === OFF) return null;
    // Adding to the other side's point takes its checkers away first.
    const removing = using === "remove" || (there && there.side !== using && isPoint(spot.place));
    if (!removing) return { side: using, source: OFF, target: placeOf(using, spot) };
    return there ? { side: there.side, source: there.place, target: OFF } : null;
  }

  function onIntent(intent: Intent): void {
    if (intent.type === "dice") setOpen("dice");
    else if (intent.type === "cube") setOpen("match");
    else if (intent.type === "tap") {
      const { side, place, secondary } = intent;
      void editor.move((now) => moveFor(secondary ? "remove" : tool, { side, place }, now));
    }
  }

  const arrows = findings.shown && !held ? arrowsOf(setup.side, findings.shown) : [];
  const picture = (
    <Board
      editing
      view={board}
      options={useBoardOptions({ numbersFor: setup.side })}
      marks={{ arrows, highlights: held ? [held] : [] }}
      onIntent={onIntent}
    />
  );
  const adding = (side: Spot["side"]) => (
    <>
      <Icon name="plus" />
      <Checker side={side} />
      <span class="sr-only">{t.add(sides[side])}</span>
    </>
  );
  const removing = (
    <span class="editor-remove">
      <Icon name="minus" />
      <span>{t.remove}</span>
    </span>
  );
  const tools = (
    <div class="editor-tools">
      <Segmented<Tool>
        label={t.tool}
        hideLabel
        value={tool}
        options={[
          { value: "move", label: t.move },
          { value: "coral", label: adding("coral") },
          { value: "green", label: adding("green") },
          { value: "remove", label: removing },
        ]}
        onChange={(next) => {
          hold(null);
          setTool(next);
        }}
      />
      <IconButton
        kind="quiet"
        icon="trash"
        label={t.clear}
        onClick={() => editor.change({ checkers: EMPTY })}
      />
      <IconButton
        kind="quiet"
        icon="replay"
        label={t.reset}
        onClick={() => editor.change({ checkers: START })}
      />
    </div>
  );
  const turn = () => editor.change({ side: setup.side === "coral" ? "green" : "coral" });
  return (
    <Study class="analysis" standing={standing} board={picture} controls={tools} scrolls>
      {!!editor.linkError && <Notice tone="error">{describeError(editor.linkError, positionErrors)}</Notice>}
      <div class="editor-terms">
        <Button onClick={turn} data-control="turn">
          <Checker side={setup.side} /> {t.onRoll(sides[setup.side])}
        </Button>
        <Button icon="dice" onClick={() => setOpen("dice")} data-control="dice">
          {setup.dice?.join("–") ?? t.dice}
        </Button>
        <Button icon="settings" onClick={() => setOpen("match")} data-control="match">
          {t.terms}
        </Button>
      </div>
      {position ? (
        <Findings {...findings} {...{ standing }} onRoll={setup.side} />
      ) : (
        <Notice>{t.unready}</Notice>
      )}
      <Button
        kind="primary"
        icon="play"
        class="editor-play"
        disabled={!position}
        onClick={() => setOpen("play")}
      >
        {t.playOn}
      </Button>
    </Study>
  );
}
