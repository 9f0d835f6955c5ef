/** Characters that hide or reorder text. Joiners are left to emoji and to the scripts that need them. */
const HIDDEN = new RegExp(
  String.raw`([\u200B\u2060-\u2064\uFEFF\u202A-\u202E\u2066-\u2069]|(?<=^|\p{ASCII})[\u200C\u200D]|` +
    String.raw`(?<!\u{1F3F4}[\u{E0061}-\u{E007A}]{0,5})[\u{E0000}-\u{E007F}]|(?![\t\n\r])\p{Cc})`,
  'u',
)

/** Shows invisible characters as code points, so that text cannot hide content. */
export function VisibleText({ text }: { text: string }) {
  return text.split(HIDDEN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="invisible-char">
        U+{part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}
      </span>
    ),
  )
}
