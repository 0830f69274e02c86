import { SSEClientTransport, SseError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

// The SDK's transports, made to say when an answer can no longer come. As they are, they wait for the timeout.

interface Options {
  requestInit: RequestInit;
  fetch: typeof fetch;
}

export function streamableTransport(url: URL, options: Options, onHangUp: () => void): StreamableHTTPClientTransport {
  const transport = new StreamableHTTPClientTransport(url, options);
  const unanswered = new Set<unknown>();
  const send = transport.send.bind(transport);
  // The client keeps a handler that is already there, and calls it first.
  transport.onmessage = (message) => void ("method" in message || unanswered.delete(message.id));
  transport.send = (message, sendOptions) => {
    // The version probe, whose id is text, is answered past that handler.
    if (!("method" in message && "id" in message && typeof message.id === "number")) return send(message, sendOptions);
    unanswered.add(message.id);
    return send(message, { ...sendOptions, onRequestStreamEnd: () => unanswered.has(message.id) && onHangUp() });
  };
  return transport;
}

export function sseTransport(url: URL, options: Options, onHangUp: () => void): SSEClientTransport {
  const transport = new SSEClientTransport(url, options);
  let isOpen = false;
  transport.onmessage = () => {
    isOpen = true;
  };
  // A new stream would be a new session, which knows nothing of our request.
  transport.onerror = (error) => isOpen && error instanceof SseError && onHangUp();
  return transport;
}
