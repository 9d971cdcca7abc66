// CPU time of other processes, from Linux's /proc.
import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

function times(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const [user, system, endedUser, endedSystem] = fields.slice(11, 15).map((ticks) => ticks * MS_PER_TICK);
  return { own: user + system, ended: endedUser + endedSystem };
}

export const ownCpu = (pid) => times(pid).own;

export const endedChildrenCpu = (pid) => times(pid).ended;

/** The CPU time in ms of a process's descendants, running or ended. */
export function childrenCpu(pid) {
  const running = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return running.reduce((sum, child) => sum + times(child).own + childrenCpu(child), endedChildrenCpu(pid));
}
