/**
 * As @ai-sdk/provider-utils has it, but without `Headers`. Naming that loads Node's whole fetch, which would
 * hold a command's first request back by a seventh of its start-up.
 * @param {Iterable<[string, string]> | Record<string, string | number | null | undefined> | undefined} given
 * @param {string[]} suffixes
 */
export function withUserAgentSuffix(given = {}, ...suffixes) {
  const headers = Object.fromEntries(
    (Symbol.iterator in given ? [...given] : Object.entries(given)).flatMap(([name, value]) =>
      value === undefined || value === null ? [] : [[name.toLowerCase(), String(value).trim()]],
    ),
  )
  return { ...headers, 'user-agent': [headers['user-agent'], ...suffixes].filter(Boolean).join(' ') }
}
