/** The bundler gives such a file as its text. */
declare module '*?raw' {
  const text: string
  export default text
}
