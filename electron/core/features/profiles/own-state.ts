/**
 * What never travels in an archive. The journal holds memory that was removed, and can name any path, which
 * recovery would then write to. Sign-ins are keys. The rest is work under way, which a copy would do a second time.
 */
export const staysBehind = (file: string) =>
  /^talaria[. ]*\/((history|recall|telegram)\.db|sign-ins\.json|(running|gateways)[. ]*(\/|$))/i.test(file)
