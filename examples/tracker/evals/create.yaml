name: files-an-issue
server: tracker
upstream:
  - when: POST api.tracker.example/v1/issues
    reply: { status: 201, json: { id: 7, title: Milk, state: open } }
steps:
  - id: create
    tool: create_issue
    input: { title: Milk, labels: [bug] }
    expect:
      json_match: { id: 7 }
      requests:
        - { request: POST /v1/issues, json: { title: Milk }, headers: { authorization: Bearer test } }
  - id: no-title
    tool: create_issue
    input: { title: "" }
    expect:
      error: true
      requests: []
