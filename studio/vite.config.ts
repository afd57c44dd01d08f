import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "./",
  publicDir: "build/prepared/public",
  logLevel: "warn",
  // Pyodide imports these only when it runs under Node.
  worker: { format: "es", rolldownOptions: { external: [/^node:/, "ws"] } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licences-scripts.txt" },
  },
  plugins: [
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*"],
        // The font for Chinese, Japanese and Korean is 20 MB, so it is kept only once it has been needed.
        globIgnores: ["**/manimgx_fonts_cjk-*"],
        runtimeCaching: [
          {
            urlPattern: /manimgx_fonts_cjk-/,
            handler: "CacheFirst",
            options: { cacheName: "mazepress-large-fonts", expiration: { maxEntries: 1 } },
          },
        ],
        // These names change with their contents, so the copies that the page just fetched will do.
        dontCacheBustURLsMatching: /^assets\//,
        maximumFileSizeToCacheInBytes: 12e6,
        navigateFallback: null,
        clientsClaim: true,
      },
    }),
  ],
});
