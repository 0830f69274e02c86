evals:
  image: node:24
  rules: [{ if: $CI_PIPELINE_SOURCE == "merge_request_event" }]
  before_script:
    - apt-get update && apt-get install -y bubblewrap iproute2
    - npm install --global "git+https://github.com/org/mcp-eval-action.git#v1"
    - npm ci && npm run build
  script:
    - mcp-eval run --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --report junit=junit.xml
  artifacts: { when: always, reports: { junit: junit.xml } }
