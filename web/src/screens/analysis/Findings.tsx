/** What the engine makes of the position: the ranked plays, or the cube decision. */

import { useState } from "preact/hooks";
import type { Side } from "../../board/types";
import { ChancesLine, Options } from "../../coach/Options";
import type { Chances, Option, Position, Question, Standing } from "../../coach/types";
import { useAnswer } from "../../coach/useAnswer";
import { formatEquity, narratorOf } from "../../coach/wording";
import { useMessages } from "../../i18n";
import { describeError } from "../../i18n/errors";
import { words } from "../../i18n/words";
import { Button, Card, Checker, Notice, Progress } from "../../ui";
import { request } from "../../worker/client";
import { messages } from "./messages";

interface Analysed {
  /** Who decides. */
  side: Side;
  question: Question | null;
  options: readonly Option[];
  /** Given before the roll. */
  chances?: Chances;
  cube: {
    verdict: "double" | "no-double" | "too-good";
    take: boolean;
    /** The doubler's: with no double, doubled and taken, doubled and dropped. */
    equities: readonly [number, number, number];
  } | null;
}

const analyse = request<Position, Analysed>("analysis.analyse", { background: true });

/** Several quick edits need only one analysis. */
const SETTLE_MS = 150;
const FIRST_FEW = 5;

export function useFindings(position: Position | null) {
  const [picked, onShow] = useState<Option | null>(null);
  const { value: analysed, error } = useAnswer(
    async () => position && analyse(position),
    [position?.xgid, position?.style],
    SETTLE_MS,
  );
  const shown = analysed?.options.find((option) => option === picked) ?? analysed?.options[0];
  return { analysed, error, shown, onShow };
}

type FindingsProps = ReturnType<typeof useFindings> & { standing: Standing; onRoll: Side };

export function Findings({ analysed, error, shown, onShow, standing, onRoll }: FindingsProps) {
  const t = useMessages(messages);
  const { sides } = useMessages(words);
  const [all, showAll] = useState(false);
  if (error) return <Notice tone="error">{describeError(error)}</Notice>;
  if (!analysed) return <Progress label={t.thinking} />;
  const { side, question, options, chances, cube } = analysed;
  if (question === "play") {
    if (!options.length) return <Notice>{t.noPlay}</Notice>;
    const narrator = narratorOf(side, standing.format);
    return (
      <div class="findings stack">
        <Options
          {...{ side, narrator, shown, onShow }}
          options={all ? options : options.slice(0, FIRST_FEW)}
        />
        {!all && options.length > FIRST_FEW && (
          <Button kind="quiet" icon="down" onClick={() => showAll(true)}>
            {t.more}
          </Button>
        )}
      </div>
    );
  }
  const right = cube && (cube.verdict !== "double" && question === "double" ? 0 : cube.take ? 1 : 2);
  return (
    <Card class="findings">
      <h2>{cube ? `${t.verdicts[cube.verdict]}, ${cube.take ? t.take : t.drop}` : t.noCube}</h2>
      {chances && (
        <p class="findings-chances">
          <Checker side={side} />
          <span class="sr-only">{sides[side]}:</span> <ChancesLine chances={chances} />
        </p>
      )}
      {cube && (
        <table class="findings-cube">
          <caption>{t.equityOf(sides[onRoll])}</caption>
          <tbody>
            {cube.equities.map((equity, row) => (
              <tr key={t.outcomes[row]} aria-current={row === right}>
                <th scope="row">{t.outcomes[row]}</th>
                <td>{formatEquity(equity)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">{t.chooseDice}</p>
    </Card>
  );
}
