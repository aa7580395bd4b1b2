import { LENGTHS } from "../../game/start";
import { useMessages } from "../../i18n";
import { words } from "../../i18n/words";
import { type Format, STYLES, type Style } from "../../store/matches";
import { Segmented, Switch } from "../../ui";
import { messages } from "./messages";

/** The choice of format, length and cube. Pass what it gives through `formatOf` before use. */
export function FormatFields({ value, onChange }: { value: Format; onChange: (format: Format) => void }) {
  const t = useMessages(messages);
  const { formats } = useMessages(words);
  const { style, length, cube } = value;
  const change = (changes: Partial<Format>) => onChange({ style, length, cube, ...changes });
  const fit = (to: Style) => (to === "single" ? length : Math.min(length, Math.max(...LENGTHS[to])));
  return (
    <>
      <Segmented
        label={t.format}
        note={t.formats[style]}
        value={style}
        options={STYLES.map((value) => ({ value, label: formats[value] }))}
        onChange={(style) => change({ style, length: fit(style) })}
      />
      {style !== "single" && (
        <Segmented
          label={t.length}
          value={length}
          options={LENGTHS[style].map((value) => ({ value, label: value }))}
          onChange={(length) => change({ length })}
        />
      )}
      {style === "match" && length > 1 && (
        <Switch label={t.cube} value={cube} onChange={(cube) => change({ cube })} />
      )}
    </>
  );
}
