import { render } from "preact";

import { App } from "./app/App";
import { startRouter } from "./app/router";
import { isEmbedded } from "./embed/protocol";
import { keepOffline } from "./offline/register";
import { ignoreDoubleTaps } from "./ui/doubleTap";
import { startPython } from "./worker/client";

const root = document.getElementById("app") as HTMLElement;

ignoreDoubleTaps();
if (isEmbedded()) {
  void import("./embed/frame").then(({ startEmbedded }) => startEmbedded(root));
} else {
  startPython();
  keepOffline();
  startRouter();
  render(<App />, root);
}
