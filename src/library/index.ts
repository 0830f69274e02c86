// The package's main export. Only plain types may show here: users have none of our dependencies.

export type {
  Baseline,
  CaseChange,
  Change,
  Comparison,
  ContractChange,
  Outcome,
  StepChange,
  TestEdit,
} from "../record/comparison.ts";
export type { Contract, Coverage, LintFinding } from "../record/contract.ts";
export type { RunEvent } from "../record/events.ts";
export { parseRecord } from "../record/format.ts";
export type {
  AssertionRecord,
  CaseRecord,
  Reason,
  RunRecord,
  RunSummary,
  ServerRecord,
  StepRecord,
  Verdict,
} from "../record/run.ts";
export type { GateSettings, Settings } from "../record/settings.ts";
export type { ReportFormat } from "../report/formats.ts";
export { InvalidFilesError, UsageError } from "../support/errors.ts";
export type { Chat, ChatCall, ChatTurn } from "./chat.ts";
export type { ChatMatchers, JudgeRequest, JudgeVerdict, JudgmentOptions } from "./expect/types.ts";
export * from "./metrics/index.ts";
export type { App, AuthInfo, Model, ServerOptions, StartOptions, Stubs, ToolTypes } from "./options.ts";
export {
  compareRuns,
  evaluateDeploymentGate,
  type GateOptions,
  type GateOverrides,
  renderReport,
  runSuite,
  type SuiteOptions,
} from "./pipeline.ts";
export { start } from "./start.ts";
