pypi: wikipedia-mcp
entry: wikipedia_mcp.__main__:main
release: { version: 2.0.1, date: 2026-06-01 }
server: { command: .venv/bin/python, args: [server/main.py], env: { FASTMCP_CHECK_FOR_UPDATES: "off" } }
releases:
  - { version: 1.7.0, date: 2026-06-01 }
  - { version: 2.0.0, date: 2026-06-01 }
  - { version: 2.0.1, date: 2026-06-01 }
file: wikipedia_mcp/wikipedia_client.py
bugs:
  limit-dropped:
    {
      tool: search_wikipedia,
      kind: dropped argument,
      file: wikipedia_mcp/server.py,
      from: "search(query, limit=validated_limit)",
      to: search(query),
    }
  size-as-words:
    { tool: search_wikipedia, kind: wrong field, from: 'item.get("wordcount", 0)', to: 'item.get("size", 0)' }
  rate-limit-not-retried: { tool: search_wikipedia, kind: dropped condition, from: "{429, 500,", to: "{500," }
  links-as-categories:
    { tool: get_article, kind: wrong field, from: for cat in page.categories.keys(), to: for cat in page.links.keys() }
  text-as-summary:
    { tool: get_summary, kind: wrong field, after: def get_summary, from: return page.summary, to: return page.text }
  levels-flat:
    { tool: get_sections, kind: off-by-one, from: "section.sections, level + 1", to: "section.sections, level" }
  one-link-fewer: { tool: get_related_topics, kind: off-by-one, from: "in links[:limit]", to: "in links[1:limit]" }
  query-case:
    {
      tool: summarize_article_for_query,
      kind: dropped call,
      from: text_lower = text_content.lower(),
      to: text_lower = text_content,
    }
  length-dropped:
    {
      tool: summarize_article_section,
      kind: dropped argument,
      file: wikipedia_mcp/server.py,
      from: "section_title, max_length=max_length",
      to: section_title,
    }
  one-fact-more: { tool: extract_key_facts, kind: off-by-one, from: "sentences[:count]", to: "sentences[: count + 1]" }
  longitude-field: { tool: get_coordinates, kind: wrong field, from: coord.get("lon"), to: coord.get("lng") }
