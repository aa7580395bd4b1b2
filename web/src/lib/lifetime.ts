/** Work ends with its screen: each takes a signal, which is aborted when the screen goes. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

/** What `make` gives, with a signal that is aborted when `inputs` change or the component goes. */
export function useOwned<T>(make: (signal: AbortSignal) => T, inputs: readonly unknown[] = []): T {
  const life = useMemo(() => new AbortController(), inputs);
  useLayoutEffect(() => () => life.abort(), [life]);
  return useMemo(() => make(life.signal), [life]);
}

/** An effect that is ended through its signal. */
export function useWork(work: (signal: AbortSignal) => unknown, inputs: readonly unknown[] = []): void {
  useEffect(() => {
    const life = new AbortController();
    work(life.signal);
    return () => life.abort();
  }, inputs);
}

export function onAbort(signal: AbortSignal, stop: () => void): void {
  signal.addEventListener("abort", stop, { once: true });
}

/** Run `task` in `ms`, unless `signal` is aborted first. */
export function later(ms: number, signal: AbortSignal, task: () => unknown): void {
  const timer = setTimeout(task, ms);
  onAbort(signal, () => clearTimeout(timer));
}

interface Answer<T> {
  value?: T;
  error?: unknown;
}

/**
 * The answer to a request, asked again when `inputs` change and have then stood for `delay` milliseconds.
 * It is empty meanwhile, and an answer that comes too late is dropped.
 */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
  delay = 0,
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { inputs: readonly unknown[] }>();
  useWork((signal) => {
    const keep = (outcome: Answer<T>) => signal.aborted || setAnswer({ ...outcome, inputs });
    const keepValue = (value: T) => keep({ value });
    const begin = () => ask(signal).then(keepValue, (error) => keep({ error }));
    if (delay) later(delay, signal, begin);
    else void begin();
  }, inputs);
  return answer?.inputs.every((input, index) => input === inputs[index]) ? answer : {};
}
