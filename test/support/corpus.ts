import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

/** Third-party corpora and tools live beside the checkout. Their suites are skipped without them. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const hasShared = existsSync(sharedPath('corpus'));

export function corpusFile(path) {
  const bytes = readFileSync(sharedPath(`corpus/${path}`));
  return path.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

export const corpusRecords = (path) =>
  corpusFile(path)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
