// embed.js. The game is wherever this script is.
import { defineElement } from "./element";

// Loaded as a module, a script is not told which it is.
const script = document.currentScript ?? document.querySelector('script[type="module"][src$="embed.js"]');
defineElement(new URL(".", (script as HTMLScriptElement).src));
