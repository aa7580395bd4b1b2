import { useEffect, useState } from "preact/hooks";
import { formatNumber, useMessages } from "../../i18n";
import { ratedResults, ratingsAfter } from "../../store/rating";
import { messages } from "./messages";

/** The rating, and what the latest rated match did to it. */
export function RatingChange() {
  const t = useMessages(messages);
  const [[before, after], setRatings] = useState<number[]>([]);
  useEffect(() => {
    ratingsAfter({ results: ratedResults() }).then(
      ({ ratings }) => setRatings(ratings.slice(-2).map(Math.round)),
      console.error,
    );
  }, []);
  const change = formatNumber(after - before, { signDisplay: "always" });
  // The line keeps its height while it waits, so that the buttons do not move under a finger.
  return <p class="outcome-note">{after === undefined ? "\u00a0" : `${t.rating} ${after} (${change})`}</p>;
}
