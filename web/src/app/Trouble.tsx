/** Tells the player when storage or Python lets the page down. */

import { useEffect, useState } from "preact/hooks";
import { translate, useMessages } from "../i18n";
import { type StorageTrouble, storageTrouble } from "../store/storage";
import { Button, Progress, Sheet, toast } from "../ui";
import { runtime, startPython } from "../worker/client";
import { messages } from "./messages";
import { useObservable } from "./observable";
import { navigate } from "./router";

const NOTICE_MS = 12_000;

function announce(trouble: StorageTrouble | null): void {
  if (!trouble) return;
  const t = translate(messages);
  const action = trouble === "full" ? { label: t.makeRoom, run: () => navigate("/history") } : undefined;
  toast(t.storage[trouble], { tone: "warning", duration: NOTICE_MS, action });
}

export function useStorageNotices(): void {
  useEffect(() => {
    announce(storageTrouble.value);
    return storageTrouble.subscribe(announce);
  }, []);
}

export function RuntimeTrouble() {
  const t = useMessages(messages);
  const state = useObservable(runtime);
  const [dismissed, dismiss] = useState<object | null>(null);
  if (state.phase !== "failed" || state === dismissed) return null;
  return (
    <Sheet
      title={t.cannotStart}
      onClose={() => dismiss(state)}
      actions={
        <Button kind="primary" onClick={startPython}>
          {t.tryAgain}
        </Button>
      }
    >
      <p>{t.runtime[state.problem]}</p>
      {state.detail && <p class="muted small">{state.detail}</p>}
    </Sheet>
  );
}

/** Shows Python's download and start, and nothing once it is ready. */
export function RuntimeProgress() {
  const t = useMessages(messages);
  const state = useObservable(runtime);
  if (state.phase === "loading") return <Progress label={t.loading} value={state.progress} />;
  if (state.phase !== "failed") return null;
  return (
    <Button icon="warning" onClick={startPython}>
      {t.tryAgain}
    </Button>
  );
}
