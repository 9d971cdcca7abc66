// Loaded into the measured process. Each message gets its CPU time, its peak memory and the loop's delay since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

const RESOLUTION_MS = 10;

if (isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  process.on('message', ({ watchLoop }) => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const loopDelay = delay.percentile(99) / 1e6 - RESOLUTION_MS;
    process.send({ cpu: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024, loopDelay });
    delay.reset();
    if (watchLoop) delay.enable();
    else delay.disable();
  });
  process.channel.unref();
}
