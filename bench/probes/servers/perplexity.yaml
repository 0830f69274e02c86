npm: "@perplexity-ai/mcp-server"
release: { version: 1.2.1, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { PERPLEXITY_API_KEY: "${PERPLEXITY_API_KEY}" }
file: dist/server.js
bugs:
  roles-flattened: { tool: perplexity_ask, kind: wrong value, from: "role: message.role", to: 'role: "user"' }
  lone-override-lost:
    { tool: perplexity_ask, kind: off-by-one, from: Object.keys(tool).length > 1, to: Object.keys(tool).length > 2 }
  citations-repeated: { tool: perplexity_ask, kind: dropped call, from: emitted.add(id);, to: "" }
  wrong-preset:
    {
      tool: perplexity_research,
      kind: wrong value,
      from: "(messages, RESEARCH_PRESET,",
      to: "(messages, REASON_PRESET,",
    }
  failure-reason-lost:
    {
      tool: perplexity_research,
      kind: swallowed error,
      from: error?.message || "Agent request failed",
      to: '"Agent request failed"',
    }
  domains-dropped:
    {
      tool: perplexity_reason,
      kind: dropped argument,
      after: 'validateMessages(messages, "perplexity_reason")',
      from: "...(search_domain_filter && { search_domain_filter }),",
      to: "",
    }
  client-errors-pass:
    { tool: perplexity_search, kind: wrong condition, from: if (!response.ok), to: if (response.status >= 500) }
  limits-swapped:
    {
      tool: perplexity_search,
      kind: swapped arguments,
      from: "performSearch(query, maxResults, maxTokensPerPage,",
      to: "performSearch(query, maxTokensPerPage, maxResults,",
    }
  missing-date-printed: { tool: perplexity_search, kind: wrong field, from: if (result.date), to: if (result.snippet) }
  country-dropped: { tool: perplexity_search, kind: dropped argument, from: "...(country && { country }),", to: "" }
