import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PAGE, withTables } from '../../scripts/engines-docs.ts';

it('docs/engines.md matches the declarations (npx tsx scripts/engines-docs.ts writes it)', () => {
  const page = readFileSync(PAGE, 'utf8');
  expect(page).toBe(withTables(page));
});
