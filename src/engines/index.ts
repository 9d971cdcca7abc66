import type { Lang } from '../base/lang.ts';
import type { Engine } from './engine.ts';
import { GENERAL } from './general/index.ts';
import { PLATFORMS } from './platforms/index.ts';

export const ENGINES: Engine[] = [...GENERAL, ...PLATFORMS];

const byId = new Map(ENGINES.map((engine) => [engine.id, engine]));

export const findEngine = (id: string): Engine | undefined => byId.get(id);

export function engineName(id: string, lang: Lang): string {
  const name = findEngine(id)?.name ?? id;
  return typeof name === 'string' ? name : name[lang];
}
