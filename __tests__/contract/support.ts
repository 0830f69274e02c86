import { diffContracts } from "../../src/contract/diff.ts";
import { aContract } from "../helpers/records.ts";

export const object = (properties = {}, more = {}) => ({ type: "object", properties, ...more });
export const aTool = (name, fields = {}) => ({ name, inputSchema: object(), ...fields });

const usage = ({ tools = [], resources = [], prompts = [], mimeTypes = {} } = {}) => ({
  mimeTypes: new Map(Object.entries(mimeTypes)),
  tools: new Set(tools),
  resources: new Set(resources),
  prompts: new Set(prompts),
});

export const diff = (base, head, used = {}, baseUsed = {}) =>
  diffContracts(aContract(base), aContract(head), { server: "server", used: usage(used), baseUsed: usage(baseUsed) });

export const lines = (changes) => changes.map(({ severity, message }) => `${severity}: ${message}`);

/** The changes to a tool `t`, which a fixture calls. */
export const diffTool = (base, head) =>
  diff({ tools: [aTool("t", base)] }, { tools: [aTool("t", head)] }, { tools: ["t"] });
