import Bottleneck from 'bottleneck';
import { MediaError } from './error.ts';

const MAX_RUNNING = 2;
const MAX_WAITING = 10;

const queue = new Bottleneck({
  maxConcurrent: MAX_RUNNING,
  highWater: MAX_WAITING,
  strategy: Bottleneck.strategy.OVERFLOW,
});

/** Each of these programs takes a whole core, so only a few run at once, and a long queue is refused. */
export const inTurn = <T>(work: () => Promise<T>): Promise<T> =>
  queue.schedule(work).catch((error) => {
    throw error instanceof Bottleneck.BottleneckError ? new MediaError('busy', 'Too much is waiting') : error;
  });
