name: everything-elicitation
description: A form, a URL, a URL that a refusal names, and a form that the client answers as a task.
server: everything
steps:
  - id: form
    tool: trigger-elicitation-request
    elicit: { action: accept, content: { name: Ada Lovelace, check: true } }
    expect:
      elicited: { requestedSchema: { required: [name] } }
      output_contains: "Name: Ada Lovelace"
  - id: declined
    tool: trigger-elicitation-request
    elicit: { action: decline }
    expect: { output_contains: declined }
  - id: url
    tool: trigger-url-elicitation
    input: { url: "https://example.com/sign-in", elicitationId: one }
    elicit: { action: accept }
    expect:
      elicited: { mode: url, url: "https://example.com/sign-in" }
      output_contains: completed the URL elicitation
  - id: url-first
    tool: trigger-url-elicitation
    input: { url: "https://example.com/pay", elicitationId: two, errorPath: true }
    elicit: [{ action: accept }, { action: cancel }]
    expect: { output_contains: cancelled }
  - id: as-task
    tool: trigger-elicitation-request-async
    elicit: { action: accept, content: { name: Ada } }
    expect: { output_contains: [COMPLETED, Ada] }
