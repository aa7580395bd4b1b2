/** The buttons of whoever is to act. Each keeps its place and its focus as the turn goes on. */

import type { Ref } from "preact";
import { useMessages } from "../i18n";
import { Button } from "../ui";
import { messages } from "./messages";
import type { TableView } from "./types";
import type { Host } from "./useHost";

interface ControlsProps {
  view: TableView | null;
  host: Host;
  hints: boolean;
  /** False on the edge of the player who is waiting, in a face-to-face game. */
  active: boolean;
  /** Whether the game has ended, so that there is nothing to press. */
  over: boolean;
  undo: () => void;
  primaryRef?: Ref<HTMLButtonElement>;
}

type Plain = "roll" | "double" | "take" | "drop" | "beaver" | "accept" | "refuse";

export function Controls({ view, host, hints, active, over, undo, primaryRef }: ControlsProps) {
  const t = useMessages(messages).buttons;
  const offers = (type: Plain | "move") => active && !!view?.allowed.includes(type);
  const plain = (type: Plain) => ({
    name: type as string,
    label: t[type],
    enabled: active && (host.may(type) || !view),
    run: (): unknown => host.decide({ type }),
  });

  const passing = !view?.steps.length && !view?.diceLeft.length;
  const ending = {
    name: "end-turn",
    label: passing ? t.pass : t.endTurn,
    enabled: host.complete,
    run: host.endTurn,
  };
  const primary = offers("move") ? ending : plain((["take", "accept"] as const).find(offers) ?? "roll");
  const others = (["beaver", "double", "drop", "refuse"] as const).filter(offers).map(plain);

  // `aria-disabled`, because a button that is truly disabled loses the keyboard's focus.
  const wire = ({ name, enabled, run }: { name: string; enabled: boolean; run: () => unknown }) => ({
    "data-action": name,
    "aria-disabled": !enabled,
    onClick: () => enabled && run(),
  });
  return (
    <div class="controls" data-over={over ? "" : undefined}>
      {hints && (
        <Button
          icon="hint"
          class="tool"
          {...wire({ name: "hint", enabled: active && host.mayHint, run: host.askHint })}
        >
          {t.hint}
        </Button>
      )}
      {others.map((action) => (
        <Button key={action.name} {...wire(action)}>
          {action.label}
        </Button>
      ))}
      {others.length === 0 && (
        <Button
          icon="undo"
          class="tool"
          {...wire({ name: "undo", enabled: active && host.may("move") && !!view?.steps.length, run: undo })}
        >
          {t.undo}
        </Button>
      )}
      <Button key="primary" kind="primary" ref={primaryRef} {...wire(primary)}>
        {primary.label}
      </Button>
    </div>
  );
}
