npm: "@amap/amap-maps-mcp-server"
release: { version: 0.0.8, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { AMAP_MAPS_API_KEY: "${AMAP_MAPS_API_KEY}" }
file: build/index.js
bugs:
  city-as-district:
    { tool: maps_regeocode, kind: wrong field, from: addressComponent.district, to: addressComponent.city }
  single-match-lost: { tool: maps_geo, kind: off-by-one, from: geocodes.length > 0, to: geocodes.length > 1 }
  live-weather-asked: { tool: maps_weather, kind: wrong value, from: '"extensions", "all"', to: '"extensions", "base"' }
  second-photo:
    {
      tool: maps_search_detail,
      kind: off-by-one,
      after: function handleSearchDetail,
      from: "poi.photos[0]",
      to: "poi.photos[1]",
    }
  walk-reversed:
    {
      tool: maps_direction_walking,
      kind: swapped arguments,
      from: "await handleWalking(origin, destination)",
      to: "await handleWalking(destination, origin)",
    }
  step-takes-whole-time:
    {
      tool: maps_direction_driving,
      kind: wrong field,
      after: function handleDriving,
      from: "duration: step.duration",
      to: "duration: path.duration",
    }
  end-city-as-start:
    { tool: maps_direction_transit_integrated, kind: wrong field, from: '"cityd", cityd', to: '"cityd", city' }
  straight-line-default: { tool: maps_distance, kind: changed default, from: type = "1", to: type = "0" }
  failure-as-success:
    {
      tool: maps_ip_location,
      kind: swallowed error,
      after: function handleIPLocation,
      from: "isError: true",
      to: "isError: false",
    }
  keywords-dropped:
    {
      tool: maps_around_search,
      kind: dropped argument,
      from: "await handleAroundSearch(location, radius, keywords)",
      to: "await handleAroundSearch(location, radius)",
    }
