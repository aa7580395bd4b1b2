/**
 * Long work, shared among helpers: more workers, which start once it has lasted a moment and end when it is done.
 * Until one is ready, or if none can start, the page's own worker does it between other requests.
 */

import { onAbort } from "../lib/lifetime";
import type { Verbs } from "../model";
import { type Channel, openChannel } from "./channel";
import { ask } from "./client";

/** Each costs 60 to 80 MB, so there is at most one for each gigabyte. Only Chromium says how many there are. */
const MOST_HELPERS = Math.min(Math.floor((navigator as { deviceMemory?: number }).deviceMemory ?? 8), 8);
/** A phone or a tablet ends a page that takes much memory, and WebKit reports 4 or 8 cores whatever it has. */
const MOST_BY_TOUCH = navigator.maxTouchPoints ? 3 : Infinity;
/** Work that is over by then would not repay their start. */
const HIRE_AFTER_MS = 600;
const DISMISS_AFTER_MS = 30_000;

const cores = navigator.hardwareConcurrency || 2;
/** A core is left for the page where there are some to spare. */
const SIZE = Math.min(cores > 2 ? cores - 1 : cores, MOST_HELPERS, MOST_BY_TOUCH);

type Ask = Channel["ask"];
/** It never rejects: it settles its caller's promise. */
type Job = (ask: Ask) => Promise<void>;

const waiting: Job[] = [];
const helpers = new Set<Channel>();
/** What each worker is doing, under its `ask`. */
const busy = new Map<Ask, Job>();
let hired = 0;
let loans = 0;
let timer: { hiring: boolean; id: ReturnType<typeof setTimeout> } | null = null;

/** Until `signal` is aborted, the player only waits for this work. So the page's own worker does a share of it. */
export function lendOwnWorker(signal: AbortSignal): void {
  loans++;
  onAbort(signal, () => {
    loans--;
    plan();
  });
  dispatch();
}

const wanted = () => (loans ? Math.min(SIZE, cores - 1) : SIZE);

/** Start the helpers now. Only work that is known to be long need call this. */
export function hire(): void {
  clearTimeout(timer?.id);
  timer = null;
  for (; hired < wanted(); hired++) {
    const helper = openChannel();
    helpers.add(helper);
    helper.runtime.subscribe(({ phase }) => {
      if (phase === "failed") lose(helper);
      dispatch();
    });
    helper.start();
  }
}

function lose(helper: Channel): void {
  const job = busy.get(helper.ask);
  if (job) waiting.unshift(job);
  busy.delete(helper.ask);
  helpers.delete(helper);
}

function dismiss(): void {
  for (const helper of helpers) helper.close();
  helpers.clear();
  hired = 0;
}

function dispatch(): void {
  const ready = [...helpers].filter(({ runtime }) => runtime.value.phase === "ready").map(({ ask }) => ask);
  const isOwnNeeded = !ready.length || (loans > 0 && ready.length < cores);
  for (const worker of isOwnNeeded ? [...ready, ask] : ready) {
    const job = !busy.has(worker) && waiting.shift();
    if (!job) continue;
    busy.set(worker, job);
    void job(worker).then(() => {
      busy.delete(worker);
      dispatch();
    });
  }
  plan();
}

/** Hire if work keeps queueing, and dismiss if there has long been none. */
function plan(): void {
  const hiring = hired < wanted() && waiting.length > 0;
  const dismissing = hired > 0 && !busy.size;
  if (timer && (timer.hiring ? hiring : dismissing)) return;
  clearTimeout(timer?.id);
  timer = null;
  if (hiring) timer = { hiring, id: setTimeout(hire, HIRE_AFTER_MS) };
  if (dismissing) timer = { hiring, id: setTimeout(dismiss, DISMISS_AFTER_MS) };
}

/** As `ask`, of whichever worker is free first. */
export function askPool<Name extends keyof Verbs>(
  name: Name,
  params: Verbs[Name][0],
  signal: AbortSignal,
): Promise<Verbs[Name][1]> {
  let withdraw = () => {};
  const answer = new Promise<Verbs[Name][1]>((resolve, reject) => {
    signal.throwIfAborted();
    // It is given no signal, so that its worker counts as busy until it really is free.
    const job: Job = (ask) => ask(name, params, { background: true }).then(resolve, reject);
    withdraw = () => {
      if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
      reject(signal.reason);
      plan();
    };
    signal.addEventListener("abort", withdraw);
    waiting.push(job);
    dispatch();
  });
  return answer.finally(() => signal.removeEventListener("abort", withdraw));
}

/**
 * Each request with its answer, in their order whoever answers first, so that nothing depends on how many
 * workers there are. Requests are drawn only a little ahead of the answers.
 */
export async function* askInOrder<Name extends keyof Verbs, Params extends Verbs[Name][0]>(
  name: Name,
  requests: Iterable<Params>,
  signal: AbortSignal,
): AsyncGenerator<readonly [Params, Verbs[Name][1]]> {
  const asked: Promise<readonly [Params, Verbs[Name][1]]>[] = [];
  for (const params of requests) {
    const answer = askPool(name, params, signal).then((result) => [params, result] as const);
    answer.catch(() => {}); // Only the first failure is reported.
    if (asked.push(answer) > 3 * SIZE) yield* asked.splice(0, 1);
  }
  yield* asked;
}
