import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** The server compresses nothing itself: it sends a file's .gz twin. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css|ttf)$/.test(name))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  build: {
    outDir: "../functions/qa_arena/entrypoints/pages",
    emptyOutDir: true,
    license: { fileName: "licenses.txt" }, // of the libraries that the pages hold
    target: "es2022",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 3000, // Monaco, which loads only when an editor opens
  },
  server: { proxy: { "/api": process.env.QA_ARENA_URL ?? "http://127.0.0.1:8000" } },
});
