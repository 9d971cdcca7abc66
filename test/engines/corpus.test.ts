import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findEngine } from '../../src/engines/index.ts';
import { replayReply } from '../../src/engines/replay.ts';
import { corpusFile, hasShared, sharedPath } from '../support/corpus.ts';

/** Cases that are known to fail, as `'engine/file': 'reason'`. One that starts to pass must leave the list. */
const KNOWN_GAPS = {};

const cases = (hasShared ? readdirSync(sharedPath('corpus/engines')) : []).filter(findEngine).flatMap((id) =>
  JSON.parse(corpusFile(`engines/${id}/cases.json`).toString()).map((known) => ({
    ...known,
    id,
    name: `${id}/${known.file}`,
  })),
);

const replay = ({ id, name, status, query, requestUrl }) =>
  replayReply(id, readFileSync(sharedPath(`corpus/engines/${name}`)), {
    status: status ?? undefined,
    query: query ?? undefined,
    url: requestUrl ?? undefined,
  });

const squeezed = (text) => text.replace(/\s/g, '');

function check(known) {
  const { outcome, results } = replay(known);
  expect(outcome).toBe(known.decoy ? 'decoy' : known.outcome);
  expect(results).toHaveLength(known.count);
  known.first.forEach(({ url, title }, i) => {
    if (url) expect(new URL(results[i].url).href).toBe(new URL(url).href);
    if (known.labels) expect(squeezed(results[i].title)).toBe(squeezed(title));
  });
  for (const { title } of results) expect(known.ads).not.toContain(title);
}

describe.skipIf(!hasShared)('recorded replies', () => {
  for (const known of cases) {
    const gap = KNOWN_GAPS[known.name];
    if (gap) it.fails(`${known.name} (${gap})`, () => check(known));
    else it(known.name, () => check(known));
  }

  it('never reads a wall as empty, even without its status and address', () => {
    const walls = cases.filter(({ outcome }) => outcome === 'blocked' || outcome === 'login');
    const outcomes = walls.map(({ id, name }) => [name, replay({ id, name }).outcome]);
    expect(outcomes.filter(([, outcome]) => outcome === 'empty' || outcome === 'results')).toEqual([]);
  });
});
