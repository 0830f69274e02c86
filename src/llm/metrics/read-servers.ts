import type { Contract, Prompt, Tool } from "../../record/contract.ts";
import type { Fields } from "./fields.ts";

export interface NamedContract {
  name: string;
  contract: Contract;
}

const TRANSPORTS = ["stdio", "sse", "streamable-http"];

/** DeepEval's `MCPServer` as a contract. */
export function readServer(server: Fields): NamedContract {
  const name = server.text("serverName");
  if (server.has("transport")) server.oneOf("transport", TRANSPORTS);
  const contract: Contract = {
    capabilities: {},
    tools: server.list("availableTools").map(readTool),
    resources: server.list("availableResources").map((resource) => {
      const uri = resource.text("uri");
      return { uri, ...readListed(resource, uri) };
    }),
    resource_templates: server.list("availableResourceTemplates").map((template) => {
      const uriTemplate = template.text("uriTemplate");
      return { uriTemplate, ...readListed(template, uriTemplate) };
    }),
    prompts: server.list("availablePrompts").map(readPrompt),
  };
  return { name, contract };
}

function readListed(item: Fields, fallbackName?: string): { name: string; description?: string } {
  const name = item.optionalText("name") ?? fallbackName ?? item.text("name");
  return { name, description: item.optionalText("description") };
}

function readTool(tool: Fields): Tool {
  return { ...readListed(tool), inputSchema: tool.get("inputSchema"), outputSchema: tool.get("outputSchema") };
}

function readPrompt(prompt: Fields): Prompt {
  return {
    ...readListed(prompt),
    arguments: prompt
      .list("arguments")
      .map((argument) => ({ ...readListed(argument), required: argument.get("required") === true })),
  };
}
