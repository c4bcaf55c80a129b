// Lists what the given files and folders use and the oldest supported browsers lack.
// allowed.json names the features that the pages work without, each with the reason, for every file or for one.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { inMarkup } from "./markup.js";
import { inScript } from "./scripts.js";
import { inStyles } from "./styles.js";
import { lacking } from "./support.js";

const READERS = { ".css": inStyles, ".js": inScript, ".html": inMarkup, ".py": inMarkup };
const allowed = JSON.parse(readFileSync(new URL("allowed.json", import.meta.url)));
const filesIn = (path) => (statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path]);
const isAllowed = (feature, file) =>
  Object.keys({ ...allowed["*"], ...allowed[basename(file)] }).some((each) => `${feature}.`.startsWith(`${each}.`));
const isScriptTemplate = (file) => /(^|\/)templates\/.*\.js$/.test(file);

function sourceOf(file) {
  const text = readFileSync(file, "utf8");
  return isScriptTemplate(file) ? text.replace(/\{%.*?%\}/g, "") : text;
}

function faultsIn(file) {
  try {
    return READERS[extname(file)](sourceOf(file))
      .filter(({ feature, prefixes, inList }) => lacking(feature, prefixes).length && (inList || !isAllowed(feature, file)))
      .map(({ feature, line }) => `${file}:${line}: ${feature} is not in ${lacking(feature).join(" or ")}`);
  } catch (error) {
    if (error instanceof SyntaxError) return [`${file}: ${error.message}`];
    throw error;
  }
}

const files = process.argv.slice(2).flatMap(filesIn).filter((file) => extname(file) in READERS);
const faults = new Set(files.flatMap(faultsIn));
console.log([...faults, `${faults.size} faults in ${files.length} files.`].join("\n"));
process.exitCode = faults.size || !files.length ? 1 : 0;
