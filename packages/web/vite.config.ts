import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: [{ find: /^@waybread\/(core|projections)$/, replacement: `${import.meta.dirname}/../$1/src/index.ts` }],
  },
  build: {
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Core is pure, so the first load can take its calendar and leave its schemas and rules for later.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "react", test: /node_modules\/react(-dom)?\// },
            // One chunk, so that zod has its setting before any schema is made.
            { name: "zod", test: /node_modules\/zod\/|without-eval/ },
          ],
        },
      },
      treeshake: { moduleSideEffects: [{ test: /packages\/(core|projections)\/src/, sideEffects: false }] },
    },
  },
});
