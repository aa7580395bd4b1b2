import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../i18n";
import { Icon } from "../ui";
import { request } from "../worker/client";
import { proofMessages } from "./messages";
import "./proof.css";

const verify = request<{ record: string }, boolean>("online.verify", { background: true });

/** The mark on an online match. It is never stored: the dice are checked again each time it is shown. */
export function DiceVerified({ record }: { record: string }) {
  const t = useMessages(proofMessages);
  const [checked, setChecked] = useState<{ record: string; holds: boolean } | null>(null);
  useEffect(() => {
    if (!JSON.parse(record).online) return;
    verify({ record })
      .catch(() => false)
      .then((holds) => setChecked({ record, holds }));
  }, [record]);
  if (checked?.record !== record) return null;
  return (
    <span class="dice-proof" data-holds={checked.holds} title={checked.holds ? t.why : undefined}>
      <Icon name={checked.holds ? "shield" : "warning"} />
      {checked.holds ? t.verified : t.failed}
    </span>
  );
}
