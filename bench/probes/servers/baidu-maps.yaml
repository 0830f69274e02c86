pypi: mcp-server-baidu-maps
entry: mcp_server_baidu_maps:main
release: { version: 0.2.4, date: 2025-09-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { BAIDU_MAPS_API_KEY: "${BAIDU_MAPS_API_KEY}" }
file: mcp_server_baidu_maps/map.py
bugs:
  abroad-by-default:
    {
      tool: map_geocode,
      kind: changed default,
      after: async def map_geocode,
      from: '"is_china", "true"',
      to: '"is_china", "false"',
    }
  coordinates-swapped:
    { tool: map_reverse_geocode, kind: swapped arguments, from: "{latitude},{longitude}", to: "{longitude},{latitude}" }
  radius-dropped:
    {
      tool: map_search_places,
      kind: dropped argument,
      after: /place/v3/around,
      from: 'params["radius"] = f"{radius}"',
      to: "",
    }
  abroad-path: { tool: map_place_details, kind: wrong path, from: /place_abroad/v1/detail, to: /place_abroad/v1/search }
  mode-ignored:
    {
      tool: map_directions_matrix,
      kind: dropped argument,
      from: "/routematrix/v2/{model}",
      to: /routematrix/v2/driving,
    }
  longitude-bound: { tool: map_directions, kind: wrong boundary, from: -180 <= lng <= 180, to: -90 <= lng <= 90 }
  origin-geocoded-twice:
    { tool: map_directions, kind: wrong field, from: '"address": destination', to: '"address": origin' }
  status-not-checked:
    {
      tool: map_weather,
      kind: swallowed error,
      after: async def map_weather,
      from: result.get("status") != 0,
      to: result.get("status") is None,
    }
  city-as-road:
    {
      tool: map_road_traffic,
      kind: wrong field,
      from: "params['city'] = f'{city}'",
      to: "params['city'] = f'{road_name}'",
    }
  job-id-misread: { tool: map_poi_extract, kind: wrong field, from: .get("map_id"), to: .get("id") }
