// What the bundles do for a quick start.
import { resolve } from 'node:path'

/**
 * With this first line V8 caches the whole entry compiled, and not only what runs before the first render.
 * @type {import('vite').Plugin}
 */
export const compileEntryEagerly = {
  name: 'compile-entry-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
}

/**
 * Gives the model libraries user-agent.js in place of their own function.
 * @type {import('vite').Plugin}
 */
export const lightUserAgent = {
  name: 'light-user-agent',
  transform: {
    filter: { id: /@ai-sdk[\\/]provider-utils[\\/]dist[\\/]index\.js$/ },
    handler(code) {
      const theirs = 'function withUserAgentSuffix('
      if (!code.includes(theirs))
        this.error('The library no longer has withUserAgentSuffix. Remove this plugin.')
      const ours = JSON.stringify(resolve('scripts', 'bundle', 'user-agent.js'))
      return `import { withUserAgentSuffix } from ${ours};${code.replace(theirs, 'function unused(')}`
    },
  },
}
