export type OutputChunk = { stream: "stdout" | "stderr"; bytes: Buffer };

const headerBytes = 8;

/**
 * Splits an exec's output into its two streams. dockerode's `demuxStream` does this too, but with
 * no back-pressure, so that a flood piles up in the host's memory.
 */
export async function* execOutput(source: AsyncIterable<Buffer>): AsyncGenerator<OutputChunk> {
  let unread: Buffer = Buffer.alloc(0);
  let stream: OutputChunk["stream"] = "stdout";
  let leftInFrame = 0;
  for await (const chunk of source) {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    while (unread.length >= (leftInFrame > 0 ? 1 : headerBytes)) {
      if (leftInFrame === 0) {
        stream = unread[0] === 1 ? "stdout" : "stderr";
        leftInFrame = unread.readUInt32BE(4);
        unread = unread.subarray(headerBytes);
      } else {
        const bytes = unread.subarray(0, leftInFrame);
        leftInFrame -= bytes.length;
        unread = unread.subarray(bytes.length);
        yield { stream, bytes };
      }
    }
  }
}
