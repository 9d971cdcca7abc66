import { LANGS, type Lang } from '../../../base/lang.ts';
import { fold } from '../../../base/text.ts';
import type { Engine } from '../../../engines/engine.ts';
import { ENGINES, engineName } from '../../../engines/index.ts';

const namesOf = ({ id, aliases = [] }: Engine): string[] =>
  [id, ...aliases, ...LANGS.map((lang) => engineName(id, lang))].map(fold);

/** Platforms first, since those are what people name. */
export const suggestSites = (typed: string, lang: Lang): { name: string; value: string }[] =>
  ENGINES.filter((engine) => namesOf(engine).some((name) => name.includes(fold(typed).trim())))
    .sort((a, b) => Number(a.kind === 'web') - Number(b.kind === 'web'))
    .map(({ id }) => ({ name: engineName(id, lang), value: id }));
