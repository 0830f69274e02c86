npm: figma-mcp
release: { version: 0.1.4, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.cjs]
  env: { FIGMA_API_KEY: "${FIGMA_API_KEY}" }
file: dist/index.cjs
bugs:
  query-in-key:
    tool: add_figma_file
    kind: wrong pattern
    from: (board|design|file)\/([^/?]+)
    to: (board|design|file)\/([^/]+)
  date-as-version:
    tool: add_figma_file
    kind: wrong field
    from: "version: figFileJson.version"
    to: "version: figFileJson.lastModified"
  jpeg-as-png:
    tool: view_node
    kind: wrong value
    from: "&format=png"
    to: "&format=jpg"
  url-safe-base64:
    tool: view_node
    kind: wrong encoding
    from: Buffer.from(arrayBuffer).toString("base64")
    to: Buffer.from(arrayBuffer).toString("base64url")
  failure-as-empty:
    tool: read_comments
    kind: swallowed error
    from: await readComments(fileKey);
    to: "await readComments(fileKey).catch(() => ({ comments: [] }));"
  x-and-y-swapped:
    tool: post_comment
    kind: swapped arguments
    from: input.x, input.y
    to: input.y, input.x
  node-dropped:
    tool: post_comment
    kind: dropped argument
    from: await postComment(fileKey, message, x, y, nodeId)
    to: await postComment(fileKey, message, x, y)
  parent-key:
    tool: reply_to_comment
    kind: wrong field
    from: "comment_id: commentId"
    to: "parent_id: commentId"
