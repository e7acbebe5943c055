// Calls the function that each line of standard input names, and prints its result as a line.
import { createInterface } from "node:readline";
import * as ours from "./ours.js";
import * as theirs from "./theirs.js";

const functions = { ...ours, ...theirs };
for await (const line of createInterface(process.stdin)) {
  const [name, argument] = JSON.parse(line);
  console.log(JSON.stringify((await functions[name](argument)) ?? null));
}
process.exit();
