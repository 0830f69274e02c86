name: everything-structured
description: Structured content, and a number that stays a number when it is piped.
server: everything
steps:
  - id: weather
    tool: get-structured-content
    input: { location: Chicago }
    expect:
      schema_match:
        type: object
        required: [temperature, humidity]
        properties:
          humidity: { type: integer, minimum: 0, maximum: 100 }
  - id: add
    tool: get-sum
    input: { a: "{{steps.weather.json.temperature}}", b: 0 }
    expect: { output_contains: "is {{steps.weather.json.temperature}}." }
