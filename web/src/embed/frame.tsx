/** The page as one embedded game. It keeps nothing on the device, and loads Python only when asked to play. */

import { type ComponentChildren, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Shell } from "../app/App";
import { TavlaError } from "../app/errors";
import { messages as appMessages } from "../app/messages";
import { translate } from "../i18n";
import { describeError } from "../i18n/errors";
import { settings } from "../store/settings";
import { keepInMemory } from "../store/storage";
import { Empty } from "../ui";
import { runtime, startPython } from "../worker/client";
import { Cover } from "./Cover";
import { emit, loadMatchFile } from "./host";
import { errors } from "./messages";
import { type EmbedOptions, readLanguage, readOptions } from "./options";
import "./embed.css";

/** Each mode's code is fetched with Python. `open` rejects if the position or the file will not do. */
const MODES = {
  computer: () => import("./modes/match"),
  hotseat: () => import("./modes/match"),
  puzzle: () => import("./modes/match"),
  replay: () => import("./modes/match"),
};

/** Tell the host of a problem, and return what the visitor is shown in place of the game. */
function complain(error: unknown): ComponentChildren {
  const message = describeError(error, errors);
  emit("error", { code: error instanceof TavlaError ? error.code : "internal", message });
  return (
    <div class="embed-problem" role="alert">
      <Empty icon="warning" text={message} />
    </div>
  );
}

function Game({ options, file }: { options: EmbedOptions; file: Promise<ArrayBuffer> | null }) {
  const [started, setStarted] = useState(false);
  const [shown, show] = useState<ComponentChildren>(null);
  const fail = (error: unknown) => show(complain(error));
  useEffect(() => {
    emit("ready", null);
    file?.catch(fail);
  }, []);

  async function open(): Promise<ComponentChildren> {
    startPython();
    const mode = await MODES[options.mode]().catch(() => {
      throw new TavlaError("cannot-start", translate(appMessages).runtime.download);
    });
    await file;
    return mode.open(options);
  }

  function start(): void {
    if (!started) open().then(show, fail);
    setStarted(true);
  }

  return shown ?? <Cover options={options} started={started} onStart={start} />;
}

function content(): ComponentChildren {
  try {
    settings.update({ language: readLanguage() });
    const options = readOptions();
    settings.update({ theme: options.theme });
    return <Game options={options} file={options.mode === "replay" ? loadMatchFile(options.src) : null} />;
  } catch (error) {
    return complain(error);
  }
}

export function startEmbedded(root: HTMLElement): void {
  keepInMemory();
  runtime.subscribe((state) => {
    if (state.phase !== "failed") return;
    emit("error", { code: "cannot-start", message: translate(appMessages).runtime[state.problem] });
  });
  root.classList.add("embedded");
  render(<Shell>{content()}</Shell>, root);
}
