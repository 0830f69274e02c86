pypi: mcp-server-git
entry: mcp_server_git:main
release: { version: 2026.1.14, date: 2026-02-01 }
server: { command: .venv/bin/python, args: [server/main.py] }
probe:
  files: { repo: { from: evals/_data/repo } }
  values: { repo_path: ["{{tmp}}/repo"] }
# Three commits, a second branch, and one staged, one unstaged and one new file.
data: |
  git init --quiet --initial-branch=main repo && cd repo
  git config user.name Ada && git config user.email ada@example.com
  commit() { git add . && GIT_AUTHOR_DATE=$1T12:00Z GIT_COMMITTER_DATE=$1T12:00Z git commit --quiet -m "$2"; }
  seq 20 > numbers.txt && commit 2024-01-10 "Add numbers" && git branch feature
  seq 20 > README.md && commit 2024-06-10 "Add a readme"
  seq 21 > numbers.txt && commit 2025-01-10 "Count further"
  sed -i s/^10$/ten/ README.md && git add README.md
  sed -i s/^9$/nine/ numbers.txt && echo new > notes.txt
releases:
  - { version: 2025.7.1, date: 2025-07-04 }
  - { version: 2025.9.25, date: 2025-09-28 }
  - { version: 2025.11.25, date: 2025-11-28 }
  - { version: 2025.12.18, date: 2025-12-21 }
  - { version: 2026.1.14, date: 2026-02-01 }
file: mcp_server_git/server.py
bugs:
  staged-shows-unstaged: { tool: git_diff_staged, kind: dropped argument, from: ', "--cached"', to: "" }
  context-dropped: { tool: git_diff, kind: dropped argument, from: 'f"--unified={context_lines}", target', to: target }
  message-cut: { tool: git_commit, kind: wrong value, from: index.commit(message), to: "index.commit(message[:-1])" }
  adds-everything: { tool: git_add, kind: swapped condition, from: 'files == ["."]', to: 'files != ["."]' }
  hard-reset: { tool: git_reset, kind: changed default, from: index.reset(), to: index.reset(working_tree=True) }
  one-commit-more:
    {
      tool: git_log,
      kind: off-by-one,
      from: iter_commits(max_count=max_count),
      to: iter_commits(max_count=max_count + 1),
    }
  until-as-since: { tool: git_log, kind: wrong field, from: "'--until'", to: "'--since'" }
  base-ignored:
    {
      tool: git_create_branch,
      kind: dropped argument,
      from: "create_head(branch_name, base)",
      to: create_head(branch_name),
    }
  reversed-diff: { tool: git_show, kind: swapped arguments, from: "parent.diff(commit,", to: "commit.diff(parent," }
  contains-inverted: { tool: git_branch, kind: swapped condition, from: '"--no-contains"', to: '"--contains"' }
