import { Puzzle, type PuzzleAnswer } from "../../coach/Puzzle";
import { emit } from "../host";
import type { Opening } from "./mode";
import { checkPosition } from "./position";

export { positionErrors as errors } from "../../coach/errors.messages";

const tellHost = (answer: PuzzleAnswer) => emit("move", answer);

export async function open({ position, format, fail }: Opening) {
  await checkPosition({ position });
  return (
    <main class="embed-study">
      <Puzzle xgid={position} style={format} onAnswer={tellHost} onError={fail} />
    </main>
  );
}
