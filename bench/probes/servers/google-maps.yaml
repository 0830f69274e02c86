npm: "@modelcontextprotocol/server-google-maps"
release: { version: 0.6.2, date: 2025-01-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { GOOGLE_MAPS_API_KEY: "${GOOGLE_MAPS_API_KEY}" }
file: dist/index.js
bugs:
  encoded-twice:
    {
      tool: maps_geocode,
      kind: wrong encoding,
      from: 'append("address", address)',
      to: 'append("address", encodeURIComponent(address))',
    }
  last-result:
    {
      tool: maps_geocode,
      kind: wrong order,
      from: "data.results[0].geometry.location",
      to: data.results.at(-1).geometry.location,
    }
  coordinates-swapped:
    {
      tool: maps_reverse_geocode,
      kind: swapped arguments,
      from: "await handleReverseGeocode(latitude, longitude)",
      to: "await handleReverseGeocode(longitude, latitude)",
    }
  kilometres: { tool: maps_search_places, kind: wrong unit, from: radius.toString(), to: (radius / 1000).toString() }
  denial-as-no-places:
    {
      tool: maps_search_places,
      kind: swallowed error,
      after: function handlePlaceSearch,
      from: data.status !== "OK",
      to: "!response.ok",
    }
  phone-field:
    {
      tool: maps_place_details,
      kind: wrong field,
      from: data.result.formatted_phone_number,
      to: data.result.phone_number,
    }
  origins-joined: { tool: maps_distance_matrix, kind: wrong value, from: origins.join("|"), to: 'origins.join(",")' }
  distance-as-duration:
    {
      tool: maps_distance_matrix,
      kind: wrong field,
      from: "duration: element.duration",
      to: "duration: element.distance",
    }
  key-dropped:
    {
      tool: maps_elevation,
      kind: dropped argument,
      after: function handleElevation,
      from: 'url.searchParams.append("key", GOOGLE_MAPS_API_KEY);',
      to: "",
    }
  mode-dropped:
    {
      tool: maps_directions,
      kind: dropped argument,
      from: "await handleDirections(origin, destination, mode)",
      to: "await handleDirections(origin, destination)",
    }
