// The features that a script uses. Types are unknown, so a member of anything but a global is looked up
// in the common types, and counts only if all that have its name are lacking.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { inStyles } from "./styles.js";
import { data, lacking } from "./support.js";

// Later syntax, such as a class's static block, is a syntax error in iOS 15.
const EDITION = 2021;
const GLOBAL = /^([A-Z]\w*|window|document|navigator|location|history|performance|crypto)$/;
const COMMON = /\.(Array|String|Set|Map|Promise|Response|FormData|URLSearchParams|(Submit|Keyboard)?Event|Node|Document|(HTML(Form|Input|Button|Select|Details)?)?Element)\.\w+$/;
const SELECTING = /^(querySelector(All)?|closest|matches|find|all|on)$/;

const owners = new Map();
for (const [path, group] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const [owner, members] of Object.entries(group)) {
    for (const member of Object.keys(members)) owners.set(member, [...(owners.get(member) ?? []), `${path}.${owner}.${member}`]);
  }
}

function member(object, name) {
  const owner = GLOBAL.test(object?.name ?? "") && object.name.replace(/^./, (letter) => letter.toUpperCase());
  const all = [...(owners.get(name) ?? []), ...(owners.get(`${name}_static`) ?? [])];
  const exact = all.filter((feature) => feature.split(".").at(-2) === owner);
  if (exact.length) return exact;
  const common = all.filter((feature) => COMMON.test(feature));
  return common.every((feature) => lacking(feature).length) ? common.slice(0, 1) : [];
}

function featuresOf(node) {
  if (node.type === "MemberExpression" && !node.computed) return member(node.object, node.property.name);
  if (node.type === "ObjectPattern") return node.properties.flatMap(({ key }) => member(null, key?.name));
  if (node.type === "Identifier") {
    return /^[A-Z]/.test(node.name) ? [`api.${node.name}`, `javascript.builtins.${node.name}`] : [];
  }
  if (node.regex) return /\(\?<[=!]/.test(node.regex.pattern) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
  if (node.type !== "CallExpression") return [];
  const name = node.callee.name ?? node.callee.property?.name;
  const texts = node.arguments.map(({ value }) => value).filter((value) => typeof value === "string");
  if (SELECTING.test(name)) return texts.flatMap((selector) => inStyles(`${selector} {}`).map(({ feature }) => feature));
  if (name === "addEventListener") return member(null, `${texts[0]}_event`);
  return node.callee.name ? [`api.${name}`, `api.Window.${name}`] : [];
}

export function inScript(text) {
  const uses = [];
  full(parse(text, { ecmaVersion: EDITION, locations: true }), (node) => {
    uses.push(...featuresOf(node).map((feature) => ({ feature, line: node.loc.start.line })));
  });
  return uses;
}
