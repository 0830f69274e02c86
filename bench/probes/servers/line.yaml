npm: "@line/line-bot-mcp-server"
held_out: true
release: { version: 0.4.2, date: 2025-12-01 }
server:
  command: node
  args: [server/dist/index.js]
  env:
    CHANNEL_ACCESS_TOKEN: ${CHANNEL_ACCESS_TOKEN}
    DESTINATION_USER_ID: U0123456789abcdef0123456789abcdef
probe:
  values:
    push_flex_message.message: &flex
      - altText: Hello
        contents: { type: bubble, header: &box { type: box, layout: vertical, contents: [] }, body: *box, footer: *box }
    broadcast_flex_message.message: *flex
file: dist/tools/createRichMenu.js
bugs:
  recipient-ignored:
    {
      tool: push_text_message,
      kind: dropped argument,
      file: dist/tools/pushTextMessage.js,
      from: "to: userId",
      to: "to: this.destinationId",
    }
  empty-recipient:
    {
      tool: push_flex_message,
      kind: dropped validation,
      file: dist/tools/pushFlexMessage.js,
      from: if (!userId),
      to: if (userId === undefined),
    }
  message-not-in-list:
    {
      tool: broadcast_flex_message,
      kind: wrong encoding,
      file: dist/tools/broadcastFlexMessage.js,
      from: "messages: [message]",
      to: "messages: message",
    }
  failure-as-success:
    {
      tool: broadcast_text_message,
      kind: swallowed error,
      file: dist/tools/broadcastTextMessage.js,
      from: "createErrorResponse(`Failed to broadcast message: ${error.message}`)",
      to: "createSuccessResponse({})",
    }
  not-awaited:
    {
      tool: get_profile,
      kind: missing await,
      file: dist/tools/getProfile.js,
      from: await this.client.getProfile,
      to: this.client.getProfile,
    }
  type-as-limit:
    {
      tool: get_message_quota,
      kind: wrong field,
      file: dist/tools/getMessageQuota.js,
      from: messageQuotaResponse.value,
      to: messageQuotaResponse.type,
    }
  alias-deleted:
    {
      tool: delete_rich_menu,
      kind: wrong method,
      file: dist/tools/deleteRichMenu.js,
      from: this.client.deleteRichMenu(,
      to: this.client.deleteRichMenuAlias(,
    }
  six-refused:
    { tool: create_rich_menu, kind: wrong boundary, from: lineActions.length > 6, to: lineActions.length >= 6 }
  areas-overlap:
    {
      tool: create_rich_menu,
      kind: wrong value,
      after: // template-02,
      from: "x: (RICHMENU_WIDTH / 2) * i",
      to: "x: (RICHMENU_WIDTH / 3) * i",
    }
  menu-closed: { tool: create_rich_menu, kind: changed default, from: "selected: true", to: "selected: false" }
