/** The process's CPU time, garbage collection and compiling included. */
export async function cpuMs(task) {
  const before = process.cpuUsage();
  const result = await task();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}
