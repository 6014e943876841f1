/** The bundler gives a font as base 64. */
declare module '*.woff2' {
  const base64: string;
  export default base64;
}
