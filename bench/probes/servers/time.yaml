pypi: mcp-server-time
entry: mcp_server_time:main
release: { version: 2026.10.19, date: 2026-11-01 }
server: { command: .venv/bin/python, args: [server/main.py] }
file: mcp_server_time/server.py
bugs:
  zone-ignored: { tool: get_current_time, kind: dropped argument, from: datetime.now(timezone), to: datetime.now() }
  short-day:
    { tool: get_current_time, kind: wrong value, from: current_time.strftime("%A"), to: current_time.strftime("%a") }
  offset-as-dst:
    { tool: get_current_time, kind: wrong field, from: bool(current_time.dst()), to: bool(current_time.utcoffset()) }
  unknown-zone-as-utc:
    {
      tool: get_current_time,
      kind: swallowed error,
      from: 'raise ToolError(f"Invalid timezone: {str(e)}") from e',
      to: return ZoneInfo("UTC"),
    }
  twelve-hours: { tool: convert_time, kind: wrong boundary, from: '"%H:%M"', to: '"%I:%M"' }
  minutes-lost: { tool: convert_time, kind: wrong field, from: parsed_time.minute, to: parsed_time.second }
  difference-reversed:
    {
      tool: convert_time,
      kind: swapped arguments,
      from: target_offset - source_offset,
      to: source_offset - target_offset,
    }
  whole-hours: { tool: convert_time, kind: wrong unit, from: total_seconds() / 3600, to: total_seconds() // 3600 }
  relabelled:
    {
      tool: convert_time,
      kind: wrong method,
      from: source_time.astimezone(target_timezone),
      to: source_time.replace(tzinfo=target_timezone),
    }
  day-of-source:
    { tool: convert_time, kind: wrong field, from: target_time.strftime("%A"), to: source_time.strftime("%A") }
