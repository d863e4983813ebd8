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
    // One script, so that every screen and dialog still opens once the server has stopped answering.
    chunkSizeWarningLimit: 1_500,
    rolldownOptions: {
      output: { codeSplitting: false },
      treeshake: { moduleSideEffects: [{ test: /packages\/(core|projections)\/src/, sideEffects: false }] },
    },
  },
});
