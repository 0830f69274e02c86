// A slow model on loopback, which prints its port. It calls one tool, then answers.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const CALL = { id: "call", type: "function", function: { name: "tool_0", arguments: "{}" } };

createServer(async (request, response) => {
  const { messages } = await json(request);
  await sleep(500);
  const isDone = messages.at(-1).role === "tool";
  const message = { role: "assistant", ...(isDone ? { content: "Done." } : { content: null, tool_calls: [CALL] }) };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message, finish_reason: isDone ? "stop" : "tool_calls" }] }));
}).listen(0, "127.0.0.1", function () {
  console.log(this.address().port);
});
process.stdin.resume().on("end", process.exit);
