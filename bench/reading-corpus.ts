import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { corpusFile, corpusRecords, sharedPath } from '../test/support/corpus.ts';

/** A quarter of the pages, by a hash of the id, is not looked at when rules are written. */
const isHeldOut = (id) => createHash('sha1').update(id).digest()[0] % 4 === 0;

/** The labelled pages, each with the content type that its server would have sent. */
export const labelledPages = () =>
  readdirSync(sharedPath('corpus/pages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: set }) =>
      corpusRecords(`pages/${set}/gold.jsonl`).map((gold) => {
        const bytes = corpusFile(`pages/${set}/${gold.id}.html.gz`);
        const charset = isUtf8(bytes) ? 'utf-8' : gold.encoding;
        const contentType = charset ? `text/html; charset=${charset}` : 'text/html';
        return {
          set,
          gold,
          bytes,
          charset,
          options: { url: gold.url ?? undefined, contentType },
          heldOut: isHeldOut(gold.id),
        };
      }),
    );

/** The process's CPU time, garbage collection and compiling included. */
export async function cpuMs(task) {
  const before = process.cpuUsage();
  const result = await task();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}
