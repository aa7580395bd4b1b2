/** Hints, warnings and questions. They take the place of the controls, so the board stays in view. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Route, Side, Step } from "../board/types";
import { formatNumber, formatPercent, useMessages } from "../i18n";
import { words } from "../i18n/words";
import { Button, IconButton } from "../ui";
import { focusInPlace } from "../ui/focus";
import { messages } from "./messages";
import type { Narrator } from "./narrator";
import type { Session } from "./session";
import type { Hint } from "./types";
import type { Host } from "./useHost";

interface PanelProps {
  session: Session;
  host: Host;
  narrator: Narrator;
  side: Side;
  /** Draw these steps as arrows. */
  preview: (steps: readonly Step[]) => void;
}

function Frame(props: {
  label: string;
  text?: string;
  onClose: () => void;
  answerOnly?: boolean;
  children: ComponentChildren;
}) {
  const t = useMessages(words);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => focusInPlace(root.current?.querySelector<HTMLElement>(".button-primary, button")),
    [],
  );
  return (
    <div
      ref={root}
      class="panel"
      role="dialog"
      aria-label={[props.label, props.text].filter(Boolean).join(" ")}
      onKeyDown={(event) => event.key === "Escape" && props.onClose()}
    >
      {props.text && <p>{props.text}</p>}
      <div class="panel-choices">{props.children}</div>
      {!props.answerOnly && <IconButton kind="quiet" icon="close" label={t.close} onClick={props.onClose} />}
    </div>
  );
}

function Choice(props: { title: string; note?: string; best?: boolean; onPreview(): void; onClick(): void }) {
  const { title, note, best, onPreview, onClick } = props;
  return (
    <button
      type="button"
      class={best ? "choice choice-best" : "choice"}
      onMouseMove={(event) => (event.movementX || event.movementY) && onPreview()}
      onFocus={onPreview}
      onClick={onClick}
    >
      <b>{title}</b> {note && <span>{note}</span>}
    </button>
  );
}

const CUBE_COMMANDS = {
  double: "double",
  "no-double": "roll",
  "too-good": "roll",
  take: "take",
  drop: "drop",
} as const;

function HintPanel({ hint, session, host, narrator, side, preview }: PanelProps & { hint: Hint }) {
  const t = useMessages(messages);
  const chance = (share: number) => t.hint.chance(formatPercent(share));
  if ("cube" in hint) {
    const type = CUBE_COMMANDS[hint.cube];
    return (
      <Frame
        label={t.buttons.hint}
        text={`${t.hint[hint.cube]} (${chance(hint.chance)})`}
        onClose={host.close}
      >
        <Button kind="primary" onClick={() => session.command({ type })}>
          {t.buttons[type]}
        </Button>
      </Frame>
    );
  }
  // A play may win more often and still be worse, through gammons, so its cost is given too.
  const cost = (loss: number) =>
    loss < 0.005 ? "" : ` · −${formatNumber(loss, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
  return (
    <Frame label={t.hint.title} onClose={host.declineHint}>
      {hint.plays.map((play, index) => (
        <Choice
          key={play.text}
          best={index === 0}
          title={narrator.play(side, play.text)}
          note={index ? formatPercent(play.chance) + cost(play.loss) : chance(play.chance)}
          onPreview={() => preview(play.steps)}
          onClick={() => session.draft(play.steps)}
        />
      ))}
    </Frame>
  );
}

export function Panel(props: PanelProps) {
  const { session, host, narrator, side, preview } = props;
  const t = useMessages(messages);
  const { panel } = host;

  function describe(route: Route): string {
    const stops = route.slice(0, -1);
    const hits = stops.filter((step) => step.hit);
    const places = (steps: readonly Step[]) =>
      steps.map((step) => narrator.place(side, step.target)).join(", ");
    return hits.length ? t.route.hits(places(hits)) : t.route.via(places(stops.length ? stops : route));
  }

  switch (panel?.type) {
    case "hint":
      return <HintPanel {...props} hint={panel.hint} />;
    case "route":
      return (
        <Frame label="" text={t.route.title} onClose={host.close}>
          {panel.routes.map((route) => (
            <Choice
              key={describe(route)}
              title={describe(route)}
              onPreview={() => preview(route)}
              onClick={() => session.move(route)}
            />
          ))}
        </Frame>
      );
    case "double":
      return (
        <Frame label="" text={t.doubleTo(2 * (session.state.value.view?.stake ?? 1))} onClose={host.close}>
          <Button kind="primary" onClick={() => host.decide({ type: "double" })}>
            {t.buttons.double}
          </Button>
        </Frame>
      );
    case "tutor":
      return (
        <Frame label={t.tutor.title} text={panel.warning.describe()} onClose={host.close} answerOnly>
          <Button
            kind="primary"
            onClick={() => (panel.command.type === "move" ? session.draft([]) : host.close())}
          >
            {t.tutor.again}
          </Button>
          <Button onClick={() => host.decide(panel.command)}>{t.tutor.anyway}</Button>
        </Frame>
      );
    default:
      return null;
  }
}
