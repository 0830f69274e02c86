import type { ToolAnnotations } from "@modelcontextprotocol/server";
import { stringify } from "yaml";
import * as z from "zod";
import { ASSERTIONS } from "../../../suite/assertions/registry.ts";
import type { Fixture } from "../../../suite/fixture.ts";
import { count, listSome } from "../../../support/words.ts";
import { addFixture, toFileWord } from "../../new-fixture.ts";
import { checkInFixtures, checkReach } from "../reach.ts";
import { defineTool, type ToolAnswer, type ToolRegistration, type ToolRequest } from "../tool.ts";

const ADDS_A_FILE: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

const anObject = z.record(z.string(), z.unknown());
const nameShape = z.string().min(1).max(200).describe("The case's name, unique in the suite. It also names the file.");
const serverShape = z
  .string("must be the name of a server in mcp-eval.yaml. A tool cannot choose a command or an address.")
  .optional()
  .describe(
    "A server's name in mcp-eval.yaml or .mcp.json. Default: the config's server. The name simulated tests no server.",
  );
const modelShape = z.string("must be provider/name. A tool cannot choose a model's address.").optional();

/** Loose, because the fixture loader checks the rest and explains mistakes better. */
const stepShape = z.looseObject({
  id: z.string().optional().describe("Unique in the case. Needed only to use its result later."),
  description: z.string().optional(),
  tool: z.string().optional().describe("The tool to call. A step has one of tool, resource, prompt, request and say."),
  resource: z.string().optional().describe("The URI to read."),
  prompt: z.string().optional().describe("The prompt to get."),
  request: z.string().optional().describe("Any MCP method, such as completion/complete. input holds its parameters."),
  say: z.string().optional().describe("What a user says to the case's model."),
  input: anObject
    .optional()
    .describe("The arguments. {{steps.ID.output}} and {{steps.ID.json.KEY}} are earlier results."),
  until: anObject.optional().describe('Call again until expect holds: {"timeout": 5000, "every": 200}.'),
  together: z.array(anObject).optional().describe("In place of a call: steps that overlap on one session."),
  use: z.string().optional().describe("In place of a call: a file in the fixtures folder that holds a list of steps."),
  expected_output: z.string().optional().describe("The output in a simulated case. It is not an assertion."),
  timeout: z.union([z.number(), z.string()]).optional().describe("In milliseconds, or {{row.KEY}}."),
  elicit: z
    .union([anObject, z.array(anObject), z.string()])
    .optional()
    .describe(
      'The user\'s answer when the server asks, or a list of them: {"action": "accept", "content": {"ok": true}}.',
    ),
  sample: z
    .union([z.string(), anObject, z.array(z.union([z.string(), anObject]))])
    .optional()
    .describe("The model's answer to a sampling request, or a list of them."),
  auth: z.string().optional().describe("Who makes the call: one of the server's identities, or none."),
  expect: anObject
    .optional()
    .describe(`Assertions, such as {"output_contains": "Milk"}: ${Object.keys(ASSERTIONS).join(", ")}.`),
});

/** Only these keys are a caller's to set. A file's text is not among them: a server may run what is in `{{tmp}}`. */
const caseShape = z.strictObject({
  name: nameShape,
  description: z.string().optional(),
  server: serverShape,
  draft: z.boolean().optional().describe("List the case, but do not run it."),
  known_failure: z.string().optional().describe("Why it fails for now."),
  mask: z.array(z.string()).optional().describe("Regular expressions to leave out of snapshots and diffs."),
  model: modelShape.describe("provider/name, for say steps."),
  judge_model: modelShape,
  system_prompt: z.string().optional(),
  temperature: z.number().optional(),
  max_steps: z.number().optional(),
  repeat: z.number().optional(),
  min_passes: z.number().optional(),
  stubs: anObject.optional(),
  metrics: anObject.optional(),
  each: z.array(anObject).optional().describe("A case for each row. Use {{row.KEY}} in the name and the steps."),
  tags: z.array(z.string()).optional(),
  needs_env: z.array(z.string()).optional().describe("Variables without which the case is skipped."),
  files: z
    .record(
      z.string(),
      z.strictObject({ from: z.string() }, "must be { from: PATH }. A tool cannot choose a file's text."),
    )
    .optional()
    .describe("Files or folders of the fixtures folder to copy into {{tmp}}, by their path there."),
  upstream: z
    .union([z.array(anObject), z.string()])
    .optional()
    .describe(
      'The APIs behind the server: routes such as {"when": "GET /v1/issues", "reply": {"json": []}}, or a .har file of the fixtures folder.',
    ),
  roots: z.array(z.string()).optional().describe("The folders that the client offers: {{tmp}}, or folders in it."),
  before: z.array(anObject).optional().describe("Steps that prepare the case."),
  steps: z.array(stepShape).min(1),
  after: z.array(anObject).optional().describe("Steps that clean up, whatever happened."),
});

