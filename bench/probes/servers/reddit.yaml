npm: reddit-mcp-buddy
release: { version: 1.1.14, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
file: dist/tools/index.js
bugs:
  nsfw-shown:
    tool: browse_subreddit
    kind: swapped condition
    from: params.include_nsfw || !child.data.over_18
    to: "!params.include_nsfw || !child.data.over_18"
  time-only-for-top:
    tool: browse_subreddit
    kind: dropped condition
    file: dist/services/reddit-api.js
    after: async browseSubreddit(
    from: time && (sort === 'top' || sort === 'controversial')
    to: time && sort === 'top'
  share-rounded-down:
    tool: search_reddit
    kind: off-by-one
    from: Math.ceil(params.limit / params.subreddits.length)
    to: Math.floor(params.limit / params.subreddits.length)
  cache-ignores-sort:
    tool: search_reddit
    kind: dropped argument
    file: dist/services/reddit-api.js
    from: "'search', query, subreddit, sort, time"
    to: "'search', query, subreddit, time"
  replies-not-counted:
    tool: get_post_details
    kind: wrong value
    from: sum + 1 + countComments(n.replies)
    to: sum + 1
  limit-as-depth:
    tool: get_post_details
    kind: wrong field
    from: "depth: params.comment_depth"
    to: "depth: params.comment_limit"
  posts-limit-for-comments:
    tool: user_analysis
    kind: wrong field
    after: if (params.comments_limit > 0)
    from: "limit: params.comments_limit"
    to: "limit: params.posts_limit"
  case-sensitive:
    tool: reddit_explain
    kind: dropped call
    from: params.term.toLowerCase()
    to: params.term
