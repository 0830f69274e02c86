import type { Environment } from "../llm/environment.ts";
import { resolveModel } from "../llm/providers.ts";
import type { LanguageModel } from "../llm/request.ts";
import type { Model } from "./options.ts";

export async function toLanguageModel(model: Model, variables: Environment): Promise<LanguageModel> {
  return typeof model === "string" || (typeof model === "object" && "name" in model && !("doGenerate" in model))
    ? resolveModel(model, variables)
    : (model as LanguageModel);
}

export function notice(message: string): void {
  console.warn(`mcp-eval: ${message}`);
}
