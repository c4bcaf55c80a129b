// The elements and attributes in a template, or in the strings of a Python module.
export function inMarkup(text) {
  const blanked = text.replace(/\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/g, " ");
  return [...blanked.matchAll(/<([a-z][a-z\d]*)((?:\s(?:"[^"]*"|[^<>"])*)?)>/g)].flatMap((tag) => {
    const [, element, attributes] = tag;
    const line = blanked.slice(0, tag.index).split("\n").length;
    const features = [...attributes.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|'[^']*'))?/g)].flatMap(([, name, value]) => [
      `global_attributes.${name}`,
      `elements.${element}.${name}`,
      `elements.${element}.${name}_${value}`,
    ]);
    return [`elements.${element}`, ...features].map((feature) => ({ feature: `html.${feature}`, line }));
  });
}
