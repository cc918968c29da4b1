import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const PORT = 18150;
const SERVED = `http://127.0.0.1:${PORT}/muster.html`;
const ON_DISK = new URL("../../target/page/muster.html", import.meta.url).href;

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

const BY_PLACE = ["formats.spec.ts", "keeping.spec.ts", "sharing.spec.ts", "tabs.spec.ts"];

export default defineConfig({
  testDir: "tests",
  testIgnore: "other-browsers/**",
  outputDir: "../../target/page/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { launchOptions },
  webServer: { command: `node tests/serve.mjs ${PORT}`, url: SERVED },
  projects: [
    { name: "phone, server", use: { ...PHONE, baseURL: SERVED } },
    { name: "desktop, disk", use: { ...DESKTOP, baseURL: ON_DISK } },
    // Only storage and sharing depend on where the page is.
    { name: "phone, disk", use: { ...PHONE, baseURL: ON_DISK }, testMatch: BY_PLACE },
    { name: "desktop, server", use: { ...DESKTOP, baseURL: SERVED }, testMatch: BY_PLACE },
  ],
});