const writtenShape = z.object({ summary: z.string(), path: z.string(), name: z.string(), step_count: z.number() });

export const createTestCaseTool: ToolRegistration = defineTool({
  name: "create_test_case",
  title: "Write a fixture",
  description:
    "Validates a case and writes it as a new YAML file in the fixtures folder. It never replaces a file or a case " +
    "of the same name. Give server to test a real server, then try the case with run_case.",
  annotations: ADDS_A_FILE,
  input: caseShape,
  output: writtenShape,
  answer(written, call) {
    for (const { use } of [written.before ?? [], written.steps, written.after ?? []].flat()) {
      if (use !== undefined) checkInFixtures(String(use), call.project);
    }
    return answerWithFile(call, written.name, toYaml(written));
  },
});

export const scaffoldFixtureTool: ToolRegistration = defineTool({
  name: "scaffold_fixture",
  title: "Write a draft fixture",
  description:
    "Writes a new fixture with an empty step for each tool and examples in comments, to be filled in by editing " +
    "the file. It is a draft, which is not run until `draft: true` is removed.",
  annotations: ADDS_A_FILE,
  input: z.strictObject({
    name: nameShape,
    tool_names: z.array(z.string().min(1).max(200)).min(1).max(200).describe("The tools to call, in order."),
    server: serverShape,
  }),
  output: writtenShape.extend({ steps: z.array(z.object({ id: z.string(), tool: z.string() })) }),
  async answer({ name, tool_names, server }, call) {
    const steps = tool_names.map((tool, index) => ({ id: `step_${index + 1}_${toFileWord(tool)}`, tool }));
    const yaml = [
      toYaml({ name, server }),
      (server ?? call.project.config.server) === undefined
        ? "# server: my-server # from mcp-eval.yaml, or simulated\n"
        : "",
      "draft: true # remove this line once the steps are filled in\nsteps:\n",
      ...steps.map((step) => `${toYaml([{ ...step, input: {} }])}${EXAMPLES}`.replace(/[^\n]+/g, "  $&")),
    ];
    const { text, data } = await answerWithFile(call, name, yaml.join(""));
    const ids = steps.map(({ id }) => id);
    return { text: `${text}\nSteps: ${listSome(ids, 30)}`, data: { ...data, steps } };
  },
});

const EXAMPLES = `  # expect:
  #   output_contains: some text
  #   json_match: { status: ok }
  #   latency_under: 2000
`;

function toYaml(value: unknown): string {
  // `compat` quotes what some readers take for other than text, such as the key `<<`.
  return stringify(value, { compat: "yaml-1.1", lineWidth: 0, aliasDuplicateObjects: false });
}

async function answerWithFile(
  call: ToolRequest,
  name: string,
  yaml: string,
): Promise<ToolAnswer<z.input<typeof writtenShape>>> {
  const { project, service } = call;
  const fixtures = await service.writeInTurn(() => addFixture(project, name, yaml, checkReach));
  const { file, steps, draft, servers, row } = fixtures[0] as Fixture;
  call.announceNewFixture();
  const configured = project.config.servers.flatMap((server) => server.name ?? []);
  const sentences = [
    `Wrote ${file}: ${row ? `${count(fixtures.length, "case")}, each` : `the case "${name}",`} with ${count(steps.length, "step")}.`,
    draft && 'It is a draft, and is not run until "draft: true" is removed.',
    servers.length === 0 && "It names no server, so it is simulated and tests none.",
    servers.length === 0 && configured.length > 0 && `The configured servers are: ${listSome(configured, 10)}.`,
  ];
  const summary = sentences.filter(Boolean).join(" ");
  return { text: summary, data: { summary, path: file, name, step_count: steps.length } };
}
