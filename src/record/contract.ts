import type { Json, JsonObject } from "../support/json.ts";

/** What a server tells its clients, in MCP's own field names. Schemas are as sent, so possibly malformed. */
export interface Contract {
  capabilities: JsonObject;
  instructions?: string;
  tools: Tool[];
  resources: Resource[];
  resource_templates: ResourceTemplate[];
  prompts: Prompt[];
}

interface Listed {
  name: string;
  title?: string;
  description?: string;
}

export interface Tool extends Listed {
  inputSchema?: Json;
  outputSchema?: Json;
  annotations?: JsonObject;
  execution?: JsonObject;
  _meta?: JsonObject;
}

export interface Resource extends Listed {
  uri: string;
  mimeType?: string;
}

export interface ResourceTemplate extends Listed {
  uriTemplate: string;
  mimeType?: string;
}

export interface Prompt extends Listed {
  arguments?: (Listed & { required?: boolean })[];
}

export type Primitive = "tool" | "resource" | "prompt";

export interface LintFinding {
  rule: string;
  level: "error" | "warning";
  /** The `id` of the server. */
  server: string;
  /** What the finding is about, such as `search.query`. With `rule`, it identifies the finding across runs. */
  subject: string;
  message: string;
}

/** A level for each rule id that should not have its usual one. */
export type LintLevels = Record<string, LintFinding["level"] | "off">;

export interface Coverage {
  tools: number;
  tools_covered: number;
  /** Bytes of all tool definitions as JSON, which is what a model pays to read. */
  tool_list_bytes: number;
  /** What no live case uses, for each server that has any such thing. */
  unused: { server: string; tools: string[]; resources: string[]; prompts: string[] }[];
}
