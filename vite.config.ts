import { defineConfig } from "vite";

export default defineConfig({
  // Chunks load by relative address, so that they work under a route prefix.
  base: "./",
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      // The entry only imports the start chunk. A chunk that imported it back could run it twice, under two addresses.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "hearthrules.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Foundry names render hooks after the application's class.
        keepNames: true,
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
});
