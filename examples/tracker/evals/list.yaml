name: lists-every-page
server: tracker
upstream: evals/_data/list.har
steps:
  - id: list
    tool: list_issues
    expect:
      json_match: [{ title: Milk }, { title: Tea }]
