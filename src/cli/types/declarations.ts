import { resolvePointer } from "../../json-schema/reference.ts";
import type { Contract } from "../../record/contract.ts";
import type { Json } from "../../support/json.ts";
import { type TypeContext, typeFor } from "./schema-type.ts";
import { docComment, literal } from "./syntax.ts";

/** A module that exports a server's tools as one type, for `start<Tools>()`. A server named `shop` gives `ShopTools`. */
export function declareTools(contract: Contract, name = ""): string {
  const exported = typeName(name);
  const aliases: string[] = [];
  const tools = [...new Map(contract.tools.map((tool) => [tool.name, tool])).values()].map((tool) => {
    const input = inputType(tool.inputSchema ?? { type: "object" }, exported, aliases);
    return `${docComment(tool.description, "  ")}  ${literal(tool.name)}: {\n    input: ${input};\n  };\n`;
  });
  return [
    "// Written by `mcp-eval types` from the server's tool list. Run it again when the tools change.\n",
    `export type ${exported} = {\n${tools.join("")}};\n`,
    ...aliases,
  ].join("\n");
}

function typeName(server: string): string {
  const words = (server.match(/[a-z\d]+/gi) ?? []).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return `${words.join("")}Tools`.replace(/^\d/, "_$&");
}

/** The type of one tool's input. Each `$ref` in it is written once, as a type added to `aliases`. */
function inputType(root: Json, prefix: string, aliases: string[]): string {
  const slots = new Map<string, number>();
  const writing = new Set<string>();
  const nameOf = (slot: number): string => `${prefix}Ref${slot + 1}`;

  function writeAlias(ref: string, slot: number, depth: number): void {
    if (aliases[slot]) return;
    writing.add(ref);
    const type = typeFor(resolvePointer(root, ref), { indent: "", depth, nested: false, reference });
    writing.delete(ref);
    aliases[slot] = `export type ${nameOf(slot)} = ${type};\n`;
  }

  // TypeScript refuses an alias that reaches itself outside any object or array, so such references are followed
  // at once to find their cycles. Nested ones wait for the loop below.
  function reference(ref: string, { nested, depth }: TypeContext): string {
    if (!nested && writing.has(ref)) return "unknown";
    const slot = slots.get(ref) ?? aliases.push("") - 1;
    slots.set(ref, slot);
    if (!nested) writeAlias(ref, slot, depth);
    return nameOf(slot);
  }

  const type = typeFor(root, { indent: "    ", depth: 0, nested: false, reference });
  for (const [ref, slot] of slots) writeAlias(ref, slot, 0);
  return type;
}
