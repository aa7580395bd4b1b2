import "./offline.css";
import { useState } from "preact/hooks";
import { formatDate, t } from "../i18n";
import { useObservable } from "../lib/observable";
import { Button, confirm, Row } from "../ui";
import { backUp, installPrompt, isPromised, lastBackup, standalone, wantsBackup } from "./safekeeping";

export function useLastBackup(): string {
  const { time } = useObservable(lastBackup);
  return time ? t("backup-last", { date: formatDate(time) }) : t("backup-never");
}

/** Safari has no prompt, and its installed app starts with empty storage. */
async function install(): Promise<void> {
  const offered = installPrompt.value;
  installPrompt.set(null);
  const steps = { title: t("backup-install"), text: t("backup-install-how"), action: t("backup-first") };
  if (offered) await offered.prompt();
  else if (await confirm(steps)) await backUp();
}

/** One tap to back up or to install, where the browser may erase what the player would miss. */
export function BackupOffer() {
  // It stays for as long as its screen, so that nothing moves under the finger that took it up.
  const [wanted] = useState(wantsBackup);
  const [timeBefore] = useState(lastBackup.value.time);
  const [promised, prompt, last] = [useObservable(isPromised), useObservable(installPrompt), useLastBackup()];
  if (promised || !wanted) return null;
  const done = lastBackup.value.time !== timeBefore;
  return (
    <div class="backup-offer">
      <Row
        icon={done ? "check" : "download"}
        title={t(done ? "backup-done" : "backup-offer")}
        note={done ? last : `${t("backup-why")} ${last}`}
        onClick={backUp}
      />
      {(prompt || standalone === false) && <Button onClick={install}>{t("backup-install")}</Button>}
    </div>
  );
}
