npm: "@modelcontextprotocol/server-slack"
release: { version: 2025.4.25, date: 2025-05-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { SLACK_BOT_TOKEN: "${SLACK_BOT_TOKEN}", SLACK_TEAM_ID: T01234567 }
releases:
  - { version: 2025.1.17, date: 2025-01-20 }
  - { version: 2025.4.25, date: 2025-05-01 }
file: dist/index.js
bugs:
  limit-cap:
    { tool: slack_list_channels, kind: changed limit, from: "Math.min(limit, 200)", to: "Math.min(limit, 100)" }
  reply-not-threaded: { tool: slack_reply_to_thread, kind: dropped argument, from: "thread_ts: thread_ts,", to: "" }
  reaction-field: { tool: slack_add_reaction, kind: wrong field, from: "name: reaction", to: "reaction: reaction" }
  history-default: { tool: slack_get_channel_history, kind: changed default, from: limit = 10), to: limit = 20) }
  cursor-dropped:
    { tool: slack_get_users, kind: lost page, from: "getUsers(args.limit, args.cursor)", to: getUsers(args.limit) }
  no-credentials:
    {
      tool: slack_get_user_profile,
      kind: dropped header,
      after: users.profile.get,
      from: "{ headers: this.botHeaders }",
      to: "{}",
    }
  text-cut: { tool: slack_post_message, kind: wrong value, from: "text: text,", to: 'text: text.split("\n")[0],' }
