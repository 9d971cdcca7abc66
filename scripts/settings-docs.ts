// Writes .env.example and docs/settings.md from the schema. A test fails when either is out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { SETTING_GROUPS } from '../src/base/settings.ts';

const groups = Object.entries(SETTING_GROUPS).map(([heading, settings]) => ({
  heading,
  rows: Object.entries<z.ZodType>(settings).map(([name, schema]) => ({
    name,
    meaning: schema.description,
    fallback: String((schema.def as { defaultValue?: string }).defaultValue ?? ''),
  })),
}));

const envExample = groups.map(({ heading, rows }) =>
  [`# --- ${heading} ---`, ...rows.map(({ name, meaning, fallback }) => `# ${meaning}\n# ${name}=${fallback}`)].join(
    '\n\n',
  ),
);

/** The page says once that no budget is exceeded. */
const tables = groups.map(({ heading, rows }) =>
  [
    `## ${heading}\n\n| Name and default | Meaning |\n|---|---|`,
    ...rows.map(
      ({ name, meaning, fallback }) =>
        `| \`${name}${fallback && `=${fallback}`}\` | ${meaning?.replace('. Never exceeded', '')} |`,
    ),
  ].join('\n'),
);

export const GENERATED = {
  '.env.example': `# Copy to .env, and uncomment what you need. Quote a value that holds a #.\n\n${envExample.join('\n\n')}\n`,
  'docs/settings.md': `# Settings

Settings are environment variables, also read from \`.env\` in the working folder; a real variable wins.
All are optional, and an empty value counts as unset. A wrong value stops start-up. No budget is ever exceeded.

<!-- Written by scripts/settings-docs.ts. -->

${tables.join('\n\n')}
`,
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, text] of Object.entries(GENERATED)) writeFileSync(file, text);
}
