servers:
  words: { command: uv, args: [run, server.py] }
server: words
setup: uv sync
probe: true
