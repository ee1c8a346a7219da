/** See tools/build/script-text.ts. */
declare module '*?script' {
  const text: string;
  export default text;
}

declare module '*?small-script' {
  const text: string;
  export default text;
}
