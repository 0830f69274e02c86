npm: tavily-mcp
release: { version: 0.2.22, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { TAVILY_API_KEY: "${TAVILY_API_KEY}" }
file: build/index.js
bugs:
  excluded-as-included:
    {
      tool: tavily_search,
      kind: wrong field,
      from: "exclude_domains: params.exclude_domains",
      to: "exclude_domains: params.include_domains",
    }
  range-kept-with-one-date:
    {
      tool: tavily_search,
      kind: swapped condition,
      from: searchParams.start_date || searchParams.end_date,
      to: searchParams.start_date && searchParams.end_date,
    }
  empty-lists-sent: { tool: tavily_search, kind: dropped condition, from: value.length === 0, to: value.length < 0 }
  images-from-zero:
    { tool: tavily_search, kind: off-by-one, from: "${index + 1}] URL: ${image}`", to: "${index}] URL: ${image}`" }
  format-dropped:
    { tool: tavily_extract, kind: dropped argument, after: case "tavily_extract", from: "format: args.format,", to: "" }
  raw-content-lost:
    { tool: tavily_extract, kind: wrong field, from: if (result.raw_content), to: if (result.rawContent) }
  short-preview: { tool: tavily_crawl, kind: wrong boundary, from: "substring(0, 200)", to: "substring(0, 100)" }
  map-crawls: { tool: tavily_map, kind: wrong path, from: post(this.baseURLs.map, to: post(this.baseURLs.crawl }
  failure-as-success: { tool: tavily_crawl, kind: swallowed error, from: "isError: true", to: "isError: false" }
  default-model:
    { tool: tavily_research, kind: changed default, from: params.model || 'auto', to: params.model || 'mini' }
