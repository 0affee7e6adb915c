import { defineConfig } from "vite";

// `npm run dev` serves the page alone and passes the API on to a running `weathergage serve`.
const server = process.env.WEATHERGAGE_URL;

export default defineConfig({
  build: {
    // The server's content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
  server: {
    proxy: server ? { "/api": { target: server, changeOrigin: true, headers: { origin: server } } } : {},
  },
});
