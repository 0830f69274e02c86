pypi: zotero-mcp
entry: zotero_mcp.cli:main
release: { version: 0.3.1, date: 2026-09-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { ZOTERO_API_KEY: "${ZOTERO_API_KEY}", ZOTERO_LIBRARY_ID: "1234567" }
file: zotero_mcp/__init__.py
bugs:
  tag-parameter:
    { tool: zotero_search_items, kind: wrong field, from: 'params["tag"] = tag', to: 'params["tags"] = tag' }
  mode-dropped: { tool: zotero_search_items, kind: dropped argument, from: '"qmode": qmode, ', to: "" }
  numbered-from-zero:
    { tool: zotero_search_items, kind: off-by-one, from: 'f"## {i + 1}. {title}"', to: 'f"## {i}. {title}"' }
  more-when-complete:
    { tool: zotero_search_items, kind: wrong boundary, from: total_matches > matched, to: total_matches >= matched }
  names-swapped:
    {
      tool: zotero_item_metadata,
      kind: wrong order,
      after: def format_item,
      from: "{creator['lastName']}, {creator['firstName']}",
      to: "{creator['firstName']}, {creator['lastName']}",
    }
  date-added:
    {
      tool: zotero_item_metadata,
      kind: wrong field,
      from: "data.get('date', 'No date')",
      to: "data.get('dateAdded', 'No date')",
    }
  failure-as-missing:
    {
      tool: zotero_item_metadata,
      kind: swallowed error,
      from: 'f"Error retrieving item metadata: {e!s}"',
      to: 'f"No item found with key: {item_key}"',
    }
  text-of-parent:
    {
      tool: zotero_item_fulltext,
      kind: wrong field,
      from: zot.fulltext_item(attachment.key),
      to: zot.fulltext_item(item_key),
    }
  letters-as-words: { tool: zotero_item_fulltext, kind: wrong unit, from: len(item_text.split()), to: len(item_text) }
  group-library:
    {
      tool: zotero_item_metadata,
      kind: changed default,
      file: zotero_mcp/client.py,
      from: '"ZOTERO_LIBRARY_TYPE", "user"',
      to: '"ZOTERO_LIBRARY_TYPE", "group"',
    }
