import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // The content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  // Svelte's effects run only in its build for browsers.
  resolve: { conditions: ['browser'] },
  // The catalogue is outside this folder.
  server: { fs: { allow: ['..'] } },
  test: { environment: 'happy-dom' },
});
