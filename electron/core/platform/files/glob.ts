const MAX_ALTERNATIVES = 64

/** `*` is any text, `?` one character and `[a-z]` one of a set; case is ignored by default. It never backtracks. */
export function globMatcher(glob: string, { matchCase = false } = {}): (text: string) => boolean {
  const pieces = glob.split(/\*+/)
  const patterns = pieces.map((piece, index) => {
    const source = piece.replace(/\[!?(?:a-z|A-Z|0-9|\w)+\]|[\\^$.+?()[\]{}|]/g, (found) =>
      found === '?' ? '.' : found.length > 1 ? found.replace('[!', '[^') : `\\${found}`,
    )
    return new RegExp(
      `${index === 0 ? '^' : ''}${source}${index === pieces.length - 1 ? '$' : ''}`,
      matchCase ? 'gsu' : 'gisu',
    )
  })
  return (text) => {
    let at = 0
    return patterns.every((pattern) => {
      pattern.lastIndex = at
      const found = pattern.test(text)
      at = pattern.lastIndex
      return found
    })
  }
}

/** A glob without a slash is about the file's name, wherever it is. `{a,b}` is either. */
export function fileMatcher(glob: string): (path: string) => boolean {
  const matchers = alternatives(glob.replace(/^\.\//, '')).map((one) => {
    const matches = globMatcher(one.replace(/^\*\*\//, '').replaceAll('**/', '*'))
    return one.replace(/^\*\*\//, '').includes('/')
      ? (path: string) => path.split('/').some((_, depth, names) => matches(names.slice(depth).join('/')))
      : (path: string) => matches(path.slice(path.lastIndexOf('/') + 1))
  })
  return (path) => matchers.some((matches) => matches(path))
}

function alternatives(glob: string): string[] {
  return glob
    .split(/\{([^{}]*)\}/)
    .reduce(
      (starts, part, index) =>
        starts
          .flatMap((start) => (index % 2 === 0 ? [part] : part.split(',')).map((end) => start + end))
          .slice(0, MAX_ALTERNATIVES),
      [''],
    )
}
