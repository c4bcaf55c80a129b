// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = { safari_ios: 15, firefox: 115 };

const version = (text) => parseFloat(String(text).replace("≤", ""));

// The browsers that lack a feature such as "css.selectors.has". One that MDN does not list is lacked by none.
export function lacking(feature, prefixes = []) {
  const support = feature.split(".").reduce((node, name) => node?.[name], data)?.__compat?.support;
  const has = (oldest) => (entry) =>
    !entry.flags && !entry.alternative_name && (!entry.prefix || prefixes.includes(entry.prefix)) &&
    version(entry.version_added) <= oldest && !(version(entry.version_removed) <= oldest);
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => support?.[browser] && ![support[browser]].flat().some(has(oldest)))
    .map(([browser, oldest]) => `${data.browsers[browser].name} ${oldest}`);
}
