import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { cardIcons } from './scripts/card-icons.js';

const DIST = process.env.MUSTERHALL_DIST ?? 'dist';

const client: UserConfig = {
  plugins: [react(), cardIcons()],
  build: {
    outDir: `${DIST}/client`,
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
  },
};

/** `vite build --ssr`. Packages stay outside the bundle, to be installed as dependencies. */
const server: UserConfig = {
  publicDir: false,
  build: {
    outDir: `${DIST}/server`,
    emptyOutDir: true,
    target: 'node20',
    rolldownOptions: {
      input: { musterhall: 'server/cli/musterhall.ts', worker: 'server/bots/worker.ts' },
      // Beside the entries, so that every module finds the worker and the client by the same relative path.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
