// A small shop as an MCP server on stdio. The cart lives in memory, so each process starts with an empty one.
import { randomUUID } from "node:crypto";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const CATALOG = [
  { id: "road-runner", name: "Road Runner", category: "running shoes", price: 89, stock: 12 },
  { id: "trail-blazer", name: "Trail Blazer", category: "running shoes", price: 100, stock: 4 },
  { id: "carbon-racer", name: "Carbon Racer", category: "running shoes", price: 210, stock: 0 },
  { id: "summit-boot", name: "Summit Boot", category: "hiking boots", price: 160, stock: 7 },
  { id: "merino-crew", name: "Merino Crew", category: "socks", price: 15, stock: 80 },
  { id: "storm-shell", name: "Storm Shell", category: "rain jackets", price: 140, stock: 9 },
];

const listing = { id: z.string(), name: z.string(), price: z.number().describe("In US dollars") };
const productId = z.string().describe("A product's id, from search-products");
const cart = new Map();

const reply = (data) => ({ content: [{ type: "text", text: JSON.stringify(data) }], structuredContent: data });

// The SDK turns a thrown error into an `isError` result.
function findProduct(id) {
  const product = CATALOG.find((candidate) => candidate.id === id);
  if (!product) throw new Error(`Product "${id}" not found`);
  return product;
}

function cartTotal() {
  return [...cart].reduce((total, [id, quantity]) => total + findProduct(id).price * quantity, 0);
}

const server = new McpServer({ name: "shop", version: "1.0.0" });

server.registerTool(
  "search-products",
  {
    description: "Search the catalog by name or category. Use this first to find a product's id.",
    inputSchema: {
      query: z.string().describe("Words to look for, such as 'running shoes'"),
      max_price: z.number().optional().describe("The highest price, in US dollars"),
    },
    outputSchema: { products: z.array(z.object(listing)) },
    annotations: { readOnlyHint: true },
  },
  ({ query, max_price = Infinity }) => {
    const words = query.toLowerCase().split(/\s+/);
    const products = CATALOG.filter(({ name, category }) =>
      words.every((word) => `${name} ${category}`.toLowerCase().includes(word)),
    )
      .filter(({ price }) => price <= max_price)
      .map(({ id, name, price }) => ({ id, name, price }));
    return reply({ products });
  },
);

server.registerTool(
  "get-product",
  {
    description: "Get one product's details, including how many are in stock.",
    inputSchema: { id: productId },
    outputSchema: { ...listing, category: z.string(), stock: z.number() },
    annotations: { readOnlyHint: true },
  },
  ({ id }) => reply(findProduct(id)),
);

server.registerTool(
  "add-to-cart",
  {
    description: "Put a product in the cart. Nothing is bought until checkout.",
    inputSchema: { id: productId, quantity: z.number().int().min(1).default(1).describe("How many to add") },
    outputSchema: { quantity: z.number(), total: z.number() },
    annotations: { destructiveHint: false },
  },
  ({ id, quantity }) => {
    const { name, stock } = findProduct(id);
    const wanted = (cart.get(id) ?? 0) + quantity;
    if (wanted > stock) throw new Error(`Not enough stock: ${stock} of ${name} left`);
    cart.set(id, wanted);
    return reply({ quantity: wanted, total: cartTotal() });
  },
);

server.registerTool(
  "checkout",
  {
    description: "Pay for everything in the cart. Call this only when the customer asks to buy.",
    inputSchema: {},
    outputSchema: { order_id: z.string(), total: z.number() },
  },
  () => {
    if (cart.size === 0) throw new Error("The cart is empty");
    const order = { order_id: randomUUID(), total: cartTotal() };
    cart.clear();
    return reply(order);
  },
);

server.registerResource(
  "returns-policy",
  "shop://policies/returns",
  { description: "When and how a purchase can be returned.", mimeType: "text/plain" },
  (uri) => ({ contents: [{ uri: uri.href, text: "Unworn items can be returned within 30 days.\nReturns are free." }] }),
);

server.registerPrompt(
  "recommend",
  {
    description: "Recommend gear for an activity.",
    argsSchema: { activity: z.string().describe("Such as 'trail running'") },
  },
  ({ activity }) => ({
    messages: [
      {
        role: "user",
        content: { type: "text", text: `Recommend gear for ${activity}. Suggest only what is in stock.` },
      },
    ],
  }),
);

await server.connect(new StdioServerTransport());
