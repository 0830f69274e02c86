pypi: awslabs-aws-documentation-mcp-server
entry: awslabs.aws_documentation_mcp_server.server:main
release: { version: 1.2.3, date: 2026-11-01 }
server: { command: .venv/bin/python, args: [server/main.py] }
probe:
  values: { url: ["https://docs.aws.amazon.com/lambda/latest/dg/lambda-invocation.html"] }
file: awslabs/aws_documentation_mcp_server/server_aws.py
bugs:
  length-as-end:
    {
      tool: read_documentation,
      kind: lost page,
      file: awslabs/aws_documentation_mcp_server/util.py,
      from: "min(start_index + max_length, original_length)",
      to: "min(max_length, original_length)",
    }
  next-start:
    {
      tool: read_documentation,
      kind: off-by-one,
      file: awslabs/aws_documentation_mcp_server/util.py,
      from: next_start = start_index + actual_content_length,
      to: next_start = start_index + actual_content_length + 1,
    }
  error-page-read:
    {
      tool: read_documentation,
      kind: swallowed error,
      file: awslabs/aws_documentation_mcp_server/server_utils.py,
      after: async def read_documentation_impl,
      from: status_code >= 400,
      to: status_code >= 500,
    }
  any-ending:
    {
      tool: read_sections,
      kind: dropped validation,
      after: async def read_sections,
      from: not url_str.endswith('.html'),
      to: "False",
    }
  any-word:
    {
      tool: search_table,
      kind: swapped condition,
      file: awslabs/aws_documentation_mcp_server/table_utils.py,
      from: "all(_word_matches(word, row_tokens)",
      to: "any(_word_matches(word, row_tokens)",
    }
  guide-as-product:
    {
      tool: search_documentation,
      kind: wrong field,
      from: "{'key': 'aws-docs-search-guide', 'value': guide}",
      to: "{'key': 'aws-docs-search-product', 'value': guide}",
    }
  limit-ignored:
    {
      tool: search_documentation,
      kind: dropped argument,
      from: "data['suggestions'][:limit]",
      to: "data['suggestions']",
    }
  intent-dropped:
    {
      tool: search_documentation,
      kind: swapped condition,
      file: awslabs/aws_documentation_mcp_server/util.py,
      from: search_intent != '',
      to: search_intent == '',
    }
  title-field:
    {
      tool: recommend,
      kind: wrong field,
      file: awslabs/aws_documentation_mcp_server/util.py,
      after: "# Process similar recommendations",
      from: "item.get('assetTitle', '')",
      to: "item.get('title', '')",
    }
  wrong-parameter: { tool: recommend, kind: wrong path, from: "?path={url_str}", to: "?url={url_str}" }
