// Test cases as plain DeepEval fields, and a scripted judge.

export const shop = {
  serverName: "shop",
  availableTools: [{ name: "search", description: "Search the catalog", inputSchema: { type: "object" } }],
  availableResources: [{ uri: "shop://returns", description: "The returns policy" }],
  availablePrompts: [{ name: "compare", description: "Compare two products" }],
};

export const called = (name = "search", args = { query: "shoes" }, text = "Road Runner") => ({
  name,
  args,
  result: { content: [{ type: "text", text }] },
});

export const single = (fields = {}) => ({
  input: "Find shoes",
  actualOutput: "Try the Road Runner.",
  mcpServers: [shop],
  mcpToolsCalled: [called()],
  ...fields,
});

export const user = (content) => ({ role: "user", content });
export const assistant = (content, ...mcpToolsCalled) => ({ role: "assistant", content, mcpToolsCalled });
export const conversation = (...turns) => ({ turns, mcpServers: [shop] });

/** A judge function that gives the replies in order, and keeps its prompts. */
export function scripted(...replies) {
  const prompts = [];
  const model = (prompt) => replies[prompts.push(prompt) - 1];
  return { model, prompts };
}

export const scored = (score, reason = "Because.") => ({ reason, score });
