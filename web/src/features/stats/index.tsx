import { useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { describeError } from "../../i18n/errors";
import { gameOptions } from "../../i18n/words";
import type { ScreenProps } from "../../lib/router";
import { BACKGAMMON, GAMES, type Game, type Statistics } from "../../model";
import { BothMe } from "../../study/reviews/BothMe";
import { ReviewMore } from "../../study/reviews/ReviewMore";
import { Card, Icon, Notice, Row, Screen, Segmented } from "../../ui";
import { RuntimeProgress } from "../../ui/RuntimeProgress";
import { Graph } from "./Graph";
import { Club, Player } from "./Players";
import { Pr } from "./Pr";
import { useStatistics } from "./useStatistics";
import { Weaknesses } from "./Weaknesses";
import "./stats.css";

export default function StatisticsScreen({ args: [part, name], query }: ScreenProps) {
  if (part !== "players") return <Mine />;
  const [game, event] = [GAMES.find((each) => each === query.get("game")) ?? null, query.get("event")];
  return name ? <Player {...{ name, game, event }} /> : <Club {...{ game, event }} />;
}

function Mine() {
  const [chosen, choose] = useState<Game | null>(null);
  const { figures, error } = useStatistics(chosen);
  return (
    <Screen title={t("stats-title")} parent="/history" layout="wide">
      {!!error && <Notice tone="error">{describeError(error)}</Notice>}
      <Segmented
        label={t("stats-game")}
        class="stats-games"
        hideLabel
        value={chosen ?? figures?.game ?? BACKGAMMON}
        options={gameOptions()}
        onChange={choose}
      />
      <div class="stats">
        <Card title={t("stats-rating")}>{figures ? <Rating {...figures} /> : <RuntimeProgress />}</Card>
        <Card title={t("stats-pr")}>
          <BothMe />
          {figures && <Pr {...figures} mine />}
          {figures && <ReviewMore ids={figures.unreviewed} />}
        </Card>
        <Card title={t("stats-work-title")}>{figures && <Weaknesses {...figures} />}</Card>
        <Card title={t("stats-by-level")}>{figures && <WinsByLevel {...figures} />}</Card>
        <Card class="stats-link">
          {figures?.hasPlayers && (
            <Row icon="people" title={t("players-title")} note={t("players-note")} href="#/stats/players">
              <Icon name="forward" />
            </Row>
          )}
          <Row icon="dice" title={t("stats-dice")} note={t("stats-dice-note")} href="#/dice">
            <Icon name="forward" />
          </Row>
        </Card>
      </div>
    </Screen>
  );
}

function Rating({ ratings }: Statistics) {
  const count = ratings.length - 1;
  const [now, before = now] = ratings
    .slice(-2)
    .map(({ value }) => Math.round(value))
    .reverse();
  return (
    <>
      <p class="stats-figure">
        <strong>{now}</strong>
        {count > 0 && (
          <span class={now >= before ? "stats-up" : "stats-down"}>
            {t("stats-last-match", {
              change: formatNumber(now - before, { signDisplay: "exceptZero" }).replace("-", "−"),
            })}
          </span>
        )}
      </p>
      {count > 0 && (
        <Graph
          label={t("stats-rating-graph", { from: ratings[0].value, to: now })}
          points={ratings}
          digits={0}
        />
      )}
      <p class="muted small">
        {t("stats-rated-count", { count })} {t("stats-rating-what")}
      </p>
    </>
  );
}

function WinsByLevel({ ladder }: Statistics) {
  return (
    <ul class="stats-levels">
      {ladder.map(({ level, rating, won, played }) => (
        <li key={level}>
          <span>
            {t(`animal-${level}`)}{" "}
            <span class="muted small">
              {t(`level-${level}`)} · {rating}
            </span>
          </span>
          <span class={played ? undefined : "muted"}>
            {played ? t("stats-won-of", { won, played }) : t("stats-unplayed")}
          </span>
          <span class="stats-bar" style={{ "--share": played && won / played }} />
        </li>
      ))}
    </ul>
  );
}
