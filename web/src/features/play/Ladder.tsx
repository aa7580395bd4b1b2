/** The six levels as rungs, each with the player's record against it in one game. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { type Format, type Game, LEVELS, type Level, type LevelRecord, ROUNDS, TRAITS } from "../../model";
import { useHistory } from "../../store/history";
import { Button, Segmented } from "../../ui";
import { Emblem } from "../../ui/Emblem";
import { focusInPlace } from "../../ui/focus";

function useRungs(game: Game): (level: Level) => LevelRecord | undefined {
  const { value } = useHistory("stats.ladder", { game });
  return (level) => value?.find((rung) => rung.level === level);
}

interface RungProps {
  level: Level;
  onChoose: (level: Level) => void;
}

export function Ladder({ format: { game, style, cube }, level, onChoose }: RungProps & { format: Format }) {
  const rungOf = useRungs(game);
  const next = rungOf(level)?.next;
  const { blots, pins } = TRAITS[ROUNDS[game][0]];
  const habits = t(`new-level-${level}`, {
    blow: pins ? "pins" : blots ? "hits" : "none",
    cube: style === "match" && cube ? "yes" : "no",
  });
  const rung = (value: Level) => {
    const { won = 0, played = 0 } = rungOf(value) ?? {};
    const label = (
      <>
        <Emblem level={value} />
        {t(`animal-${value}`)}
        <small data-due={value === next ? "" : undefined}>
          {value === next
            ? t("new-due")
            : played
              ? t("new-record", { won, lost: played - won })
              : t(`level-${value}`)}
        </small>
      </>
    );
    return { value, label };
  };
  return (
    <Segmented
      class="new-levels"
      label={t("new-level")}
      note={`${t(`level-${level}`)}. ${habits} ${t("new-fair-dice")}`}
      columns={3}
      value={level}
      options={LEVELS.map(rung)}
      onChange={onChoose}
    />
  );
}

/** The next step after a match that was won: the next level when it is due, and otherwise a rematch. */
export function NextRung({
  game,
  level,
  onChoose,
  onRematch,
}: RungProps & { game: Game; onRematch: () => void }) {
  const { value: rungs, error } = useHistory("stats.ladder", { game });
  const next = rungs?.find((rung) => rung.level === level)?.next;
  // It is hidden until then, so that it does not change its meaning under a finger.
  const isKnown = !!(rungs || error);
  const step = useRef<HTMLButtonElement>(null);
  useEffect(() => void (isKnown && document.hasFocus() && focusInPlace(step.current)), [isKnown]);
  return (
    <>
      <Button
        ref={step}
        kind="primary"
        data-pending={isKnown ? undefined : ""}
        onClick={() => (next ? onChoose(next) : onRematch())}
      >
        {next ? t("result-take-on", { level: next }) : t("table-button-rematch")}
      </Button>
      {next && <Button onClick={onRematch}>{t("table-button-rematch")}</Button>}
    </>
  );
}
