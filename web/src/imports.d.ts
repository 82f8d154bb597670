// What build.mjs lets the page import besides code.

declare module "*.pl" {
  const text: string;
  export default text;
}

declare module "go-runtime";
