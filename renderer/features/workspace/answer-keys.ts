type KeyPress = Pick<
  KeyboardEvent,
  'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'repeat' | 'getModifierState'
>

/** The digit that a press answers with. Option on macOS and AltGr elsewhere type characters, so neither answers. */
export function answerDigit(press: KeyPress, isMac: boolean): number | undefined {
  const isChord = press.altKey && press.metaKey === isMac && !press.ctrlKey && !press.shiftKey
  if (!isChord || press.repeat || (!isMac && press.getModifierState('AltGraph'))) return undefined
  const digit = /^Digit(\d)$/.exec(press.code)?.[1]
  return digit ? Number(digit) : undefined
}
