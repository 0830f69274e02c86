import type { Variables } from "../record/secrets.ts";
import type { ModelSpec } from "../suite/fixture.ts";
import { ModelUnavailableError } from "../support/errors.ts";
import { asText, isJsonObject, type Json, parseJson } from "../support/json.ts";
import { firstSet, KEY_VARIABLES } from "./environment.ts";
import type { Question } from "./judge.ts";
import { namesProvider } from "./providers.ts";

/** The `llm_judge` assertion, as mcp-eval-runner has it. */
export interface LlmJudgeSpec {
  prompt_template: string;
  min_score: number;
  model?: string;
  /** A placeholder may have made it any JSON. */
  expected?: Json;
}

export interface Score {
  score: number;
  reason: string;
}

const URL_VARIABLE = "LLM_JUDGE_BASE_URL";
const MAX_OUTPUT_TOKENS = 256;
const SCHEMA = {
  type: "object",
  properties: { score: { type: "number", minimum: 0, maximum: 1 }, reason: { type: "string" } },
  required: ["score"],
};
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g;
/** Not the 1 of "1/10", "1 out of 5", "1%" or a numbered list. */
const LEADING_NUMBER = /^\s*(\d*\.?\d+)(?![\w]|[.,]\d|\s*(?:\/|%|out of)|[.)] )/;

export function scoreQuestion(
  { prompt_template, expected = "" }: LlmJudgeSpec,
  output: string,
  env: Variables,
): Question<Score> {
  // A provider's reasoning model would spend so small a limit before it answered.
  const maxOutputTokens = firstSet(env, [URL_VARIABLE]) ? MAX_OUTPUT_TOKENS : undefined;
  return {
    instructions: prompt_template.split("{expected}").join(asText(expected)),
    evidence: output,
    schema: SCHEMA,
    parse: parseScore,
    freeform: { placeholder: "{actual}", maxOutputTokens, read: readScore },
  };
}

/** The endpoint in LLM_JUDGE_BASE_URL if that is set, else a `provider/name`, else the case's own judge. */
export function scoringModel({ model }: LlmJudgeSpec, caseJudge: ModelSpec | undefined, env: Variables): ModelSpec {
  const [keyVariable] = KEY_VARIABLES.llm_judge;
  if (model && firstSet(env, [URL_VARIABLE])) {
    return {
      provider: "openai-compatible",
      name: model,
      base_url: `\${${URL_VARIABLE}}`,
      api_key: `\${${keyVariable}}`,
    };
  }
  const spec = model ? namesProvider(model) && model : caseJudge;
  if (spec) return spec;
  throw new ModelUnavailableError(
    `No endpoint for llm_judge: set ${URL_VARIABLE} and ${keyVariable}, or write its model as provider/name`,
  );
}

export function checkScore(
  { min_score }: LlmJudgeSpec,
  { score, reason }: Score,
): { passed: boolean; message: string } {
  const passed = score >= min_score;
  const verdict = `The judge scored ${score}, ${passed ? "at least" : "under"} the min_score of ${min_score}.`;
  return { passed, message: `${verdict}\n${reason}`.trim() };
}

function readScore(reply: string): Json | undefined {
  const whole = parseJson(reply);
  if (isJsonObject(whole)) return whole;
  const objects = (reply.match(FLAT_OBJECT) ?? []).map(parseJson).filter(isJsonObject);
  const scored = objects.filter((object) => "score" in object);
  // Of two different scores, one may be quoted from the output.
  if (scored.length > 0) return new Set(scored.map(({ score }) => score)).size === 1 ? scored[0] : undefined;
  const leading = LEADING_NUMBER.exec(reply);
  return leading ? { score: Number(leading[1]), reason: reply.slice(leading[0].length).trim() } : undefined;
}

function parseScore(reply: Json): Score | undefined {
  if (!isJsonObject(reply)) return undefined;
  const { score, reason } = reply;
  if (typeof score !== "number" || score < 0 || score > 1) return undefined;
  return { score, reason: typeof reason === "string" ? reason : "" };
}
