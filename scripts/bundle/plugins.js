import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * The bundler may put a shared module into an entry, which the other entries would then run too.
 * @type {import('vite').Plugin}
 */
export const keepElectronApart = {
  name: 'keep-electron-apart',
  generateBundle(_, bundle) {
    for (const entry of Object.values(bundle)) {
      if (entry.type !== 'chunk' || !entry.isEntry || entry.name === 'index') continue
      const routes = new Map([[entry.fileName, entry.fileName]])
      for (const [name, route] of routes) {
        const file = bundle[name]
        for (const next of file?.type === 'chunk' ? [...file.imports, ...file.dynamicImports] : [])
          if (!routes.has(next)) routes.set(next, `${route} → ${next}`)
      }
      if (routes.has('electron')) this.error(`Only index.cjs may load Electron: ${routes.get('electron')}`)
    }
  },
}

/**
 * The PDF reader loads these from disk, and they are all that is needed of their package.
 * @type {import('vite').Plugin}
 */
export const copyCharacterMaps = {
  name: 'copy-character-maps',
  generateBundle() {
    const dir = join('node_modules', 'pdfjs-dist', 'cmaps')
    for (const name of readdirSync(dir))
      this.emitFile({ type: 'asset', fileName: `cmaps/${name}`, source: readFileSync(join(dir, name)) })
  },
}
