import * as z from "zod/mini";
import type { Contract } from "../../record/contract.ts";
import { anyJson } from "../../support/shapes.ts";
import { choiceField, converted, fields, listField, textField } from "./fields.ts";

export interface NamedContract {
  name: string;
  contract: Contract;
}

const optionalText = z.optional(textField);
const named = { name: textField, description: optionalText };
const maybeNamed = { name: optionalText, description: optionalText };

const tool = fields({ ...named, inputSchema: z.optional(anyJson), outputSchema: z.optional(anyJson) });
const promptArgument = fields({ ...named, required: z.transform((required) => required === true) });

/** DeepEval's `MCPServer` as a contract. */
export const mcpServerShape: z.ZodMiniType<NamedContract> = converted(
  fields({
    serverName: textField,
    transport: z.optional(choiceField(["stdio", "sse", "streamable-http"])),
    availableTools: listField(tool),
    availableResources: listField(fields({ uri: textField, ...maybeNamed })),
    availableResourceTemplates: listField(fields({ uriTemplate: textField, ...maybeNamed })),
    availablePrompts: listField(fields({ ...named, arguments: listField(promptArgument) })),
  }),
  (server) => ({
    name: server.serverName,
    contract: {
      capabilities: {},
      tools: server.availableTools,
      resources: server.availableResources.map((each) => ({ ...each, name: each.name ?? each.uri })),
      resource_templates: server.availableResourceTemplates.map((each) => ({
        ...each,
        name: each.name ?? each.uriTemplate,
      })),
      prompts: server.availablePrompts,
    },
  }),
);
