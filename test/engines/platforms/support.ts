import { parseSettings } from '../../../src/base/config.ts';
import { classify } from '../../../src/engines/classify.ts';
import { findEngine } from '../../../src/engines/index.ts';

export const NOW = Date.parse('2026-06-15T12:00:00Z');

export const queryOf = (text, fields = {}) => ({
  text,
  lang: 'zh-CN',
  scenario: 'knowledge',
  safeSearch: 'moderate',
  count: 10,
  now: NOW,
  ...fields,
});

/** What the first rung that is set up and suits the question would send: a request, or a browser plan. */
export function ask(id, text, { env, rung: wanted, ...fields } = {}) {
  const settings = parseSettings(env);
  const query = queryOf(text, fields);
  const rung = findEngine(id).rungs.find(
    (one) => (!wanted || one.id === wanted) && (!one.needs || settings[one.needs]) && one.suits?.(query) !== false,
  );
  return rung && { rung: rung.id, ...(rung.plan?.(query) ?? rung.request(query, settings)) };
}

export const replyOf = (body, fields = {}) => ({
  url: '',
  status: 200,
  headers: {},
  body: typeof body === 'string' ? body : JSON.stringify(body),
  ...fields,
});

/** Reads a reply as `engine/rung` would. Without a rung, the engine's first. */
export function read(path, body, fields) {
  const [id, rungId] = path.split('/');
  const engine = findEngine(id);
  return classify(engine, engine.rungs.find((rung) => !rungId || rung.id === rungId).parse, replyOf(body, fields));
}
