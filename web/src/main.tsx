import { render } from "preact";

import { App } from "./app/App";
import { startRouter } from "./app/router";
import { keepOffline } from "./offline/register";
import { startPython } from "./worker/client";

startPython();
keepOffline();
startRouter();
render(<App />, document.getElementById("app") as HTMLElement);
