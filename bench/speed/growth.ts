// How the cost of a feature grows from its usual size to ten times that.
import { inTurn, pick, startTable } from './figures.ts';
import { INTERFACES } from './interfaces.ts';
import { MESSAGES } from './messages.ts';

const FACTOR = 10;
const QUESTIONS_PER_LANGUAGE = 160;

export async function costOf(front, act) {
  const [before, started] = [await front.usage?.(), performance.now()];
  await act();
  const took = performance.now() - started;
  return { took, cpu: before && (await front.usage()).cpu - before.cpu };
}

/** `take` gives questions that have not been asked yet, and `prose` text that has not been sent. */
export function samplesOf(web) {
  const queries = pick(web.questions, 0, Math.min(QUESTIONS_PER_LANGUAGE, web.questions.length / 2)).map(
    ({ query }) => query,
  );
  let read = 0;
  return {
    take: (count) => queries.splice(0, count),
    prose: (length) => web.call(['prose', { length, sample: read++ }]),
  };
}

/**
 * The mean of ten rounds at the usual size, and one round at ten times that. Questions differ widely in cost, so each
 * size gets the same ones, on a product of its own. `prepare` does what is not measured, and returns what is.
 */
export const measureGrowth = (web, start, size, prepare) =>
  inTurn([FACTOR, 1], async (rounds) => {
    const [front, samples] = [await start(), samplesOf(web)];
    const round = async (count) => costOf(front, await prepare(front, count, samples));
    try {
      // This round loads the feature's code, which would make the usual size look expensive and so hide growth.
      await round(size);
      const costs = await inTurn(Array(rounds).fill((FACTOR * size) / rounds), round);
      const mean = (name) => costs.reduce((sum, cost) => sum + cost[name], 0) / rounds;
      return { took: mean('took'), cpu: mean('cpu') };
    } finally {
      await front.stop();
    }
  });

async function cell(kind, name, web) {
  const [size, , interfaces, prepare, startService] = MESSAGES[kind];
  if (!interfaces.includes(name)) return '';
  const service = await startService?.();
  const start = () => INTERFACES[name]({ ...web.env, ...service?.env, ENGINE_PACING: 'off' });
  try {
    return (await measureGrowth(web, start, size, prepare)).map(({ cpu }) => Math.round(cpu)).join(' → ');
  } catch (error) {
    console.error(`${kind}, ${name}: ${error.message.slice(0, 500)}`);
    process.exitCode = 1;
    return '**failed**';
  } finally {
    await service?.close();
  }
}

/** The CPU time of each kind of message through each interface that takes it. */
export async function printGrowth(kinds, names, web) {
  const printRow = startTable(['CPU ms', 'usual size', ...names]);
  for (const kind of kinds)
    printRow([kind, MESSAGES[kind].slice(0, 2).join(' '), ...(await inTurn(names, (name) => cell(kind, name, web)))]);
}
