import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Sends a child process a message and waits for its reply. One at a time. */
export async function call(child, message) {
  const replied = once(child, 'message');
  child.send(message);
  return (await replied)[0];
}

/** Runs a file of this folder in a process of its own, so that its CPU time is nobody else's. */
export async function startChild(file, options, env = {}) {
  const path = fileURLToPath(new URL(file, import.meta.url));
  const child = fork(path, [JSON.stringify(options)], { env: { ...process.env, ...env } });
  const [ready] = await once(child, 'message');
  return { ...ready, call: (message) => call(child, message), stop: () => child.disconnect() };
}

/** The child's side: `answer` replies to each message, until the parent leaves. */
export function serveParent(ready, answer, close = () => {}) {
  process.on('message', async (message) => process.send(await answer(message)));
  process.on('disconnect', () => {
    close();
    process.exit();
  });
  process.send(ready);
}

export const childOptions = () => JSON.parse(process.argv[2]);
