import { entriesAt } from "../../app/entries";
import { RuntimeProgress } from "../../app/Trouble";
import { translate, useMessages } from "../../i18n";
import { Row } from "../../ui";
import { messages } from "./messages";

export default function Home() {
  const t = useMessages(messages);
  return (
    <main class="stack">
      <h1>Tavla</h1>
      <p>{t.tagline}</p>
      {(["banner", "play", "tile", "footer"] as const).flatMap(entriesAt).map(({ path, icon, text }) => (
        <Row key={path} href={`#${path}`} icon={icon} {...translate(text)} />
      ))}
      <RuntimeProgress />
    </main>
  );
}
