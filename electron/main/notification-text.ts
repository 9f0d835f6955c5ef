import { oneLine, truncate } from '#shared/lib'

const plainLine = (text: string, max: number) =>
  truncate(oneLine(text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')), max)

/** Makes untrusted text safe to show. Linux notification daemons read the body as markup, but not the title. */
export function notificationText(title: string, body: string, platform = process.platform) {
  const line = plainLine(body, 160)
  return {
    title: plainLine(title, 100),
    body:
      platform === 'linux'
        ? line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
        : line,
  }
}
