servers:
  words: { command: bin/words }
server: words
setup: go build -o bin/words .
probe: true
