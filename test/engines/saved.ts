import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('./fixtures/', import.meta.url);

export const fixture = (name) => readFileSync(new URL(name, folder));

export const FIXTURES = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name: id }) =>
    readdirSync(new URL(id, folder)).map((file) => ({
      id,
      name: `${id}/${file}`,
      outcome: file.split(/[-.]/)[0],
      status: Number(/-(\d{3})\./.exec(file)?.[1] ?? 200),
    })),
  );
