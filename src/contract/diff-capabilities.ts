import { isJsonObject, type JsonObject } from "../support/json.ts";
import type { Finding } from "./finding.ts";
import { codeList } from "./wording.ts";

export function diffCapabilities(base: JsonObject, head: JsonObject): Finding[] {
  const about = (severity: Finding["severity"], verb: string, names: string[]): Finding[] => {
    const text = `${verb} the ${names.length === 1 ? "capability" : "capabilities"} ${codeList(names)}`;
    return names.length === 0 ? [] : [{ severity, subject: "capabilities", opening: "The server", text }];
  };
  return [
    ...about("breaking", "no longer declares", missingFrom(head, base)),
    ...about("compatible", "now declares", missingFrom(base, head)),
  ];
}

/** The outermost capabilities, such as `resources.subscribe`, that are on in `offered` and not in `other`. */
function missingFrom(other: JsonObject, offered: JsonObject, prefix = ""): string[] {
  return Object.entries(offered).flatMap(([name, value]) => {
    const counterpart = Object.hasOwn(other, name) ? other[name] : undefined;
    // Python's SDK declares `experimental: {}`, a list with nothing in it.
    const isList = prefix === "" && (name === "experimental" || name === "extensions");
    if (isJsonObject(value) && (counterpart || isList)) {
      return missingFrom(isJsonObject(counterpart) ? counterpart : {}, value, `${prefix}${name}.`);
    }
    return value && !counterpart ? [prefix + name] : [];
  });
}
