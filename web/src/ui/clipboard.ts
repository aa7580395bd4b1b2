import { defineMessages, translate } from "../i18n";
import { toast } from "./overlays";

export const messages = defineMessages({
  en: { copied: "Copied", refused: "This browser would not copy. Select the text and copy it yourself." },
  tr: { copied: "Kopyalandı", refused: "Tarayıcı kopyalamadı. Metni seçip kendin kopyala." },
  el: {
    copied: "Αντιγράφηκε",
    refused: "Ο περιηγητής δεν αντέγραψε. Επίλεξε το κείμενο και αντίγραψέ το εσύ.",
  },
});

/** Plain http has no `navigator.clipboard`, but a copy event can still be filled. */
function copyByEvent(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** Copy in answer to a tap, and tell the player how it went. */
export async function copyText(text: string): Promise<void> {
  const copied = await (navigator.clipboard?.writeText(text).then(
    () => true,
    () => copyByEvent(text),
  ) ?? copyByEvent(text));
  const t = translate(messages);
  toast(copied ? t.copied : t.refused, { tone: copied ? "info" : "warning" });
}
