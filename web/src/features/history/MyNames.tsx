/** "This is me": saying which names in imported matches are the player's. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useAnswer } from "../../lib/lifetime";
import type { NameClaim } from "../../model";
import { askHistory } from "../../store/history";
import { Sheet, Switch } from "../../ui";
import { complain } from "../../ui/complain";
import { RuntimeProgress } from "../../ui/RuntimeProgress";

const NAMES_LISTED = 10;

function NameSwitch({ name, mine }: NameClaim) {
  const [value, setValue] = useState(mine);
  useEffect(() => setValue(mine), [mine]);
  function claim(mine: boolean): void {
    setValue(mine);
    askHistory("history.claim", { name, mine }).catch(complain);
  }
  return <Switch label={name} value={value} onChange={claim} />;
}

export function NameSwitches({ title, claims }: { title: string; claims?: readonly NameClaim[] }) {
  if (!claims?.length) return null;
  return (
    <fieldset class="field my-names">
      <legend class="field-label">{title}</legend>
      {claims.map((claim) => (
        <NameSwitch key={claim.name} {...claim} />
      ))}
    </fieldset>
  );
}

export function MyNamesSheet({ onClose }: { onClose: () => void }) {
  // Asked once, so that no switch moves under a finger.
  const { value } = useAnswer(() => askHistory("history.names", { ids: null, most: NAMES_LISTED }), []);
  return (
    <Sheet title={t("history-this-is-me")} onClose={onClose}>
      <p class="muted">{t("history-this-is-me-what")}</p>
      <RuntimeProgress />
      {value?.length === 0 ? (
        <p>{t("history-no-names")}</p>
      ) : (
        <NameSwitches title={t("history-which-is-you")} claims={value} />
      )}
    </Sheet>
  );
}
