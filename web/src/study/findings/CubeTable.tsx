import { t } from "../../i18n";
import type { CubeRow, Findings, Judgement, Option } from "../../model";
import { formatEquity } from "../../narrator/coach";
import { Checker } from "../../ui";
import { CubeChances, CubeCosts } from "./CubeFigures";
import { Certainty, DepthName } from "./figures";

interface CubeTableProps {
  /** Until they come, the table holds its place. */
  findings: Findings | null;
  judgement?: Judgement;
  /** Whether a review's board is at this decision. */
  shown: boolean;
  onShow(option: Option): void;
}

const ROWS = ["no-double", "double-take", "double-drop"] as const;

export function CubeTable({ findings, judgement, shown, onShow }: CubeTableProps) {
  const cube = findings?.cube;
  const rows: readonly (Partial<CubeRow> & Pick<CubeRow, "text">)[] =
    cube?.rows ?? ROWS.map((text) => ({ text }));
  const choice = judgement?.options[judgement.chosen].text;
  const doubled = choice === "double";
  const answer = doubled && cube ? cube.answer : choice;
  // A double is judged by its best answer, which need not be the one that it got.
  const mark = doubled ? `${t("coach-chosen")}: ${t("coach-choice-double")}` : t("coach-chosen");
  return (
    <>
      {!judgement && cube && (
        <h2>
          {cube.verdict
            ? `${t(`findings-verdict-${cube.verdict}`)}, ${t(`findings-answers-${cube.answer}`)}`
            : t("findings-no-cube")}
        </h2>
      )}
      <table class="findings-cube" aria-busy={!cube}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("findings-depth")}</th>
            <th scope="col">
              {findings && <Checker side={findings.side} />} {t("findings-equity")}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ text, equity, depth, right }) => {
            const name = cube && !cube.verdict ? t("findings-as-it-stands") : t(`findings-outcome-${text}`);
            return (
              <tr key={text} aria-current={!!cube?.verdict && right}>
                <th scope="row">
                  {judgement && right ? (
                    <button type="button" aria-pressed={shown} onClick={() => onShow(judgement.options[0])}>
                      {name}
                    </button>
                  ) : (
                    name
                  )}{" "}
                  {(text === answer || text === `double-${answer}`) && <i>{mark}</i>}
                  <Certainty depth={depth} />
                </th>
                <td>
                  <DepthName depth={depth} />
                </td>
                <td>{equity !== undefined && formatEquity(equity)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {findings && cube && (
        <>
          <CubeCosts cube={cube} played={choice} />
          <CubeChances side={findings.side} cube={cube} />
        </>
      )}
    </>
  );
}
