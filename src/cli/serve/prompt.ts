import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { ASSERTIONS } from "../../suite/assertions/registry.ts";
import { withProject } from "./request.ts";
import type { Service } from "./service.ts";

const argsSchema = z.object({
  fixture_description: z.string().describe("What the fixture should test."),
  tool_names: z.string().optional().describe("The tools that it should call, separated by commas."),
});

export function registerPrompt(server: McpServer, service: Service): void {
  const description = "Explains the fixture format, and asks for a fixture that tests what you describe.";
  server.registerPrompt("write-test-case", { title: "Write a test case", description, argsSchema }, (args) =>
    withProject(service, async ({ config }) => {
      const servers = config.servers.flatMap(({ name }) => name ?? []);
      return { messages: [{ role: "user", content: { type: "text", text: promptText(args, servers) } }] };
    }),
  );
}

function promptText({ fixture_description, tool_names = "" }: z.output<typeof argsSchema>, servers: string[]): string {
  const tools = tool_names.split(",").flatMap((name) => name.trim() || []);
  const assertions = Object.entries(ASSERTIONS).map(([key, { description }]) => `- ${key}: ${description}`);
  const known =
    servers.length > 0 ? `This project's servers are: ${servers.join(", ")}.` : "This project names none yet.";
  return `Write an mcp-eval fixture that tests this: ${fixture_description}
${tools.length > 0 ? `\nIt should call these tools: ${tools.join(", ")}.\n` : ""}
A fixture is one case in a YAML file. Its steps run in order, and unknown keys are errors:

\`\`\`yaml
name: note-round-trip
description: A saved note can be read back
server: notes
steps:
  - id: create
    tool: create_note
    input: { title: Milk }
    expect:
      json_match: { title: Milk }
  - id: read
    tool: get_note
    input: { id: "{{steps.create.json.id}}" }
    expect: { output_contains: Milk }
  - id: missing
    tool: get_note
    input: { id: -1 }
    expect: { error: not found }
\`\`\`

"server" is the name of a server in mcp-eval.yaml. ${known} A case without "server" is simulated: each step's output is its "expected_output", and no server is tested.

A step may have "resource" (a URI) or "prompt" in place of "tool". {{steps.ID.output}} is an earlier step's text, and {{steps.ID.json.KEY}} a value of its JSON. An error result fails a step that does not expect one. "expect" takes:

${assertions.join("\n")}

Assert what a client relies on, and leave out ids and times that change between runs. Save the fixture with create_test_case, then try it with run_case.`;
}
