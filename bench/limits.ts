// Each size limit, just under and far over, through the built product: npm run build && npx tsx bench/limits.ts [word]
import makeAuthority from '../test/support/authority.ts';
import { CASES } from './limits/cases.ts';
import { CAPS, trial } from './limits/trial.ts';

const cleanUp = makeAuthority();
console.log(`Caps: ${CAPS.heapMb} MB of heap, ${CAPS.rssMb} MB resident, ${CAPS.seconds} s\n`);
console.log('| Limit | Size | Outcome | CPU s | Peak MB | As stated |\n|---|---|---|---|---|---|');
let faults = 0;
for (const { name, act, under, over } of CASES.filter((each) => each.name.includes(process.argv[2] ?? ''))) {
  for (const [size, expected] of [under, over]) {
    const { outcome, cpuSeconds, peakMb } = await trial((bench) => act(bench, size));
    const holds = expected.test(outcome) && peakMb <= CAPS.rssMb;
    if (!holds) faults++;
    const cells = [
      name,
      size.toLocaleString('en'),
      outcome,
      cpuSeconds.toFixed(1),
      Math.round(peakMb),
      holds ? 'yes' : 'NO',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
cleanUp();
process.exit(faults ? 1 : 0);
