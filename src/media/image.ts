type Size = [width: number, height: number];

const START_OF_FRAME = new Set([0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]);

function jpegSize(bytes: Buffer): Size | undefined {
  for (let at = 2; bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    if (START_OF_FRAME.has(marker)) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    // Other markers have no length, so a decoder would go on to a different frame than we do.
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda)) return undefined;
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

function webpSize(bytes: Buffer): Size | undefined {
  const kind = bytes.toString('latin1', 8, 16);
  if (kind === 'WEBPVP8X') return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (kind === 'WEBPVP8 ') return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  if (kind !== 'WEBPVP8L') return undefined;
  const bits = bytes.readUInt32LE(21);
  return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
}

function sizeOf(bytes: Buffer): Size | undefined {
  const start = bytes.toString('latin1', 0, 16);
  if (start === '\x89PNG\r\n\x1a\n\0\0\0\rIHDR') return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (start.startsWith('\xff\xd8')) return jpegSize(bytes);
  return start.startsWith('RIFF') ? webpSize(bytes) : undefined;
}

/** How many pixels a PNG, JPEG or WebP file declares. Undefined for anything else. */
export function pixelsOf(bytes: Uint8Array): number | undefined {
  try {
    const size = sizeOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    return size && size[0] * size[1];
  } catch {
    // The file ends inside its header.
    return undefined;
  }
}
