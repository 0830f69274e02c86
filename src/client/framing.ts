export const MAX_MESSAGE_BYTES = 100 * 1024 * 1024;

export function messageTooLarge(): Error {
  return new Error(`The server sent a message over the size limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MB`);
}

const NEWLINE = 0x0a;

/** Returns a function that takes a stream's chunks and reports each whole line. It throws past the size limit. */
export function createLineReader(onLine: (line: string) => void): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let size = 0;
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size > MAX_MESSAGE_BYTES) {
      pieces = [];
      throw messageTooLarge();
    }
    pieces.push(piece);
  };
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      const line = Buffer.concat(pieces).toString().trim();
      pieces = [];
      size = 0;
      start = end + 1;
      if (line) onLine(line);
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}
