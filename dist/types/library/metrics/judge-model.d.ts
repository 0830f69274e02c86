/** DeepEval's base class for a custom judge. `schema` is the reply's, in Zod 4. */
export declare abstract class DeepEvalBaseLLM {
    modelName?: string;
    constructor(modelName?: string);
    abstract generate(prompt: string, schema?: unknown): Promise<{
        output: unknown;
    }>;
    abstract getModelName(): string;
}
export type JudgeModel = 
/** `gpt-5.4` (OpenAI's) or `provider/name`. */
string
/** The long form of a fixture's `model`. */
 | {
    provider: string;
    name: string;
    base_url?: string;
    api_key?: string;
}
/** An AI SDK language model. */
 | {
    readonly provider: string;
    readonly modelId: string;
}
/** Gives the judge's reply, as JSON text or as an object. */
 | ((prompt: string) => unknown) | DeepEvalBaseLLM;
export declare function nameOfModel(model: JudgeModel): string;
