import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Call } from './fake-platform.ts';

/** JSON, or a multipart form, whose fields are left as text. */
export async function readRequest(request: IncomingMessage): Promise<Pick<Call, 'body' | 'files'>> {
  const bytes = await buffer(request);
  const boundary = /boundary=(.+)/.exec(request.headers['content-type'] ?? '')?.[1];
  if (!boundary) return { body: bytes.length ? JSON.parse(bytes.toString()) : {}, files: {} };
  const form = { body: {}, files: {} };
  for (const part of bytes.toString('latin1').split(`--${boundary}`).slice(1, -1)) {
    const split = part.indexOf('\r\n\r\n');
    const head = Buffer.from(part.slice(0, split), 'latin1').toString();
    const content = Buffer.from(part.slice(split + 4, -2), 'latin1');
    const [field, name] = [/\bname="([^"]+)"/, /filename="?([^"\r;]+)/].map((pattern) => pattern.exec(head)?.[1]);
    if (name) form.files[field] = { name, bytes: content };
    else form.body[field] = content.toString();
  }
  return form;
}
