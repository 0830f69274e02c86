import { createServer } from "node:http";
import { afterAll } from "@jest/globals";
import { formatOf } from "./provider-formats.ts";

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/**
 * A model provider on loopback. It speaks the wire format that the request's path asks for: OpenAI's Chat Completions
 * and Responses, Anthropic's Messages or Google's generateContent.
 *
 * `script` is a list of replies, one for each request, or a function (it may be async) from the request to a reply.
 * A reply is a string, or an object with any of:
 *   text, json (sent as text), calls: [{ name, args }] (a string `args` is sent unparsed),
 *   finish: "length" | "refusal", signature (the format's opaque field),
 *   status with error and headers (an HTTP failure), body (sent as it is).
 * A request is { path, headers, body, key, text (all its messages), users, results (of tools), tools (their names) }.
 */
export async function startProvider(script) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { url: path, headers } = incoming;
    const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
    const format = formatOf(path);
    const key = headers["x-api-key"] ?? headers["x-goog-api-key"] ?? headers.authorization?.replace("Bearer ", "");
    const read = format.read(body);
    const request = { path, headers, body, key, ...read, text: [...read.users, ...read.results].join("\n") };
    const number = requests.push(request);
    const scripted = typeof script === "function" ? await script(request) : script[number - 1];
    const reply = toReply(scripted ?? { status: 400, error: `The script has no reply ${number}` }, number);
    const failure = {
      type: "error",
      error: { type: "error", code: reply.status, status: "ERROR", message: reply.error },
    };
    response.writeHead(reply.status, { "content-type": "application/json", "retry-after": "0", ...reply.headers });
    response.end(JSON.stringify(reply.body ?? (reply.status === 200 ? format.write(reply, body) : failure)));
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const url = `${origin}/v1`;
  return {
    origin,
    url,
    requests,
    /** A fixture's `model` that needs no key. */
    model: { provider: "openai-compatible", name: "stand-in", base_url: url },
    /** Sends `anthropic/…`, `openai/…`, `google/…`, `ollama/…` and `llm_judge` here, each with a key of its own. */
    env: {
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: "anthropic-test-key",
      OPENAI_BASE_URL: url,
      OPENAI_API_KEY: "openai-test-key",
      GOOGLE_GEMINI_BASE_URL: origin,
      GEMINI_API_KEY: "google-test-key",
      OLLAMA_HOST: origin,
      LLM_JUDGE_BASE_URL: url,
      LLM_JUDGE_API_KEY: "judge-test-key",
    },
  };
}

function toReply(scripted, number) {
  const reply = typeof scripted === "string" ? { text: scripted } : scripted;
  return {
    status: 200,
    error: "scripted failure",
    ...reply,
    text: reply.json === undefined ? reply.text : JSON.stringify(reply.json),
    calls: (reply.calls ?? []).map((call, index) => ({ id: `call_${number}_${index}`, args: {}, ...call })),
  };
}

/** A reply that calls one tool. */
export const calling = (name, args = {}) => ({ calls: [{ name, args }] });

/** Whether the request is a judge's. */
export const isJudging = (request) => request.text.includes("<evidence>");
