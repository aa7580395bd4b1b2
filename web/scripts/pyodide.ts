// Starts Pyodide in Node, installs a wheel with micropip, and runs a Python script whose last
// expression is the exit status. The folders that follow appear as /mnt/0, /mnt/1 and so on.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [stdlib, micropip, wheel, script, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: stdlib });

pyodide.mountNodeFS("/installer", micropip);
for (const [index, folder] of folders.entries()) pyodide.mountNodeFS(`/mnt/${index}`, folder);
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));

try {
  await pyodide.runPythonAsync(`
import sys
sys.dont_write_bytecode = False
sys.path.append("/installer")
import micropip
await micropip.install("emfs:/tmp/${basename(wheel)}")
`);
  const status = pyodide.runPython(script);
  process.exitCode = typeof status === "number" ? status : 0;
} catch (error) {
  // Left uncaught, Node would print the megabyte of minified source around it.
  console.error(String(error));
  process.exitCode = 1;
}
