name: retries-and-reports-failures
server: tracker
upstream:
  - when: GET /v1/issues/404
    reply: { status: 404, body: No such issue }
  - when: { request: "GET /v1/issues/{id}", query: { expand: labels } }
    reply:
      - { status: 429, headers: { retry-after: "0" } }
      - { json: { id: 7, title: Milk, state: open, labels: [bug] } }
steps:
  - id: rate-limited
    tool: get_issue
    input: { id: 7 }
    expect:
      json_match: { labels: [bug] }
      requests: [GET /v1/issues/7, GET /v1/issues/7]
  - id: missing
    tool: get_issue
    input: { id: 404 }
    expect:
      error: No such issue
