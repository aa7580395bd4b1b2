import { render } from "preact";
import { isEmbedded } from "../embed/protocol";
import { watchFriends } from "../features/online/friends/list";
import { withFirstSeat } from "../features/online/seats";
import { loadWords, untilLoaded, withAllWords } from "../i18n";
import { route, startRouter } from "../lib/router";
import { keepOffline } from "../offline/register";
import { startPython } from "../python/client";
import { keepCaughtUp } from "../store/matches";
import { readText } from "../store/storage";
import { welcomeNewcomer } from "../store/welcome";
import { ignoreDoubleTaps } from "../ui/doubleTap";
import { App, loadScreen } from "./App";

// It is gone if preflight.js has put a message in its place.
const root = document.getElementById("app");

ignoreDoubleTaps();
if (root && isEmbedded()) {
  void import("../embed/frame").then(({ startEmbedded }) => startEmbedded(root));
} else if (root) {
  startPython();
  welcomeNewcomer();
  keepCaughtUp();
  startRouter();
  // It comes beside the words, and not after them. If it fails, the screen asks again and says so.
  loadScreen(route.value.screen).catch(() => {});
  void untilLoaded(loadWords).then(() => {
    keepOffline();
    render(<App />, root);
  });
  withFirstSeat(() =>
    withAllWords(import("../features/online/backgroundSeats")).then((it) => it.startRounds()),
  );
  watchFriends(() => import("../features/online/friends/postOffice").then((it) => it.openPostOffice()));
  if (readText("local.reviewing"))
    void withAllWords(import("../study/reviews/queue")).then((it) => it.reviewAll());
}

// Tells preflight.js that this script was not cut off.
document.documentElement.dataset.whole = "";
