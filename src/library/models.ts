import { resolveModel } from "../llm/providers.ts";
import type { LanguageModel } from "../llm/request.ts";
import type { Variables } from "../record/secrets.ts";
import type { Model } from "./options.ts";

export async function toLanguageModel(model: Model, variables: Variables): Promise<LanguageModel> {
  return typeof model === "string" || (typeof model === "object" && "name" in model && !("doGenerate" in model))
    ? resolveModel(model, variables)
    : (model as LanguageModel);
}

export function notice(message: string): void {
  console.warn(`mcp-eval: ${message}`);
}
