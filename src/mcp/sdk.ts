// Named exports let the bundler drop the rest of the SDK, which a dynamic import of the package would keep.
export { SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
