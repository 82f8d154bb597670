// What build.mjs lets the page import besides code.

declare module "*.pl" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "*.css" {
  const rules: string;
  export default rules;
}

declare module "go-runtime";

/** What Go's runtime for WebAssembly defines. */
declare class Go {
  argv: string[];
  env: Record<string, string>;
  exit: (code: number) => void;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
