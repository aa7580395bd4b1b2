import { beforeEach, expect, test, vi } from "vitest";

vi.mock("../src/python/worker.ts?worker&url", () => ({ default: "worker.js" }));

let workers: FakeWorker[];

/** It answers `online.code` with what was typed. */
class FakeWorker {
  job: { id: number; text: string } | null = null;
  ended = false;
  onmessage = (_: object) => {};
  constructor() {
    workers.push(this);
  }
  postMessage(job: { id: number; text: string }) {
    this.job = job;
  }
  terminate() {
    this.ended = true;
  }
  get typed() {
    return this.job && JSON.parse(this.job.text).params.typed;
  }
  async say(data: object) {
    this.onmessage({ data });
    await vi.advanceTimersByTimeAsync(0);
  }
  answer() {
    const reply = { type: "reply", id: this.job?.id, text: JSON.stringify({ result: this.typed }) };
    this.job = null;
    return this.say(reply);
  }
}

async function working(letters: string) {
  const { askInOrder } = await import("../src/python/pool");
  const [answers, stop] = [[] as unknown[], new AbortController()];
  const requests = [...letters].map((typed) => ({ typed }));
  const gather = async () => {
    for await (const [, answer] of askInOrder("online.code", requests, stop.signal)) answers.push(answer);
  };
  const done = gather().catch((error) => error.name);
  await workers[0].say({ type: "ready" });
  return { answers, stop, done };
}

async function hired() {
  await vi.advanceTimersByTimeAsync(600);
  for (const helper of workers.slice(1)) await helper.say({ type: "ready" });
  return workers;
}

beforeEach(() => {
  workers = [];
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("navigator", { hardwareConcurrency: 2 });
});

test("brief work starts no helper", async () => {
  const { answers } = await working("ab");
  await workers[0].answer();
  await workers[0].answer();
  await vi.advanceTimersByTimeAsync(5000);
  expect([answers, workers.length]).toEqual([["a", "b"], 1]);
});

test("helpers that are hired ahead of the work are dismissed if none comes", async () => {
  (await import("../src/python/pool")).hire();
  for (const helper of workers) await helper.say({ type: "ready" });
  await vi.advanceTimersByTimeAsync(30_000);
  expect(workers.map((worker) => worker.ended)).toEqual([true, true]);
});

test("long work goes to helpers, comes back in order and leaves the page's worker free", async () => {
  const { answers } = await working("abcde");
  const [own, first, second] = await hired();
  expect(workers.map((worker) => worker.typed)).toEqual(["a", "b", "c"]);
  for (const worker of [second, own]) await worker.answer();
  expect([answers, own.typed]).toEqual([["a"], null]);
  for (const worker of [second, second, first]) await worker.answer();
  expect(answers).toEqual([..."abcde"]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(workers.map((worker) => worker.ended)).toEqual([false, true, true]);
});

test("a lent worker takes a helper's place, until the loan ends", async () => {
  const { answers } = await working("abcdef");
  const loan = new AbortController();
  (await import("../src/python/pool")).lendOwnWorker(loan.signal);
  const [own, first] = await hired();
  await own.answer();
  expect(workers.map((worker) => worker.typed)).toEqual(["c", "b"]);
  loan.abort();
  await own.answer();
  await vi.advanceTimersByTimeAsync(600);
  await workers[2].say({ type: "ready" });
  expect(workers.map((worker) => worker.typed)).toEqual([null, "b", "d"]);
  for (const worker of [first, first, first, workers[2]]) await worker.answer();
  expect(answers).toEqual([..."abcdef"]);
});

test("the work of helpers that die and cannot start again falls to the page's worker", async () => {
  const { answers } = await working("abc");
  const [own, ...helpers] = await hired();
  for (const helper of helpers) {
    await helper.say({ type: "crashed" });
    await workers.at(-1)?.say({ type: "failed", detail: "switched off" });
  }
  for (const _ of "abc") await own.answer();
  expect(answers).toEqual([..."abc"]);
});

test("stopping withdraws what has not been sent, and starts no helper", async () => {
  const { stop, done } = await working("abc");
  stop.abort();
  await vi.advanceTimersByTimeAsync(5000);
  await workers[0].answer();
  expect([await done, workers[0].typed, workers.length]).toEqual(["AbortError", null, 1]);
});

test.each([
  [{ hardwareConcurrency: 16 }, 8],
  [{ hardwareConcurrency: 8, deviceMemory: 8 }, 7],
  [{ hardwareConcurrency: 8, deviceMemory: 2 }, 2],
  [{ hardwareConcurrency: 8, maxTouchPoints: 5 }, 3],
  [{ hardwareConcurrency: 8, deviceMemory: 1, maxTouchPoints: 5 }, 1],
])("%o starts %i helpers", async (device, count) => {
  vi.stubGlobal("navigator", device);
  await working("abc");
  expect((await hired()).length).toBe(1 + count);
});

test("with under a gigabyte, the page's worker does it all", async () => {
  vi.stubGlobal("navigator", { hardwareConcurrency: 8, deviceMemory: 0.5 });
  const { answers } = await working("abc");
  const [own, ...helpers] = await hired();
  for (const _ of "abc") await own.answer();
  expect([answers, helpers]).toEqual([[..."abc"], []]);
});
