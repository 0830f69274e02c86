import { createParser } from "eventsource-parser";
import { MAX_MESSAGE_BYTES, messageTooLarge } from "./link.ts";

/** The same response, which reports the text of each message as it is read, and breaks off at the size limit. */
export function readingMessages(
  response: Response,
  onText: (text: string) => void,
  onTooLarge: (reason: Error) => void,
): Response {
  if (!response.body) return response;
  const isEventStream = response.ok && response.headers.get("content-type")?.includes("text/event-stream");
  const decoder = new TextDecoder();
  const pieces: string[] = [];
  let size = 0;
  const events = createParser({
    onEvent({ data }): void {
      size = 0;
      onText(data);
    },
  });
  const watcher = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_MESSAGE_BYTES) {
        onTooLarge(messageTooLarge());
        throw messageTooLarge();
      }
      if (isEventStream) events.feed(decoder.decode(chunk, { stream: true }));
      else if (response.ok) pieces.push(decoder.decode(chunk, { stream: true }));
      controller.enqueue(chunk);
    },
    flush: () => onText(pieces.join("")),
  });
  return new Response(response.body.pipeThrough(watcher), response);
}
