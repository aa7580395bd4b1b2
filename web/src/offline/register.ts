/** Keeps the site on this device, and knows when a newer one has arrived. */

import { Observable } from "../app/observable";
import { watchStorage } from "../store/storage";
import { runtime } from "../worker/client";

/** "none" also where there are no service workers, as on plain http. */
export type OfflineState = "none" | "ready" | "update" | "update-blocked";

export const offline = new Observable<OfflineState>("none");

let registration: ServiceWorkerRegistration | undefined;

function report(): void {
  if (registration?.active?.state === "activated") offline.set(registration.waiting ? "update" : "ready");
}

function follow(): void {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.addEventListener("statechange", report);
  }
  report();
}

async function register(): Promise<void> {
  registration = await navigator.serviceWorker.register("./sw.js");
  registration?.addEventListener("updatefound", follow);
  follow();
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration?.update().catch(() => {});
  });
}

/** Firefox asks the player about this, so wait until there is a match worth keeping. */
function persistWithFirstMatch(): void {
  const stop = watchStorage((key) => {
    if (!key?.startsWith("match.")) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** Call once, at the start of the full site. An embedded game leaves nothing on the device. */
export function keepOffline(): void {
  persistWithFirstMatch();
  // After Python, so as not to compete with its download, and to find those files in the HTTP cache.
  const stop = runtime.subscribe(({ phase }) => {
    if (phase === "loading") return;
    stop();
    register().catch(() => {}); // Refused or unsupported: the game works without it.
  });
}

/** Switch to the waiting version and reload, unless another tab still runs this one. */
export function applyUpdate(): void {
  const worker = registration?.waiting;
  if (!worker) {
    location.reload();
    return;
  }
  worker.onstatechange = () => worker.state === "activated" && location.reload();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: agreed }) => agreed || offline.set("update-blocked");
  worker.postMessage("take-over", [port2]);
}
