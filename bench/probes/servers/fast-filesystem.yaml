npm: fast-filesystem-mcp
release: { version: 3.5.2, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js, --allow, "{{tmp}}"]
file: dist/index.js
bugs:
  encoding-dropped:
    tool: fast_write_file
    kind: wrong encoding
    from: fs.writeFile(resolvedPath, finalContent, encoding)
    to: fs.writeFile(resolvedPath, finalContent)
  last-page-lost:
    tool: fast_list_directory
    kind: lost page
    file: dist/enhanced-handlers.js
    after: const nextPage
    from: Math.ceil(filteredEntries.length / pageSize)
    to: Math.floor(filteredEntries.length / pageSize)
  first-match-only:
    tool: fast_edit_block
    kind: wrong value
    after: async function handleEditBlock(
    from: new RegExp(escapeRegExp(old_text), 'g'), new_text)
    to: old_text, new_text)
  last-line-lost:
    tool: fast_extract_lines
    kind: off-by-one
    after: async function handleExtractLines(
    from: i <= endIdx; i++
    to: i < endIdx; i++
  overwrites-by-default:
    tool: fast_copy_file
    kind: changed default
    after: async function handleCopyFile(
    from: overwrite = false
    to: overwrite = true
  source-folder-made:
    tool: fast_move_file
    kind: wrong field
    after: async function handleMoveFile(
    from: path.dirname(destPath)
    to: path.dirname(sourcePath)
  recursive-inverted:
    tool: fast_delete_file
    kind: swapped condition
    after: async function handleDeleteFile(
    from: if (!recursive) {
    to: if (recursive) {
  dry-run-copies:
    tool: fast_sync_directories
    kind: dropped condition
    after: if (shouldCopy) {
    from: if (!options.dry_run) {
    to: "{"
