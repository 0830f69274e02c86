import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { Endpoint } from "./clients.ts";
import type { LanguageModel, ToolDefinition } from "./request.ts";

/**
 * A Gemini model that sees each tool's schema as the server wrote it. The AI SDK would translate the schema for the
 * API's older field, `parameters`: that drops bounds and patterns, and throws on a `$ref` to another property.
 */
export function googleModel(name: string, endpoint: Endpoint): LanguageModel {
  const { specificationVersion, provider, modelId } = createGoogleGenerativeAI(endpoint)(name);
  return {
    specificationVersion,
    provider,
    modelId,
    doGenerate(options: LanguageModelV3CallOptions) {
      const tools = options.tools as ToolDefinition[] | undefined;
      const functionDeclarations = tools?.map(({ name, description = "", inputSchema }) => ({
        name,
        description,
        parametersJsonSchema: inputSchema,
      }));
      const withSchemas: typeof fetch = (url, init) => {
        const body = { ...JSON.parse(String(init?.body)), ...(tools && { tools: [{ functionDeclarations }] }) };
        return endpoint.fetch(url, { ...init, body: JSON.stringify(body) });
      };
      const model = createGoogleGenerativeAI({ ...endpoint, fetch: withSchemas })(name);
      return model.doGenerate({ ...options, tools: tools?.map((tool) => ({ ...tool, inputSchema: {} })) });
    },
  };
}
