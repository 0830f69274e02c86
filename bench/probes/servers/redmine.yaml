pypi: mcp-redmine
entry: mcp_redmine.server:main
release: { version: 2026.10.15.204909, date: 2026-11-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env:
    REDMINE_URL: https://redmine.example.com
    REDMINE_API_KEY: "${REDMINE_API_KEY}"
    REDMINE_ALLOWED_DIRECTORIES: "{{tmp}}"
file: mcp_redmine/server.py
bugs:
  params-dropped:
    {
      tool: redmine_request,
      kind: dropped argument,
      from: "data=data, params=params, ctx=ctx",
      to: "data=data, ctx=ctx",
    }
  body-as-form: { tool: redmine_request, kind: wrong encoding, from: json=data, to: data=data }
  status-not-checked: { tool: redmine_request, kind: swallowed error, from: response.raise_for_status(), to: pass }
  nested-key-shown: { tool: redmine_request, kind: dropped call, from: else redact(v)), to: else v) }
  first-path-only:
    {
      tool: redmine_paths_info,
      kind: lost items,
      from: "for path in path_templates:",
      to: "for path in path_templates[:1]:",
    }
  extension-lost:
    { tool: redmine_upload, kind: wrong field, from: "'filename': path.name", to: "'filename': path.stem" }
  description-inverted:
    { tool: redmine_upload, kind: swapped condition, from: "if description:", to: "if not description:" }
  download-appends: { tool: redmine_download, kind: wrong mode, from: "open(path, 'wb')", to: "open(path, 'ab')" }
  folders-not-made:
    { tool: redmine_download, kind: dropped call, from: "path.parent.mkdir(parents=True, exist_ok=True)", to: pass }
  prefix-doubled:
    { tool: redmine_attachment_image, kind: wrong value, from: content_type.removeprefix("image/"), to: content_type }
