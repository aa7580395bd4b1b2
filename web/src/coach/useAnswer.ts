import { useEffect, useState } from "preact/hooks";

interface Answer<T> {
  value?: T;
  error?: unknown;
}

/**
 * The answer to a request, asked again when `inputs` change and have then stood for `delay` milliseconds.
 * It is empty meanwhile, and an answer that comes too late is dropped.
 */
export function useAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[], delay = 0): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { inputs: readonly unknown[] }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (value) => wanted && setAnswer({ value, inputs }),
        (error) => wanted && setAnswer({ error, inputs }),
      );
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer?.inputs.every((input, index) => input === inputs[index]) ? answer : {};
}
