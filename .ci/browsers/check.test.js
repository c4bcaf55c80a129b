// A check that finds nothing must be known to find something.
import { deepEqual } from "node:assert/strict";
import { inMarkup } from "./markup.js";
import { inScript } from "./scripts.js";
import { inStyles } from "./styles.js";
import { lacking } from "./support.js";

const CASES = [
  [inStyles, "a { --ink: light-dark(red, blue) }", "css.types.color.light-dark"],
  [inStyles, "a:has(b) { top: 0 }", "css.selectors.has"],
  [inStyles, "a { b { top: 0 } }", "css.selectors.nesting"],
  [inStyles, "a { top: 1dvh }", "css.types.length.viewport_percentage_units_dynamic"],
  [inStyles, "@media (width > 1px) { a { top: 0 } }", "css.at-rules.media.range_syntax"],
  [inStyles, "a { user-select: none }", "css.properties.user-select"],
  [inStyles, "a { -webkit-user-select: none; user-select: none }"],
  [inStyles, "@supports (top: 1dvh) { a { top: 1dvh } }"],
  [inScript, "rows.at(-1)", "javascript.builtins.Array.at"],
  [inScript, "structuredClone(rows)", "api.structuredClone"],
  [inScript, "AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"],
  [inScript, "page.querySelector(':popover-open')", "css.selectors.popover-open"],
  [inScript, "rows.filter(Boolean).pop()"],
  [inMarkup, "<dialog>", "html.elements.dialog"],
  [inMarkup, '<div id="a"{% if a > b %} inert{% endif %}>', "html.global_attributes.inert"],
  [inMarkup, '<div class="inert">'],
];

for (const [read, text, ...expected] of CASES) {
  const found = read(text).filter(({ feature, prefixes }) => lacking(feature, prefixes).length);
  deepEqual(found.map(({ feature }) => feature), expected);
}
