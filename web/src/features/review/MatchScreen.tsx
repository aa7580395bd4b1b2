/** A stored match, in the view that its address and the player's choice call for. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useWork } from "../../lib/lifetime";
import type { ScreenProps } from "../../lib/router";
import { SIDES } from "../../model";
import { lendOwnWorker } from "../../python/pool";
import { allMatches, loadMatch, watchMatches } from "../../store/matches";
import type { StoredMatch } from "../../store/record";
import { useSettings } from "../../store/settings";
import { useMatchFrames } from "../../study/replay/Replay";
import { Reviewer } from "../../study/reviews/reviews";
import { Awaiting } from "../../study/Study";
import { Empty, Screen } from "../../ui";
import { useComments } from "./Comments";
import { Guided } from "./guide/Guided";
import { Match, type MatchProps } from "./Match";
import "./review.css";

export function MatchScreen({ args: [id = ""], query, isReview }: ScreenProps & { isReview?: boolean }) {
  const match = useMatch(id);
  if (match) return <Views key={match.record} {...{ match, query, isReview }} />;
  return (
    <Screen title={t("review-replay")} parent="/history">
      <Empty icon="search" text={t("review-missing")} />
    </Screen>
  );
}

/** It follows a longer or corrected copy from another tab, but not each move of a match that is being played there. */
function useMatch(id: string): StoredMatch | null {
  const [version, setVersion] = useState({});
  useEffect(
    () =>
      watchMatches((changed, elsewhere) => {
        const match = elsewhere && changed === id && loadMatch(id);
        if (match && (match.finished || match.kind === "imported")) setVersion({});
      }),
    [id],
  );
  return useMemo(() => loadMatch(id), [id, version]);
}

/** Whether the player has brought in matches of their own from another program. */
function importsMatches(): boolean {
  for (const { kind, me } of allMatches()) if (kind === "imported" && me) return true;
  return false;
}

function Views({
  match,
  query,
  isReview,
}: {
  match: StoredMatch;
  query: URLSearchParams;
  isReview?: boolean;
}) {
  const reviewer = useMemo(() => Reviewer.of(match), [match]);
  useWork(lendOwnWorker);
  const chosen = useSettings().review;
  const imports = useMemo(() => !chosen && importsMatches(), []);
  // A link from a friend is imported too, but its address names a moment.
  const isImport = match.kind === "imported" && !query.has("moment");
  const isExpert = chosen ? chosen === "expert" : imports || isImport;
  const side = SIDES.find((each) => each === query.get("side")) ?? null;
  const game = Math.floor(Number(query.get("game"))) || null;
  // A `step` is any move of the match, which only the expert's view can show.
  if (isReview && !isExpert && !query.has("step"))
    return <Guided {...{ match, reviewer, side, game, query }} />;
  return (
    <Loading
      {...{ match, reviewer, side, game }}
      step={Number(query.get("step") ?? query.get("moment"))}
      question={query.get("question")}
      grading={isReview ? "now" : isExpert ? "offered" : "elsewhere"}
    />
  );
}

function Loading({ game, ...props }: Omit<MatchProps, "matchFrames"> & { game: number | null }) {
  const { value: matchFrames, error } = useMatchFrames(
    props.match.record,
    (glances) => Math.floor(props.step) || glances.findIndex((each) => each.game === game),
  );
  const comments = useComments(props.match.id);
  if (matchFrames) return <Match {...{ matchFrames, comments }} {...props} />;
  const title = props.grading === "now" ? t("review-review") : t("review-replay");
  return (
    <Screen title={title} parent="/history" layout="fill">
      <Awaiting game={props.match.format.game} error={error} />
    </Screen>
  );
}
