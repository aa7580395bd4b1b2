import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { askHistory, useHistory } from "../../store/history";
import { Button, Notice } from "../../ui";
import { complain } from "../../ui/complain";
import { focusInPlace } from "../../ui/focus";

/** Says so when two of the player's names have played each other, and lets one of them go. */
export function BothMe() {
  const { value: names } = useHistory("history.opposed_names", {});
  const box = useRef<HTMLDivElement>(null);
  if (!names?.length) return null;
  const [one, other] = names;
  function disown(name: string): void {
    // The buttons are about to go, and the focus would go with them.
    focusInPlace(box.current?.closest("dialog, main")?.querySelector<HTMLElement>("[tabindex='-1']"));
    askHistory("history.claim", { name, mine: false }).catch(complain);
  }
  return (
    <Notice tone="warning">
      <div ref={box} class="stack">
        {t("history-both-me", { one, other })}
        <Button kind="primary" onClick={() => disown(other)}>
          {t("history-i-am", { name: one })}
        </Button>
        <Button kind="primary" onClick={() => disown(one)}>
          {t("history-i-am", { name: other })}
        </Button>
      </div>
    </Notice>
  );
}
