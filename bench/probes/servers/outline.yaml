pypi: mcp-outline
entry: mcp_outline.server:main
release: { version: 1.0.0, date: 2026-01-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { OUTLINE_API_KEY: "${OUTLINE_API_KEY}" }
file: mcp_outline/utils/outline_client.py
bugs:
  paging-swapped:
    {
      tool: search_documents,
      kind: swapped arguments,
      file: mcp_outline/features/documents/document_search.py,
      from: "query, collection_id, limit, offset",
      to: "query, collection_id, offset, limit",
    }
  children-not-indented:
    {
      tool: get_collection_structure,
      kind: wrong value,
      file: mcp_outline/features/documents/document_search.py,
      from: "format_node(child, depth + 1)",
      to: "format_node(child, depth)",
    }
  next-page-skips-one:
    {
      tool: list_document_comments,
      kind: off-by-one,
      file: mcp_outline/features/documents/document_collaboration.py,
      from: "offset={offset + limit}",
      to: "offset={offset + limit + 1}",
    }
  draft-published:
    {
      tool: create_document,
      kind: dropped argument,
      file: mcp_outline/features/documents/document_content.py,
      from: '"publish": publish',
      to: '"publish": True',
    }
  description-not-cleared:
    { tool: update_collection, kind: wrong condition, from: "if description is not None:", to: "if description:" }
  either-target-required:
    {
      tool: move_document,
      kind: swapped condition,
      file: mcp_outline/features/documents/document_organization.py,
      from: collection_id is None and parent_document_id is None,
      to: collection_id is None or parent_document_id is None,
    }
  not-awaited:
    {
      tool: delete_document,
      kind: missing await,
      file: mcp_outline/features/documents/document_lifecycle.py,
      from: await client.permanently_delete_document,
      to: client.permanently_delete_document,
    }
  snake-case-key:
    { tool: ask_ai_about_documents, kind: wrong field, from: 'data["documentId"]', to: 'data["document_id"]' }
  appends-by-default:
    {
      tool: batch_update_documents,
      kind: changed default,
      file: mcp_outline/features/documents/batch_operations.py,
      from: 'update_spec.get("append", False)',
      to: 'update_spec.get("append", True)',
    }
  failures-hidden:
    {
      tool: batch_archive_documents,
      kind: swallowed error,
      file: mcp_outline/features/documents/batch_operations.py,
      from: failed == 0 and succeeded > 0,
      to: succeeded > 0,
    }
