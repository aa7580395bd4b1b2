/** One position as a question. It knows no router and no screen, so an embed can use it too. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { BoardHandle, BoardView, Intent, Route, Side, Step } from "../board/types";
import { messages as tableMessages } from "../game/messages";
import type { Narrator } from "../game/narrator";
import type { Roll } from "../game/types";
import { useMessages } from "../i18n";
import { describeError } from "../i18n/errors";
import { words } from "../i18n/words";
import type { Style } from "../store/matches";
import { useBoardOptions } from "../store/settings";
import { Button } from "../ui";
import { focusInPlace } from "../ui/focus";
import { request } from "../worker/client";
import { messages } from "./messages";
import { compared, GradeMark, Options } from "./Options";
import { Awaiting, Study } from "./Study";
import type { CubeChoice, Judgement, Option, Position, Question, Standing } from "./types";
import { useAnswer } from "./useAnswer";
import { narratorOf, reasonText, routeText } from "./wording";

interface Posed extends Standing {
  question: Question;
  side: Side;
  dice: Roll | null;
  board: BoardView;
  /** Whether the steps so far are a whole play. */
  complete: boolean;
}

interface Verdict {
  right: boolean;
  judgement: Judgement;
}

export interface PuzzleAnswer {
  side: Side;
  /** Null for a cube decision. */
  dice: Roll | null;
  /** The play in the mover's numbering, or "double", "no-double", "take" or "drop". */
  play: string;
  correct: boolean;
}

interface PuzzleProps {
  xgid: string;
  style?: Style;
  onAnswer?: (answer: PuzzleAnswer) => void;
  /** Told if the position is unreadable, or asks nothing. The puzzle shows the reason itself. */
  onError?: (error: unknown) => void;
  /** Buttons to follow the verdict, beside Try again. */
  children?: ComponentChildren;
}

type Draft = Position & { steps: readonly Step[] };

const pose = request<Draft, Posed>("puzzle.view");
const attempt = request<Draft & { source: number; target: number | null }, null>("puzzle.attempt");
const check = request<Position & { choice: readonly Step[] | CubeChoice }, Verdict>("puzzle.answer");

const CUBE_CHOICES = { double: ["no-double", "double"], take: ["drop", "take"] } as const;

export function Puzzle({ xgid, style = "match", onError, ...props }: PuzzleProps) {
  const { value, error } = useAnswer(() => pose({ xgid, style, steps: [] }), [xgid, style]);
  useEffect(() => void (error && onError?.(error)), [error]);
  return value ? <Posing start={value} position={{ xgid, style }} {...props} /> : <Awaiting error={error} />;
}

type PosingProps = Pick<PuzzleProps, "onAnswer" | "children"> & { start: Posed; position: Position };

