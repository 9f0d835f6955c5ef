/** Control characters made visible, so that a model's or a skill's text cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(/(?![\n\t]|\r\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}
