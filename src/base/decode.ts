import { decodeBuffer, getEncoding } from 'encoding-sniffer';

/** Many pages declare their charset after the 1024 bytes that the standard asks for. */
const DECLARATION_BYTES = { usual: 1024, most: 65536 };
/** Only a byte order mark overrides a given charset. */
const MARK_BYTES = 3;
/** No document can declare it. */
const UNDECLARED = 'x-user-defined';
const DETECTION = {
  includeEncodings: ['utf-8', 'gb18030', 'big5', 'shift_jis', 'euc-kr', 'windows-1252'],
  noMatchEncoding: 'utf-8',
  emptyInputEncoding: 'utf-8',
};

async function detectEncoding(buffer: Buffer): Promise<string | undefined> {
  const { chardet } = await import('jschardet');
  // jschardet scores only the first 16 KB of its input, which in a page may be all markup.
  const sample = buffer.toString('latin1').match(/\w{0,20}[\x80-\xff][^<\n]*/g) ?? [];
  return chardet.detect(Buffer.from(sample.join('\n'), 'latin1'), DETECTION).encoding ?? undefined;
}

/** Text by its byte order mark, the given `charset` or its own declaration. With none, jschardet names the encoding. */
export async function decodeText(bytes: Uint8Array, charset?: string): Promise<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const declaredIn = (maxBytes: number): string =>
    getEncoding(buffer, { transportLayerEncodingLabel: charset, maxBytes, defaultEncoding: UNDECLARED });
  let declared = declaredIn(charset ? MARK_BYTES : DECLARATION_BYTES.usual);
  if (declared === UNDECLARED) declared = declaredIn(DECLARATION_BYTES.most);
  const encoding = declared === UNDECLARED ? await detectEncoding(buffer) : declared;
  return decodeBuffer(buffer, {
    transportLayerEncodingLabel: encoding,
    maxBytes: MARK_BYTES,
    defaultEncoding: 'utf-8',
  });
}
