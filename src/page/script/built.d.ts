// What `bundle.mjs` supplies.

declare const VERSION: string;
declare const WORKER_SCRIPT: string;
declare const SITE: { version: string; files: string[] };

declare module "*.txt" {
  const text: string;
  export default text;
}
