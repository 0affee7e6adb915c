import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

// `npm run dev` serves the page alone and passes the API on to a running `weathergage serve`.
const server = process.env.WEATHERGAGE_URL;

// Vite lists only the scripts' licenses, and a font's must go wherever the font does.
const fontLicenses: Plugin = {
  name: "font-licenses",
  generateBundle() {
    const read = (file: string) => readFileSync(file, "utf8");
    const packages = Object.keys(JSON.parse(read("package.json")).dependencies);
    const fonts = packages.filter((name) => name.startsWith("@fontsource/"));
    const source = fonts.map((font) => `## ${font}\n\n${read(`node_modules/${font}/LICENSE`)}`).join("\n");
    this.emitFile({ type: "asset", fileName: "font-licenses.txt", source });
  },
};

export default defineConfig({
  plugins: [fontLicenses],
  build: {
    // The server's content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
  server: {
    proxy: server ? { "/api": { target: server, changeOrigin: true, headers: { origin: server } } } : {},
  },
});
