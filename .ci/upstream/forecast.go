// An MCP server on stdio with one tool, which calls a hard-coded HTTPS host with Go's default client.
package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
)

type object = map[string]any

func forecast(city string) (string, error) {
	reply, err := http.Get("https://api.weather.example/v1/forecast?city=" + url.QueryEscape(city))
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return string(body), err
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID     any
			Method string
			Params struct {
				ProtocolVersion string
				Arguments       struct{ City string }
			}
		}
		if in.Decode(&request) != nil {
			return
		}
		answer := object{"jsonrpc": "2.0", "id": request.ID}
		switch request.Method {
		case "initialize":
			answer["result"] = object{
				"protocolVersion": request.Params.ProtocolVersion,
				"capabilities":    object{"tools": object{}},
				"serverInfo":      object{"name": "forecast", "version": "1"},
			}
		case "tools/list":
			answer["result"] = object{"tools": []object{{"name": "forecast", "inputSchema": object{"type": "object"}}}}
		case "tools/call":
			text, err := forecast(request.Params.Arguments.City)
			if err != nil {
				text = err.Error()
			}
			answer["result"] = object{"isError": err != nil, "content": []object{{"type": "text", "text": text}}}
		default:
			answer["error"] = object{"code": -32601, "message": "Method not found"}
		}
		if request.ID != nil {
			out.Encode(answer)
		}
	}
}
