// Playwright only runs these tests and starts the drivers. Its own Firefox and WebKit are patched
// builds, so the system's are driven through WebDriver instead.

import { defineConfig } from "@playwright/test";
import { FIREFOX_PORT, WEBKIT_PORT } from "./browsers";

export default defineConfig({
  outputDir: "../../../../target/page/test-results",
  workers: 1,
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  webServer: [
    { command: `geckodriver --port ${FIREFOX_PORT}`, port: FIREFOX_PORT, stderr: "ignore" },
    {
      command: `xvfb-run --auto-servernum WebKitWebDriver --port=${WEBKIT_PORT}`,
      port: WEBKIT_PORT,
      stderr: "ignore",
      gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
    },
  ],
});
