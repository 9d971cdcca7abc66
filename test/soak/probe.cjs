// Loaded into the bot: on a signal, prints what its main thread holds once the garbage is gone.
process.on('SIGUSR2', () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log((heapUsed + external) / 2 ** 20);
});
