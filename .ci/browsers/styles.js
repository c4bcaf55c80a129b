// The features that a style sheet uses. Whatever is inside @supports is taken to have a fallback.
import { parse, walk } from "css-tree";

// MDN files these units in groups, and a function under its type.
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];
const TYPES = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function.", "transform-function."];

function featuresOf(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule": return [`at-rules.${node.name}`];
    case "Feature": return [`at-rules.media.${node.name}`];
    case "FeatureRange": return ["at-rules.media.range_syntax"];
    case "NestingSelector": return ["selectors.nesting"];
    case "Rule": return rule ? ["selectors.nesting"] : [];
    // The parser leaves a nested rule unread unless it starts with "&".
    case "Raw": return !declaration && node.value.includes("{") ? ["selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector": return [`selectors.${node.name}`];
    case "Declaration": return [`properties.${node.property}`];
    case "Identifier": return declaration ? [`properties.${declaration.property}.${node.name}`] : [];
    case "Function": return TYPES.map((type) => `types.${type}${node.name}`);
    case "Dimension": return [`types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    default: return [];
  }
}

export function inStyles(text) {
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    const prefixes = this.block?.children.some((each) => each.property === `-webkit-${property}`) ? ["-webkit-"] : [];
    // A browser drops a whole rule for one selector that it does not know, so a list is never harmless.
    const inList = node.type.startsWith("Pseudo") && this.rule?.prelude.children.size > 1;
    for (const feature of featuresOf(node, this)) uses.push({ feature: `css.${feature}`, line: node.loc.start.line, prefixes, inList });
  });
  return uses;
}
