import { render } from "preact";

import { App } from "./app/App";
import { startRouter } from "./app/router";
import { startPython } from "./worker/client";

startPython();
startRouter();
render(<App />, document.getElementById("app") as HTMLElement);
