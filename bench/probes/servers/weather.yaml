pypi: mcp-weather-server
entry: mcp_weather_server:main
release: { version: 0.6.1, date: 2026-01-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
file: mcp_weather_server/tools/weather_service.py
bugs:
  last-place-taken:
    { tool: get_current_weather, kind: wrong order, from: 'geo_data["results"][0]', to: 'geo_data["results"][-1]' }
  visibility-unit: { tool: get_current_weather, kind: wrong unit, from: visibility / 1000, to: visibility / 100 }
  north-not-wrapped:
    { tool: get_current_weather, kind: wrong boundary, from: round(degrees / 22.5) % 16, to: round(degrees / 22.5) }
  one-day-only:
    { tool: get_weather_byDateTimeRange, kind: wrong field, from: "end_date={end_date}", to: "end_date={start_date}" }
  last-hour-lost:
    { tool: get_weather_byDateTimeRange, kind: off-by-one, from: range(data_length), to: range(data_length - 1) }
  coordinates-swapped:
    {
      tool: get_air_quality,
      kind: swapped arguments,
      file: mcp_weather_server/tools/tools_air_quality.py,
      from: "latitude, longitude, variables",
      to: "longitude, latitude, variables",
    }
  status-not-checked:
    {
      tool: get_air_quality_details,
      kind: swallowed error,
      file: mcp_weather_server/tools/air_quality_service.py,
      from: response.status_code != 200,
      to: response.status_code >= 500,
    }
  variables-ignored:
    {
      tool: get_air_quality_details,
      kind: dropped argument,
      file: mcp_weather_server/tools/tools_air_quality.py,
      after: class GetAirQualityDetailsToolHandler,
      from: "latitude, longitude, variables",
      to: "latitude, longitude",
    }
  west-of-greenwich:
    {
      tool: get_timezone_info,
      kind: wrong field,
      file: mcp_weather_server/tools/tools_time.py,
      from: offset.total_seconds() / 3600,
      to: offset.seconds / 3600,
    }
  source-zone-ignored:
    {
      tool: convert_time,
      kind: wrong field,
      file: mcp_weather_server/tools/tools_time.py,
      after: datetime.fromisoformat(datetime_str),
      from: tzinfo=from_timezone,
      to: tzinfo=to_timezone,
    }
