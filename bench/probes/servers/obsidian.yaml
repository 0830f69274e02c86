pypi: mcp-obsidian
entry: mcp_obsidian:main
release: { version: 0.2.3, date: 2026-09-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { OBSIDIAN_API_KEY: "${OBSIDIAN_API_KEY}", OBSIDIAN_HOST: obsidian.example, OBSIDIAN_PORT: "443" }
file: mcp_obsidian/obsidian.py
bugs:
  no-trailing-slash:
    { tool: obsidian_list_files_in_dir, kind: wrong path, from: "vault/{dirpath}/", to: "vault/{dirpath}" }
  append-overwrites:
    {
      tool: obsidian_append_content,
      kind: wrong method,
      after: def append_content,
      from: requests.post,
      to: requests.put,
    }
  target-not-quoted:
    { tool: obsidian_patch_content, kind: wrong encoding, from: urllib.parse.quote(target), to: target }
  failure-swallowed:
    {
      tool: obsidian_delete_file,
      kind: swallowed error,
      after: def delete_file,
      from: response.raise_for_status(),
      to: pass,
    }
  end-as-start:
    {
      tool: obsidian_simple_search,
      kind: wrong field,
      file: mcp_obsidian/tools.py,
      from: "match_pos.get('end', 0)",
      to: "match_pos.get('start', 0)",
    }
  last-file-lost:
    { tool: obsidian_batch_get_file_contents, kind: off-by-one, from: "in filepaths:", to: "in filepaths[:-1]:" }
  days-and-limit:
    {
      tool: obsidian_get_recent_changes,
      kind: swapped arguments,
      file: mcp_obsidian/tools.py,
      from: "get_recent_changes(limit, days)",
      to: "get_recent_changes(days, limit)",
    }
  metadata-inverted:
    { tool: obsidian_get_periodic_note, kind: swapped condition, from: 'type == "metadata"', to: 'type != "metadata"' }
