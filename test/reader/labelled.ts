import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpusFile, corpusRecords, sharedPath } from '../support/corpus.ts';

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
        };
      }),
    );

/** The scorer reads a folder of labels, so those of the rows are written out as one. */
export function score(rows) {
  const folder = mkdtempSync(join(tmpdir(), 'reading-'));
  const write = (path, records) => writeFileSync(join(folder, path), records.map((r) => JSON.stringify(r)).join('\n'));
  for (const set of new Set(rows.map((row) => row.set))) {
    mkdirSync(join(folder, set));
    write(
      `${set}/gold.jsonl`,
      rows.filter((row) => row.set === set).map((row) => row.gold),
    );
  }
  write(
    'predictions.jsonl',
    rows.map(({ set, gold, got }) => ({ set, id: gold.id, ...got })),
  );
  const scorer = [sharedPath('tools/score-pages.mjs'), folder, join(folder, 'predictions.jsonl'), '--json'];
  const scores = JSON.parse(execFileSync(process.execPath, scorer).toString());
  rmSync(folder, { recursive: true });
  return scores;
}
