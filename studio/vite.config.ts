import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { LARGE_FONT, LARGE_FONT_CACHE } from "./src/engine/largeFont.ts";

/** Minifying drops the packages' own notices, so each script's first line names them and says where those are. */
function packagesHeld({ moduleIds }: { moduleIds: string[] }): string {
  const names = moduleIds.flatMap((id) => id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  return `/*! Licences are in ../licences.html. Packages: ${[...new Set(names)].sort().join(" ")} */`;
}

const output = { postBanner: packagesHeld };

export default defineConfig({
  base: "./",
  publicDir: "build/prepared/public",
  logLevel: "warn",
  // Pyodide imports these only when it runs under Node.
  worker: { format: "es", rolldownOptions: { external: [/^node:/, "ws"], output } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output },
  },
  plugins: [
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*"],
        globIgnores: [`**/${LARGE_FONT}-*`],
        runtimeCaching: [
          { urlPattern: new RegExp(`${LARGE_FONT}-`), handler: "CacheFirst", options: { cacheName: LARGE_FONT_CACHE } },
        ],
        // These names change with their contents, so the copies that the page just fetched will do.
        dontCacheBustURLsMatching: /^assets\//,
        // Links from a classroom or a newsletter add parameters of their own, such as ?authuser=0.
        ignoreURLParametersMatching: [/.*/],
        maximumFileSizeToCacheInBytes: 12e6,
        navigateFallback: null,
        clientsClaim: true,
      },
    }),
  ],
});
