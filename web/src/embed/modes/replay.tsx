import { Replay } from "../../coach/Replay";
import { readMatchFile } from "../../screens/history/files";
import type { Opening } from "./mode";

export { fileErrors as errors } from "../../screens/history/errors.messages";

export async function open({ file }: Opening) {
  const { record } = await readMatchFile(file);
  return (
    <main class="embed-study">
      <Replay record={record} />
    </main>
  );
}
