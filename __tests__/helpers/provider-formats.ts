// Each provider's wire format: `read` takes from a request what tests look at, and `write` makes a scripted reply.
// Every reply reports 10 input tokens and 5 output tokens.

const asText = (args) => (typeof args === "string" ? args : JSON.stringify(args));
const textsOf = (content) =>
  typeof content === "string" ? [content] : content.flatMap(({ text }) => (text === undefined ? [] : [text]));
const fromRole = (messages, role) => messages.filter((message) => message.role === role);

const chatCompletions = {
  read: ({ messages, tools = [] }) => ({
    users: fromRole(messages, "user").flatMap(({ content }) => textsOf(content)),
    results: fromRole(messages, "tool").map(({ content }) => content),
    tools: tools.map((tool) => tool.function.name),
  }),
  write({ text = null, calls, finish, signature }) {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: asText(args) },
      ...(signature && { extra_content: { google: { thought_signature: signature } } }),
    }));
    const said = finish === "refusal" ? { content: null, refusal: text } : { content: text };
    const message = { role: "assistant", ...said, ...(calls.length > 0 && { tool_calls }) };
    const finish_reason = finish === "length" ? "length" : calls.length > 0 ? "tool_calls" : "stop";
    return { choices: [{ index: 0, message, finish_reason }], usage: { prompt_tokens: 10, completion_tokens: 5 } };
  },
};

const responses = {
  read: ({ input, tools = [] }) => ({
    users: fromRole(input, "user").flatMap(({ content }) => textsOf(content)),
    results: input.filter(({ type }) => type === "function_call_output").map(({ output }) => output),
    tools: tools.map(({ name }) => name),
  }),
  write({ text, calls, finish, signature }) {
    const block =
      finish === "refusal" ? { type: "refusal", refusal: text } : { type: "output_text", text, annotations: [] };
    return {
      id: "resp_1",
      output: [
        ...(signature ? [{ type: "reasoning", id: "rs_1", summary: [], encrypted_content: signature }] : []),
        ...(text ? [{ type: "message", id: "msg_1", role: "assistant", content: [block] }] : []),
        ...calls.map(({ id, name, args }) => ({
          type: "function_call",
          id: `fc_${id}`,
          call_id: id,
          name,
          arguments: asText(args),
        })),
      ],
      incomplete_details: finish === "length" ? { reason: "max_output_tokens" } : null,
      usage: { input_tokens: 10, output_tokens: 5 },
    };
  },
};

const anthropicMessages = {
  read({ messages, tools = [] }) {
    const blocks = fromRole(messages, "user").flatMap(({ content }) => content);
    return {
      users: textsOf(blocks),
      results: blocks.filter(({ type }) => type === "tool_result").map(({ content }) => content),
      tools: tools.map(({ name }) => name),
    };
  },
  write: ({ text, calls, finish, signature }) => ({
    type: "message",
    role: "assistant",
    content: [
      ...(signature ? [{ type: "thinking", thinking: "Let me see.", signature }] : []),
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
    ],
    stop_reason: { length: "max_tokens", refusal: "refusal" }[finish] ?? (calls.length > 0 ? "tool_use" : "end_turn"),
    usage: { input_tokens: 10, output_tokens: 5 },
  }),
};

const generateContent = {
  read({ contents, tools = [] }) {
    const parts = fromRole(contents, "user").flatMap((content) => content.parts);
    return {
      users: textsOf(parts),
      results: parts.flatMap(({ functionResponse }) => (functionResponse ? [functionResponse.response.content] : [])),
      tools: tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)),
    };
  },
  write({ text, calls, finish, signature }) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, args }) => ({ functionCall: { name, args }, thoughtSignature: signature })),
    ];
    const finishReason = { length: "MAX_TOKENS", refusal: "SAFETY" }[finish] ?? "STOP";
    return {
      candidates: [{ content: { role: "model", parts }, finishReason }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5 },
    };
  },
};

export function formatOf(path) {
  if (path.endsWith("/messages")) return anthropicMessages;
  if (path.endsWith("/responses")) return responses;
  return path.endsWith(":generateContent") ? generateContent : chatCompletions;
}
