import type { Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip, unzipSync } from 'node:zlib';
import type { HttpReply } from '../base/http.ts';

type Body = Pick<HttpReply, 'bytes' | 'truncated'>;

/** Room for what compression adds to data that it cannot shrink. */
const ENCODING_OVERHEAD_BYTES = 64 * 1024;
const MAX_ENCODINGS = 2;
const AT_ONCE_BYTES = 2 * 2 ** 20;
const chunkSize = 128 * 1024;

// These flush modes keep what a stream that was cut short holds.
const unzip = () => createUnzip({ chunkSize, finishFlush: constants.Z_SYNC_FLUSH });
const unbrotli = () => createBrotliDecompress({ chunkSize, finishFlush: constants.BROTLI_OPERATION_FLUSH });
const DECODERS = new Map<string, () => Transform>([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', unbrotli],
]);

async function readUpTo(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes };
}

/** A usual page unzips in under a millisecond, less than a stream and its threads cost. Undefined for any other. */
function unzipAtOnce({ bytes }: Body, maxBytes: number): Body | undefined {
  try {
    const maxOutputLength = Math.min(maxBytes, AT_ONCE_BYTES);
    return { bytes: unzipSync(bytes, { chunkSize, maxOutputLength }), truncated: false };
  } catch {
    return undefined;
  }
}

/** Reads and decompresses a body, and stops as soon as either form passes the cap. */
export async function readBody(stream: AsyncIterable<Buffer>, encoding: string, maxBytes: number): Promise<Body> {
  const names = encoding.toLowerCase().split(',').slice(-MAX_ENCODINGS).reverse();
  const decoders = names.flatMap((name) => DECODERS.get(name.trim()) ?? []);
  const capBefore = (step: number) => maxBytes + (step < decoders.length ? ENCODING_OVERHEAD_BYTES : 0);
  let body = await readUpTo(stream, capBefore(0));
  for (const [step, decoder] of decoders.entries()) {
    const cap = capBefore(step + 1);
    const { bytes, truncated } =
      (decoder === unzip && unzipAtOnce(body, cap)) || (await readUpTo(decoder().end(body.bytes), cap));
    body = { bytes, truncated: truncated || body.truncated };
  }
  return body;
}
