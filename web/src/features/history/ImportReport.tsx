/** An import under way, and the one report on it. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { isAbort } from "../../lib/errors";
import { useWork } from "../../lib/lifetime";
import { useHistory } from "../../store/history";
import { analysisPath } from "../../study/address";
import { BothMe } from "../../study/reviews/BothMe";
import { Button, Notice, Progress, Sheet } from "../../ui";
import { RuntimeProgress } from "../../ui/RuntimeProgress";
import { failure, type Outcome, takeIn } from "./importer";
import { NameSwitches } from "./MyNames";
import { Rereading } from "./Rereading";
import { findSources, type Picked, type Source } from "./sources";

const NOTES_SHOWN = 8;
/** With more files than this, only those with something amiss are named. */
const FEW = 5;
const NAMES_OFFERED = 3;

interface Report {
  outcomes: Outcome[];
  total: number;
  passedOver: number;
}

interface Props {
  picked: readonly Picked[];
  onEnd: () => void;
  onClose: () => void;
}

export function ImportReport({ picked, onEnd, onClose }: Props) {
  const [[done, total], setProgress] = useState([0, 0]);
  const [report, setReport] = useState<Report | null>(null);
  const [stop] = useState(() => new AbortController());

  async function run(closed: AbortSignal): Promise<void> {
    closed.addEventListener("abort", () => stop.abort());
    const outcomes: Outcome[] = [];
    let found = { sources: [] as Source[], passedOver: 0 };
    try {
      found = await findSources(picked);
      for (const source of found.sources) {
        stop.signal.throwIfAborted();
        setProgress([outcomes.length, found.sources.length]);
        const outcome = await takeIn(source, stop.signal);
        outcomes.push(outcome);
        if (outcome.kind === "failed" && outcome.noRoom) break;
      }
    } catch (error) {
      if (!isAbort(error)) outcomes.push(failure("", error));
    }
    if (closed.aborted) return;
    setReport({ outcomes, total: found.sources.length, passedOver: found.passedOver });
    onEnd();
  }
  useWork(run);

  if (!report) {
    return (
      <Sheet
        title={t("history-import")}
        onClose={() => stop.abort()}
        actions={<Button onClick={() => stop.abort()}>{t("history-stop")}</Button>}
      >
        <RuntimeProgress />
        <Progress
          label={total > 1 ? t("history-reading-of", { number: done + 1, total }) : t("history-reading")}
          value={total > 1 ? done / total : undefined}
        />
      </Sheet>
    );
  }

  const { outcomes } = report;
  const doubtful = outcomes.filter((each) => each.kind === "match").filter((each) => each.doubtful);
  const [first] = outcomes;
  const only = report.total === 1 && first?.kind === "match" && first;
  const many = outcomes.length > FEW;
  const summed = many || outcomes.length === 0 || outcomes.length < report.total || report.passedOver > 0;
  const actions = (
    <>
      <Button onClick={onClose}>{t("history-done")}</Button>
      {only && (
        <Button
          kind="primary"
          href={only.position ? `#${analysisPath(only.position)}` : `#/review/${encodeURIComponent(only.id)}`}
        >
          {only.position ? t("history-analyse") : t("history-review")}
        </Button>
      )}
    </>
  );
  const isRestore = report.total === 1 && first?.kind === "backup";
  return (
    <Sheet title={t(isRestore ? "history-restore" : "history-import")} onClose={onClose} actions={actions}>
      {summed && <Totals {...report} />}
      {!many && outcomes.map((outcome, index) => <Account key={index} outcome={outcome} rereadable />)}
      {many && doubtful.length > 0 && (
        <Notice tone="warning">
          <Rereading outcomes={doubtful} />
        </Notice>
      )}
      {many && outcomes.some((each) => each.kind === "match" && each.leftOut === "analysis") && (
        <Notice tone="warning">{t("library-file-no-room-for-analysis")}</Notice>
      )}
      {isRestore ? <BothMe /> : <LikelyNames outcomes={outcomes} />}
      {many && outcomes.filter(isNotable).map((outcome, index) => <Account key={index} outcome={outcome} />)}
    </Sheet>
  );
}

/** Those that came up most. One of them may be the player's. */
function LikelyNames({ outcomes }: Pick<Report, "outcomes">) {
  const ids = outcomes.flatMap((each) => (each.kind === "match" ? each.id : []));
  const { value } = useHistory("history.names", { ids, most: NAMES_OFFERED });
  return <NameSwitches title={t("history-which-is-you")} claims={value} />;
}

const isNotable = (outcome: Outcome) =>
  outcome.kind !== "match" || outcome.notes.length > 0 || outcome.leftOut === "all";

function Totals({ outcomes, total, passedOver }: Report) {
  const matches = outcomes.filter((outcome) => outcome.kind === "match");
  const counts = {
    added: matches.filter(({ news }) => news === "added").length,
    updated: matches.filter(({ news }) => news === "updated").length,
    known: matches.filter(({ news }) => news === "known").length,
    failed: outcomes.filter(({ kind }) => kind === "failed").length,
    untried: total - outcomes.length,
    "passed-over": passedOver,
  };
  const lines = Object.entries(counts).filter(([name, count]) => count > 0 || name === "added");
  return (
    <Notice tone={counts.failed || counts.untried > 0 || !total ? "warning" : "good"}>
      <dl class="report-totals">
        {lines.map(([name, count]) => (
          <div key={name}>
            <dt>{t(`history-total-${name as keyof typeof counts}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </Notice>
  );
}

function Account({ outcome, rereadable }: { outcome: Outcome; rereadable?: boolean }) {
  const name = outcome.name && <strong class="report-name">{outcome.name}</strong>;
  if (outcome.kind === "failed") {
    return (
      <Notice tone="error">
        {name}
        {outcome.reason}
      </Notice>
    );
  }
  if (outcome.kind === "backup") {
    return (
      <Notice tone={outcome.setAside ? "warning" : "good"}>
        {name}
        {t("history-restored", { added: outcome.added, known: outcome.known })}{" "}
        {outcome.updated > 0 && `${t("history-brought-forward", { count: outcome.updated })} `}
        {outcome.positions > 0 && `${t("library-restored-positions", { count: outcome.positions })} `}
        {outcome.comments > 0 && `${t("library-restored-comments", { count: outcome.comments })} `}
        {outcome.rivals > 0 && `${t("library-restored-rivals", { count: outcome.rivals })} `}
        {outcome.setAside > 0 && t("history-set-aside", { count: outcome.setAside })}
      </Notice>
    );
  }
  const { notes, news, position, comments, leftOut } = outcome;
  return (
    <Notice tone={isNotable(outcome) || leftOut ? "warning" : "good"}>
      {name}
      {t(`history-news-${news}`)}
      {leftOut !== "all" && position && ` ${t("library-file-position")}`}
      {leftOut !== "all" && comments > 0 && ` ${t("library-file-comments", { count: comments })}`}
      {leftOut &&
        ` ${leftOut === "all" ? t("library-file-no-room") : t("library-file-no-room-for-analysis")}`}
      {rereadable && outcome.doubtful && <Rereading outcomes={[outcome]} />}
      {notes.length > 0 && (
        <ul class="report-notes">
          {notes.slice(0, NOTES_SHOWN).map(({ code, game, move }, index) => (
            <li key={index}>
              {t("history-at", { game, move })}: {t(`history-note-${code}`)}
            </li>
          ))}
          {notes.length > NOTES_SHOWN && (
            <li>{t("history-more-notes", { count: notes.length - NOTES_SHOWN })}</li>
          )}
        </ul>
      )}
    </Notice>
  );
}
