name: everything-content
description: An image, a resource and a prompt.
server: everything
steps:
  - id: image
    tool: get-tiny-image
    expect: { output_contains: "[image image/png, ", snapshot: true }
  - id: resource
    resource: demo://resource/dynamic/text/7
    expect: { output_contains: Resource 7, snapshot: true }
  - id: prompt
    prompt: args-prompt
    input: { city: Lisbon }
    expect: { output_equals: What's weather in Lisbon? }
