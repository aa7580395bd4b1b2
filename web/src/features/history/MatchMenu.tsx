import { useState } from "preact/hooks";
import { formatDate, t } from "../../i18n";
import { describeError } from "../../i18n/errors";
import { formatName } from "../../i18n/words";
import { askHistory, useHistory } from "../../store/history";
import type { StoredMatch } from "../../store/record";
import { BothMe } from "../../study/reviews/BothMe";
import { DiceVerified } from "../../study/share/DiceVerified";
import { ShareSheet } from "../../study/share/Share";
import { Notice, Row, Sheet, toast } from "../../ui";
import { complain } from "../../ui/complain";
import { RuntimeProgress } from "../../ui/RuntimeProgress";
import { joinFacts, resumePath, titleOf } from "./facts";
import { NameSwitches } from "./MyNames";

const UNDO_MS = 10_000;

export function MatchMenu({ match, onClose }: { match: StoredMatch; onClose: () => void }) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [sharing, setSharing] = useState(false);
  const { value: claims } = useHistory("history.names", { ids: [match.id], most: 2 });
  const resume = resumePath(match);
  const id = encodeURIComponent(match.id);
  const facts = [
    formatName(match.format),
    ...match.occasion,
    match.started > 0 && formatDate(match.started, { dateStyle: "long" }),
    match.rated ? t("history-rated") : t("history-unrated"),
  ];

  async function closeAfter(task: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    try {
      await task();
      onClose();
    } catch (error) {
      setFailure(describeError(error));
      setBusy(false);
    }
  }

  async function remove(): Promise<void> {
    const { texts, commented } = await askHistory("history.delete", { id: match.id });
    const run = () => askHistory("history.merge", { texts }).catch(complain);
    const told = t("history-deleted") + (commented ? ` ${t("library-comments-kept")}` : "");
    toast(told, { action: { label: t("undo"), run }, duration: UNDO_MS, stacks: true });
  }

  if (sharing) return <ShareSheet shared={{ match }} onClose={onClose} />;
  return (
    <Sheet title={titleOf(match)} onClose={onClose}>
      <p class="muted small">{joinFacts(facts)}</p>
      {match.kind === "online" && <DiceVerified record={match.record} />}
      <div class="history-menu">
        {resume && <Row icon="play" title={t("history-resume")} href={resume} />}
        {match.recorded && !resume && (
          <Row icon="edit" title={t("history-correct")} href={`#/record/${id}`} />
        )}
        <Row icon="replay" title={t("history-replay")} href={`#/replay/${id}`} />
        <Row icon="search" title={t("history-review")} href={`#/review/${id}`} />
        <Row
          icon="link"
          title={t("share-title")}
          note={t("publish-share-note")}
          onClick={() => setSharing(true)}
        />
        <Row
          icon="trash"
          title={t("history-delete")}
          class="history-delete"
          disabled={busy}
          onClick={() => closeAfter(remove)}
        />
      </div>
      {/* Above the switches, since a phone's sheet grows upwards and they must not move. */}
      {claims && claims.length > 1 && <BothMe />}
      <NameSwitches title={t("history-this-is-me")} claims={claims} />
      {busy && <RuntimeProgress />}
      {failure && <Notice tone="error">{failure}</Notice>}
    </Sheet>
  );
}
