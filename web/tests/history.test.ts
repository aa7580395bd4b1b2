import { crc32 } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import record from "../../tests/fixtures/record-v1.json";
import reviewing from "../../tests/fixtures/reviewing-v1.json";

const { python, reviews } = vi.hoisted(() => ({
  python: vi.fn(),
  reviews: [] as { id: string; end(): void }[],
}));

vi.mock("../src/python/client", () => ({ ask: python }));

vi.mock("../src/study/reviews/reviews", () => ({
  Reviewer: {
    of({ id }: { id: string }) {
      const { promise, resolve: end } = Promise.withResolvers<void>();
      reviews.push({ id, end });
      return { start: () => promise, cancel: end, state: { value: {} } };
    },
  },
}));

const keep = (key: string, value: object) => localStorage.setItem(`tavla.${key}`, JSON.stringify(value));
const answer = (writes = {}) => ({ result: null, writes, troubles: [] });

function keepMatch(id: string, fields = {}, summary = {}): void {
  const kept = { ...record, winner: "coral", ...fields };
  keep(`match.${id}`, kept);
  keep(`cache.match.${id}`, { version: 1, of: crc32(JSON.stringify(kept)), ...summary });
}

beforeEach(() => {
  localStorage.clear();
  vi.resetModules();
  python.mockReset().mockResolvedValue(answer());
  reviews.length = 0;
});

test("a summary is shown only beside the record that it is of", async () => {
  keepMatch("1", { imported: true }, { me: "green", pr: [1, 2] });
  const { loadMatch } = await import("../src/store/matches");
  expect(loadMatch("1")).toMatchObject({ me: "green", pr: [1, 2] });
  keep("match.1", { ...record, imported: true, log: "^31" });
  expect([loadMatch("1")?.me, loadMatch("1")?.pr]).toEqual([null, undefined]);
});

test("Python is told only what has changed, and a new worker everything", async () => {
  localStorage.setItem("tavla.a", "1");
  const { catchUp } = await import("../src/store/history");
  const { TavlaError } = await import("../src/lib/errors");
  python.mockResolvedValueOnce(answer({ a: null, b: "2" })).mockResolvedValueOnce(answer());
  python.mockRejectedValueOnce(new TavlaError("not-told", ""));
  for (let request = 0; request < 3; request++) await catchUp();
  const told = python.mock.calls.map(([, { stored }]) => [!!stored.since, { ...stored.changes }]);
  expect(told).toEqual([
    [false, { a: "1" }],
    [true, { a: null, b: "2" }],
    [true, {}],
    [false, { b: "2" }],
  ]);
});

test("a verb is asked again if another tab saves one of its keys first", async () => {
  const { catchUp } = await import("../src/store/history");
  python.mockImplementation(async (_, { stored }) => {
    localStorage.setItem("tavla.a", "theirs");
    return answer({ a: `${stored.changes.a} and ours` });
  });
  await catchUp();
  expect(localStorage.getItem("tavla.a")).toBe("theirs and ours");
});

test("a search finds names in any letter case, levels and games, all words at once", async () => {
  const players = (...names: string[]) => names.map((name) => ({ name, seat: "human" }));
  keepMatch("1", { players: players("Ελένη", "Işık") });
  keepMatch("2", { players: players("Ελένη", "Bo"), version: 2, variant: "fevga" });
  keepMatch("3", { players: [...players(""), { name: "", seat: "computer", level: "master" }] });
  await import("./setup"); // the modules were reset, and the words with them
  const { EVERYTHING, findMatches } = await import("../src/features/history/filter");
  const found = (wanted: object) => findMatches({ ...EVERYTHING, ...wanted }, 9).map(({ id }) => id);
  expect(found({ text: "ΕΛΕΝ" })).toEqual(["2", "1"]);
  expect(found({ text: " isik ελενη" })).toEqual(["1"]);
  expect(found({ text: "master" })).toEqual(["3"]);
  expect(found({ game: "fevga" })).toEqual(["2"]);
  expect(found({ text: "(" })).toEqual([]);
});

test("Review all goes on from its stored list, past what is reviewed, deleted or still in play", async () => {
  keep("local.reviewing", reviewing);
  for (const id of ["first", "last"]) keepMatch(id, {}, { unreviewed: true });
  for (const id of ["reviewed", "in-play"]) keepMatch(id);
  (await import("../src/study/reviews/queue")).reviewAll();
  for (const count of [1, 2]) {
    await vi.waitFor(() => expect(reviews).toHaveLength(count));
    reviews[count - 1].end();
  }
  await vi.waitFor(() => expect(localStorage.getItem("tavla.local.reviewing")).toBeNull());
  expect(reviews.map(({ id }) => id)).toEqual(["first", "last"]);
});

test("Stop ends the review in hand, and starting again at once does not skip it", async () => {
  for (const id of ["1", "2"]) keepMatch(id, {}, { unreviewed: true });
  const { reviewAll, reviewQueue, stopReviewing } = await import("../src/study/reviews/queue");
  reviewAll(["1", "2"]);
  await vi.waitFor(() => expect(reviews).toHaveLength(1));
  stopReviewing();
  reviewAll(["1", "2"]);
  await vi.waitFor(() => expect(reviews.map(({ id }) => id)).toEqual(["1", "1"]));
  expect(reviewQueue.value).toMatchObject({ ids: ["1", "2"], total: 2 });
  stopReviewing();
});
