// What the bundles do for a quick start.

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
