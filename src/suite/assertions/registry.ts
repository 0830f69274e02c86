import type { Assertion } from "./assertion.ts";
import { latencyUnder, llmJudge, toolCalled } from "./call.ts";
import { jsonMatch, jsonPath, schemaMatch } from "./json.ts";
import { snapshot } from "./snapshot.ts";
import { expectedError, outputContains, outputEquals, outputMatches, outputNotContains } from "./text.ts";

/** What a tool, resource or prompt step may expect. Validation, editor schemas, checks and `weakened` all read this. */
export const ASSERTIONS: Record<string, Assertion> = {
  output_contains: outputContains,
  output_not_contains: outputNotContains,
  output_equals: outputEquals,
  output_matches: outputMatches,
  json_match: jsonMatch,
  json_path: jsonPath,
  schema_match: schemaMatch,
  error: expectedError,
  snapshot,
  tool_called: toolCalled,
  latency_under: latencyUnder,
  llm_judge: llmJudge,
};
