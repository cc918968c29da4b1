import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const PORT = 18150;
const SERVED = `http://127.0.0.1:${PORT}/muster.html`;

const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};
const PLACES = {
  disk: new URL("../../target/page/muster.html", import.meta.url).href,
  server: SERVED,
};

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/page/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { launchOptions },
  webServer: { command: `node tests/serve.mjs ${PORT}`, url: SERVED },
  projects: Object.entries(SIZES).flatMap(([size, screen]) =>
    Object.entries(PLACES).map(([place, baseURL]) => ({
      name: `${size}, ${place}`,
      use: { ...screen, baseURL },
    })),
  ),
});
