package main

import (
	"context"
	"log"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type input struct {
	Text string `json:"text"`
}

type output struct {
	Words int `json:"words"`
}

func countWords(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, output, error) {
	return nil, output{Words: len(strings.Fields(in.Text))}, nil
}

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "words", Version: "1.0.0"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "count_words", Description: "Count the words of a text."}, countWords)
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
