import { startUpkeep } from '../jobs/upkeep.ts';
import type { FrontEnds } from './front-ends.ts';
import { withDesk } from './session.ts';

export const mcp = ({ serveMcp }: FrontEnds): Promise<void> =>
  withDesk(async (desk) => {
    const serving = serveMcp(desk);
    const stopUpkeep = await startUpkeep(desk);
    await serving.finally(stopUpkeep);
  });
