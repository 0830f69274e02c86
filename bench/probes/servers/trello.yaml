npm: "@delorenj/mcp-server-trello"
release: { version: 1.7.1, date: 2025-12-20 }
server:
  command: node
  args: [server/build/index.js]
  env: { TRELLO_API_KEY: "${TRELLO_API_KEY}", TRELLO_TOKEN: "${TRELLO_TOKEN}" }
file: build/index.js
bugs:
  limit-dropped:
    {
      tool: get_recent_activity,
      kind: dropped argument,
      from: "getRecentActivity(boardId, limit);",
      to: "getRecentActivity(boardId);",
    }
  start-as-due:
    {
      tool: add_card_to_list,
      kind: wrong field,
      after: async addCard(,
      from: "start: params.start",
      to: "start: params.dueDate",
    }
  false-lost:
    {
      tool: update_card_details,
      kind: wrong value,
      from: "dueComplete: params.dueComplete",
      to: "dueComplete: params.dueComplete || undefined",
    }
  unarchives:
    { tool: archive_list, kind: swapped condition, after: async archiveList(, from: "value: true", to: "value: false" }
  board-not-kept:
    {
      tool: set_active_board,
      kind: dropped statement,
      after: async setActiveBoard(,
      from: this.activeConfig.boardId = boardId;,
      to: "",
    }
  workspace-default: { tool: create_board, kind: changed default, from: " ?? this.activeConfig.workspaceId", to: "" }
  not-decoded:
    {
      tool: attach_image_data_to_card,
      kind: wrong encoding,
      from: 'Buffer.from(imageData, "base64")',
      to: Buffer.from(imageData),
    }
  text-not-encoded:
    {
      tool: add_comment,
      kind: wrong encoding,
      after: async addCommentToCard(,
      from: encodeURIComponent(text),
      to: text,
    }
  failure-swallowed:
    {
      tool: delete_label,
      kind: swallowed error,
      from: this.trelloClient.deleteLabel(labelId);,
      to: "this.trelloClient.deleteLabel(labelId).catch(() => {});",
    }
  complete-inverted:
    {
      tool: get_checklist_items,
      kind: swapped condition,
      from: 'trelloItem.state === "complete"',
      to: 'trelloItem.state !== "complete"',
    }
  short-url: { tool: get_card, kind: wrong field, from: "${card.shortUrl}", to: "${card.url}" }
  members-path:
    { tool: remove_member_from_card, kind: wrong path, from: "/idMembers/${memberId}", to: "/members/${memberId}" }
