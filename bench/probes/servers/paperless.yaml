npm: "@baruchiro/paperless-mcp"
release: { version: 2.2.1, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { PAPERLESS_URL: https://paperless.example, PAPERLESS_API_KEY: "${PAPERLESS_API_KEY}" }
file: build/api/PaperlessAPI.js
bugs:
  put-for-patch:
    { tool: update_correspondent, kind: wrong method, after: updateCorrespondent(id, from: '"PATCH"', to: '"PUT"' }
  ids-swapped:
    {
      tool: delete_document_note,
      kind: swapped arguments,
      file: build/tools/notes.js,
      from: "args.id, args.note_id",
      to: "args.note_id, args.id",
    }
  tags-joined:
    {
      tool: post_document,
      kind: wrong encoding,
      from: 'metadata.tags.forEach((tag) => formData.append("tags", tag))',
      to: 'formData.append("tags", metadata.tags.join(","))',
    }
  page-dropped:
    {
      tool: list_documents,
      kind: lost page,
      file: build/tools/utils/documentQuery.js,
      after: const FIRST_CLASS_QUERY_PARAM_MAP,
      from: 'page: "page",',
      to: "",
    }
  false-filter-lost:
    {
      tool: query_documents,
      kind: dropped argument,
      file: build/tools/utils/documentQuery.js,
      after: function hasValue,
      from: value !== undefined && value !== null,
      to: Boolean(value),
    }
  type-named-as-correspondent:
    {
      tool: get_document,
      kind: wrong field,
      file: build/api/documentEnhancer.js,
      from: documentTypeMap.get(,
      to: correspondentMap.get(,
    }
  unconfirmed-delete:
    {
      tool: bulk_edit_tags,
      kind: dropped validation,
      file: build/tools/tags.js,
      after: args.operation === "delete",
      from: "!args.confirm",
      to: args.confirm === false,
    }
  defaults-swapped:
    {
      tool: bulk_edit_documents,
      kind: swapped arguments,
      file: build/tools/documents.js,
      from: 'method === "modify_custom_fields", method === "modify_tags"',
      to: 'method === "modify_tags", method === "modify_custom_fields"',
    }
  wrong-collection:
    {
      tool: get_mail_rule,
      kind: wrong path,
      after: getMailRule(id,
      from: "`/mail_rules/${id}/`",
      to: "`/mail_accounts/${id}/`",
    }
  reason-lost:
    {
      tool: create_tag,
      kind: swallowed error,
      file: build/tools/utils/middlewares.js,
      after: "error: errorMessage",
      from: "responseData,",
      to: "",
    }
