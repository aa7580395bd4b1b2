import { request } from "../../worker/client";

/** Rejects if no game could reach the XGID. It also keeps the cover up until Python is ready. */
export const checkPosition = request<{ position: string }, null>("embed.check");
