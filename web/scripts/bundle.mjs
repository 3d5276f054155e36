// This script runs esbuild with the options on standard input, and prints what went in and came
// out.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

const options = await json(process.stdin);
const result = await build({
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["safari16.5", "chrome112", "firefox115"],
  logLevel: "warning",
  ...options,
}).catch(() => process.exit(1));
console.log(JSON.stringify(result.metafile));
