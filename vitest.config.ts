import { defineConfig } from 'vitest/config';

// The limits only catch hangs: speed is measured by the benchmarks.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 } });
