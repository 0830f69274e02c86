name: everything-tools
description: Text results, and one step's output as the next one's input.
server: everything
steps:
  - id: sum
    tool: get-sum
    input: { a: 2, b: 3 }
    expect: { output_equals: The sum of 2 and 3 is 5., tool_called: get-sum, latency_under: 10000 }
  - id: echo
    tool: echo
    input: { message: "{{steps.sum.output}}" }
    expect: { output_matches: "^Echo: The sum .* is 5\\.$", output_not_contains: steps.sum }
  - id: refused
    tool: get-sum
    input: { a: two, b: 3 }
    expect: { error: expected number }
