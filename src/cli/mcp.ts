import { tuneRuntime } from '../base/runtime.ts';
import { startUpkeep } from '../jobs/upkeep.ts';
import type { FrontEnds } from './front-ends.ts';
import { withApp } from './session.ts';

export const mcp = ({ serveMcp }: FrontEnds): Promise<void> =>
  withApp(async (app) => {
    tuneRuntime();
    const serving = serveMcp(app);
    const stopUpkeep = await startUpkeep(app);
    await serving.finally(stopUpkeep);
  });
