npm: "@modelcontextprotocol/server-filesystem"
release: { version: 2026.8.31, date: 2026-09-02 }
server: { command: node, args: [server/dist/index.js, "{{tmp}}"] }
releases:
  - { version: 2025.7.1, date: 2025-07-03 }
  - { version: 2025.7.29, date: 2025-08-02 }
  - { version: 2025.8.18, date: 2025-08-20 }
  - { version: 2025.8.21, date: 2025-08-23 }
  - { version: 2025.11.25, date: 2025-11-27 }
  - { version: 2025.12.18, date: 2025-12-20 }
  - { version: 2026.1.14, date: 2026-01-16 }
file: dist/lib.js
bugs:
  tail-one-short: { tool: read_text_file, kind: off-by-one, from: slice(-numLines), to: slice(1 - numLines) }
  head-one-more: { tool: read_text_file, kind: off-by-one, from: lines.length >= numLines, to: lines.length > numLines }
  dry-run-writes:
    { tool: edit_file, kind: dropped argument, file: dist/index.js, from: "args.edits, args.dryRun", to: args.edits }
  only-first-edit: { tool: edit_file, kind: off-by-one, from: "edit of edits)", to: "edit of edits.slice(0, 1))" }
  mkdir-not-recursive:
    { tool: create_directory, kind: changed default, file: dist/index.js, from: "{ recursive: true }", to: "{}" }
  size-order:
    {
      tool: list_directory_with_sizes,
      kind: swapped condition,
      file: dist/index.js,
      from: b.size - a.size,
      to: a.size - b.size,
    }
  nested-exclude:
    {
      tool: directory_tree,
      kind: dropped argument,
      file: dist/index.js,
      from: "buildTree(subPath, excludePatterns)",
      to: buildTree(subPath),
    }
  move-overwrites:
    {
      tool: move_file,
      kind: swallowed error,
      from: "throw new Error(`Destination already exists: ${destinationPath}`)",
      to: "await fs.rename(sourcePath, destinationPath)",
    }
  search-no-exclude:
    {
      tool: search_files,
      kind: dropped argument,
      file: dist/index.js,
      from: "{ excludePatterns: args.excludePatterns }",
      to: "{}",
    }
  info-wrong-size: { tool: get_file_info, kind: wrong field, from: "size: stats.size", to: "size: stats.blksize" }
  failed-read-omitted:
    {
      tool: read_multiple_files,
      kind: swallowed error,
      file: dist/index.js,
      from: "`${filePath}: Error - ${errorMessage}`",
      to: '""',
    }
