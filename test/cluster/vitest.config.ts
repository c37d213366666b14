import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs PostgreSQL and Redis to be installed.
export default defineConfig({
  test: {
    include: ['test/cluster/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
