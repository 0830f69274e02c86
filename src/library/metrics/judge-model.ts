import { UsageError } from "../../support/errors.ts";

/** DeepEval's base class for a custom judge. `schema` is the reply's, in Zod 4. */
export abstract class DeepEvalBaseLLM {
  modelName?: string;

  constructor(modelName?: string) {
    this.modelName = modelName;
  }

  abstract generate(prompt: string, schema?: unknown): Promise<{ output: unknown }>;
  abstract getModelName(): string;
}

export type JudgeModel =
  /** `gpt-5.4` (OpenAI's) or `provider/name`. */
  | string
  /** The long form of a fixture's `model`. */
  | { provider: string; name: string; base_url?: string; api_key?: string }
  /** An AI SDK language model. */
  | { readonly provider: string; readonly modelId: string }
  /** Gives the judge's reply, as JSON text or as an object. */
  | ((prompt: string) => unknown)
  | DeepEvalBaseLLM;

export function nameOfModel(model: JudgeModel): string {
  if (typeof model === "function") return model.name || "custom";
  if (typeof model === "string" && model.trim() !== "") return model;
  if (typeof model === "object") {
    if ("generate" in model) return model.getModelName();
    if ("modelId" in model) return `${model.provider}/${model.modelId}`;
    if ("provider" in model) return `${model.provider}/${model.name}`;
  }
  throw new UsageError('model must be a name such as "anthropic/claude-sonnet-5-5", an AI SDK model or a function');
}
