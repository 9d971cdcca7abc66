import type { Transform } from 'node:stream';
import { brotliDecompressSync, constants, createBrotliDecompress, createUnzip, unzipSync } from 'node:zlib';
import type { HttpReply } from '../base/http.ts';

export type CappedBody = Pick<HttpReply, 'truncated'> & { bytes: Buffer };

export interface Decoder {
  atOnce(bytes: Buffer, maxOutputLength: number): Buffer;
  stream(): Transform;
}

/** Room for what compression adds to data that it cannot shrink. */
const ENCODING_OVERHEAD_BYTES = 64 * 1024;
const MAX_ENCODINGS = 2;
/** Up to this size, decompressing takes less time than a stream and its threads cost. */
const AT_ONCE_BYTES = 2 * 2 ** 20;
const chunkSize = 128 * 1024;

/** A gzip file ends with the size of its content, so one buffer can take that without a copy. */
function unzipChunkSize(bytes: Buffer, most: number): number {
  const stated = bytes[0] === 0x1f ? bytes.readUInt32LE(bytes.length - 4) : chunkSize;
  return Math.min(stated, most) + 1024;
}

// These flush modes keep what a stream that was cut short holds.
const ZIP: Decoder = {
  atOnce: (bytes, maxOutputLength) =>
    unzipSync(bytes, { chunkSize: unzipChunkSize(bytes, maxOutputLength), maxOutputLength }),
  stream: () => createUnzip({ chunkSize, finishFlush: constants.Z_SYNC_FLUSH }),
};
const BROTLI: Decoder = {
  atOnce: (bytes, maxOutputLength) => brotliDecompressSync(bytes, { chunkSize, maxOutputLength }),
  stream: () => createBrotliDecompress({ chunkSize, finishFlush: constants.BROTLI_OPERATION_FLUSH }),
};
const DECODERS = new Map(Object.entries({ gzip: ZIP, 'x-gzip': ZIP, deflate: ZIP, br: BROTLI }));

/** The chunks as one body, cut at the cap. */
export function joinChunks(chunks: Buffer[], size: number, maxBytes: number): CappedBody {
  const whole = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks, size);
  return size > maxBytes ? { bytes: whole.subarray(0, maxBytes), truncated: true } : { bytes: whole, truncated: false };
}

/** Stops reading as soon as the stream passes the cap. */
async function readUpTo(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<CappedBody> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return joinChunks(chunks, size, maxBytes);
}

async function decode(decoder: Decoder, bytes: Buffer, maxBytes: number): Promise<CappedBody> {
  try {
    return { bytes: decoder.atOnce(bytes, Math.min(maxBytes, AT_ONCE_BYTES)), truncated: false };
  } catch {
    // Large, cut short or damaged: only a stream gives the part that can be read.
    return readUpTo(decoder.stream().end(bytes), maxBytes);
  }
}

/** What undoes a Content-Encoding, in order. */
export function decodersOf(encoding: string): Decoder[] {
  const names = encoding.toLowerCase().split(',').slice(-MAX_ENCODINGS).reverse();
  return names.map((name) => DECODERS.get(name.trim())).filter((decoder) => decoder !== undefined);
}

/** The cap on a body that has yet to pass these decoders. */
export const capBefore = (decoders: Decoder[], maxBytes: number): number =>
  maxBytes + (decoders.length ? ENCODING_OVERHEAD_BYTES : 0);

/** Stops as soon as the content passes the cap. */
export async function decompress(sent: CappedBody, decoders: Decoder[], maxBytes: number): Promise<CappedBody> {
  let body = sent;
  for (const [step, decoder] of decoders.entries()) {
    const { bytes, truncated } = await decode(decoder, body.bytes, capBefore(decoders.slice(step + 1), maxBytes));
    body = { bytes, truncated: truncated || body.truncated };
  }
  return body;
}

/** Reads and decompresses a body, and stops as soon as either form passes the cap. */
export async function readBody(stream: AsyncIterable<Buffer>, encoding: string, maxBytes: number): Promise<CappedBody> {
  const decoders = decodersOf(encoding);
  return decompress(await readUpTo(stream, capBefore(decoders, maxBytes)), decoders, maxBytes);
}