function Posing({ start, position, onAnswer, children }: PosingProps) {
  const t = useMessages(messages);
  const { buttons, route: routeWords } = useMessages(tableMessages);
  const { sides } = useMessages(words);
  const { side, question, dice } = start;
  const narrator = narratorOf(side, start.format);
  const handle = useRef<BoardHandle>(null);
  const actions = useRef<HTMLDivElement>(null);
  const steps = useRef<readonly Step[]>([]);
  const working = useRef(false);
  const [posed, setPosed] = useState(start);
  const [routes, setRoutes] = useState<readonly Route[] | null>(null);
  const [remark, setRemark] = useState<string | null>(null);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [shown, setShown] = useState<Option | null>(null);
  const resting = useMemo(() => ({ ...start.board, routes: null }), [start]);

  /** One request at a time, so that a second tap cannot answer twice. */
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (working.current) return;
    working.current = true;
    setRemark(null);
    setRoutes(null);
    await task().catch((error) => setRemark(describeError(error)));
    working.current = false;
  }

  const draft = (next: readonly Step[], type: "moved" | "undone", changed: readonly Step[]) =>
    run(async () => {
      const view = await pose({ ...position, steps: next });
      steps.current = next;
      const events = changed.map((step) => ({ type, side, ...step }));
      void handle.current?.play(events, view.board);
      setPosed(view);
    });
  const move = (route: Route) => draft([...steps.current, ...route], "moved", route);
  const undo = () => draft(steps.current.slice(0, -1), "undone", steps.current.slice(-1));

  const answer = (choice: readonly Step[] | CubeChoice) =>
    run(async () => {
      const result = await check({ ...position, choice });
      const { options, chosen } = result.judgement;
      setVerdict(result);
      setShown(options[0]);
      onAnswer?.({ side, dice, play: options[chosen].text, correct: result.right });
    });

  function again(): void {
    steps.current = [];
    setPosed({ ...start, board: { ...start.board } });
    setVerdict(null);
  }

  function onIntent(intent: Intent): unknown {
    if (intent.type === "move") return move(intent.steps);
    if (intent.type === "choose") setRoutes(intent.routes);
    if (intent.type === "dice" && posed.complete) return answer(steps.current);
    if (intent.type !== "refused") return;
    const { source, target } = intent;
    return run(() => attempt({ ...position, steps: steps.current, source, target }));
  }

  // The button that had the focus has just gone, and the keyboard's user should not have to start again.
  useEffect(() => {
    if (!shown || !document.hasFocus() || document.activeElement !== document.body) return;
    focusInPlace(actions.current?.querySelector<HTMLElement>(".button:last-child"));
  }, [verdict]);

  function offers(): ComponentChildren {
    if (routes) {
      return routes.map((route) => (
        <Button key={routeText(narrator, side, route)} onClick={() => move(route)}>
          {routeText(narrator, side, route)}
        </Button>
      ));
    }
    if (question !== "play") {
      return CUBE_CHOICES[question].map((choice) => (
        <Button key={choice} onClick={() => answer(choice)}>
          {t.choices[choice]}
        </Button>
      ));
    }
    return (
      <>
        <Button icon="undo" disabled={!steps.current.length} onClick={undo}>
          {buttons.undo}
        </Button>
        <Button kind="primary" disabled={!posed.complete} onClick={() => answer(steps.current)}>
          {t.puzzle.check}
        </Button>
      </>
    );
  }

  const asking = routes ? routeWords.title : t.puzzle[question](sides[side], dice?.join("–") ?? "");
  const board = (
    <Board
      view={verdict ? resting : posed.board}
      options={useBoardOptions({ bottom: side })}
      marks={verdict && shown ? { arrows: compared(verdict.judgement, shown) } : undefined}
      handle={handle}
      onIntent={question === "play" && !verdict ? onIntent : undefined}
    />
  );
  return (
    <Study class="puzzle" standing={start} near={side} board={board}>
      <div class="puzzle-words" role="status">
        {verdict ? <Outcome {...{ verdict, narrator }} /> : <p class="puzzle-ask">{remark ?? asking}</p>}
      </div>
      {verdict && (
        <Options
          {...{ side, narrator, shown }}
          options={bestAndChosen(verdict.judgement)}
          chosen={verdict.judgement.options[verdict.judgement.chosen]}
          onShow={setShown}
        />
      )}
      <div class="study-actions" ref={actions} key={String(!verdict)}>
        {verdict ? <Button onClick={again}>{t.puzzle.again}</Button> : offers()}
        {verdict && children}
      </div>
    </Study>
  );
}

/** If the best was chosen, the runner-up shows what was at stake. */
function bestAndChosen({ options, chosen }: Judgement): Option[] {
  return options.filter((_, rank) => rank === 0 || rank === (chosen || 1));
}

function Outcome({ verdict: { right, judgement }, narrator }: { verdict: Verdict; narrator: Narrator }) {
  const { puzzle } = useMessages(messages);
  return (
    <>
      <p class="verdict-head" data-right={String(right)}>
        <b>{!right ? puzzle.wrong : judgement.grade === "best" ? puzzle.right : puzzle.close}</b>
        <GradeMark judgement={judgement} />
      </p>
      {judgement.reason && <p>{reasonText(narrator, judgement)}</p>}
    </>
  );
}
