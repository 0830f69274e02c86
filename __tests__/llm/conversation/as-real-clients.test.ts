import { expect, test } from "@jest/globals";
import { createProject } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { filesOf, runProject, saying } from "./cases.ts";

// As zod 3 writes a schema that is used twice.
const inputSchema = {
  type: "object",
  properties: { from: { type: "string", pattern: "^[A-Z]{3}$", maxLength: 3 }, to: { $ref: "#/properties/from" } },
};
const outputSchema = { type: "object", properties: { price: { type: "number" } }, required: ["price"] };

const SERVER = `import { createInterface } from "node:readline";
const data = { sound: { price: 1 }, broken: { price: "1" }, dropped: undefined };
const tools = Object.keys(data).map((name) => ({ name, ...${JSON.stringify({ inputSchema, outputSchema })} }));
const results = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" }, instructions: "Quote in euros." }),
  "tools/list": () => ({ tools }),
  "tools/call": ({ name }) => ({ content: [{ type: "text", text: "1" }], structuredContent: data[name] }),
};
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method](params) }));
});`;

test("a model is asked, and its calls are checked, as a real client would", async () => {
  const provider = await startProvider((request) => {
    if (!isJudging(request)) return request.results.length > 0 ? "Done" : calling(request.users[0]);
    const error = "Unsupported parameter: 'max_tokens' is not supported with this model.";
    return "max_tokens" in request.body ? { status: 400, error } : { json: { score: 1 } };
  });
  const llm_judge = { prompt_template: "Rate {actual}", min_score: 1, model: "gpt-5" };
  const cases = {
    sound: { ...saying("sound", { said: "Done" }), system_prompt: "Be brief." },
    broken: saying("broken", { said: "Done" }),
    dropped: saying("dropped", { said: "Done" }),
    judged: { steps: [{ id: "call", tool: "sound", expect: { llm_judge } }] },
  };
  const shared = { server: { command: process.execPath, args: ["server.mjs"] }, model: "google/gemini-2.5-flash" };
  const run = await runProject(createProject({ "server.mjs": SERVER, ...filesOf(cases, shared) }), [], provider.env);

  const { body } = provider.requests.find(({ users }) => users[0] === "sound");
  expect(body.systemInstruction.parts).toEqual([{ text: "Be brief.\n\nQuote in euros." }]);
  expect(body.tools[0].functionDeclarations[0]).toEqual({
    name: "sound",
    description: "",
    parametersJsonSchema: inputSchema,
  });
  const failures = (name) => run.cases[name].steps[0].assertions.filter(({ passed }) => !passed);
  expect([run.cases.sound.status, run.cases.judged.status]).toEqual(["pass", "pass"]);
  expect(failures("broken")).toMatchObject([
    { type: "output_schema", message: expect.stringMatching(/^broken: .*breaks/) },
  ]);
  expect(failures("dropped")).toMatchObject([{ message: expect.stringContaining("no structuredContent") }]);
});
