// What may import what. `npm run boundaries` checks it, type imports included.
import { readdirSync } from 'node:fs'

/** A folder of the core uses only those before it. */
const CORE_ORDER = [
  'platform',
  'media',
  'config',
  'memory',
  'rules',
  'skills',
  'sessions',
  'external-memory',
  'changes',
  'models',
  'permissions',
  'web',
  'mcp',
  'schedules',
  'recall',
  'prompt',
  'tools',
  'agent',
  'conversation',
  'features',
]

/** A folder's face is its index.ts. These are faces too, because they are loaded apart from it. */
const OTHER_FACES = [
  'electron/core/features/skill-library/examples',
  'electron/core/features/user-data/storage',
  'electron/core/platform/files/lock-native',
  'electron/core/(config|skills)/watch',
  'electron/core/memory/convert',
  'electron/core/(tools/registry|conversation/conversation)',
  'electron/core/skills/danger/scan-folder',
  'electron/core/sessions/search/read',
  'electron/core/models/(local/language-model|sign-in/sign-in)',
  'electron/core/features/carry-over/report',
  'electron/core/features/checks/(draft|test-skill)',
  'electron/core/features/profiles/(export|import)',
  'electron/core/features/user-data/erase',
  'electron/core/.*/tasks',
  'renderer/features/[^/]+/[^/]+-view',
  'renderer/features/erase/erase-dialog',
  'renderer/features/memory/dialogs',
  'renderer/features/models/(first-run|model-picker)',
  'renderer/features/skills/routes/skill-picker',
  'renderer/features/tools/new-chat-prompts',
  'renderer/ui/markdown-tree',
  'shared/lib/call',
]

const foldersIn = (dir) =>
  readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `${dir}/${entry.name}` : [],
  )

const foldersWithFaces = ['electron/core', 'electron/core/features', 'renderer/features', 'shared']
  .flatMap(foldersIn)
  .filter((dir) => !['electron/core/features', 'shared/locales'].includes(dir))
  .concat('renderer/ui', 'renderer/lib')

const unordered = foldersIn('electron/core').filter((dir) => !CORE_ORDER.includes(dir.split('/')[2]))
if (unordered.length > 0) throw new Error(`Give ${unordered.join(', ')} a place in CORE_ORDER`)

const forbid = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more })
const coreFolders = (names) => `^electron/core/(${names.join('|')})/`

export default {
  forbidden: [
    forbid('no-circles-between-files', {}, { circular: true }),
    forbid('no-circles-between-folders', {}, { circular: true }, { scope: 'folder' }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    ...CORE_ORDER.slice(0, -1).map((name, at) =>
      forbid('core-in-order', { path: coreFolders([name]) }, { path: coreFolders(CORE_ORDER.slice(at + 1)) }),
    ),
    ...foldersWithFaces.map((dir) =>
      forbid(
        'through-the-face',
        { pathNot: `^${dir}/` },
        {
          path: `^${dir}/`,
          pathNot: [
            `^${dir}/index\\.ts$`,
            '^renderer/ui/(theme|controls)\\.css$',
            `^(${OTHER_FACES.join('|')})\\.tsx?$`,
          ],
        },
      ),
    ),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(electron|renderer)/' }),
    forbid(
      'platform-knows-no-feature',
      { path: coreFolders(['platform']) },
      { path: '^shared/', pathNot: '^shared/(lib|problems)/' },
    ),
    forbid('renderer-imports-only-shared', { path: '^renderer/' }, { path: '^electron/' }),
    forbid('no-node-in-renderer-or-shared', { path: '^(renderer|shared)/' }, { dependencyTypes: ['core'] }),
    forbid('nothing-imports-the-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    forbid(
      'core-knows-no-surface',
      { path: '^electron/core/' },
      { path: '^electron/(main|preload|surfaces)/' },
    ),
    forbid('surfaces-know-no-window', { path: '^electron/surfaces/' }, { path: '^electron/(main|preload)/' }),
    forbid(
      'electron-only-in-the-shell',
      { pathNot: '^electron/(main|preload)/' },
      { path: '^(node_modules/electron/|electron$)' },
    ),
    forbid(
      'one-adapter-over-the-provider-library',
      { pathNot: '^electron/core/models/adapter/' },
      { path: '@earendil-works/pi-ai' },
    ),
    forbid(
      'inference-in-its-own-process',
      { pathNot: '^electron/inference/' },
      { path: '^(electron/inference/|node_modules/node-llama-cpp/)' },
    ),
    forbid(
      'converter-in-its-own-thread',
      { pathNot: '^electron/converter/' },
      { path: '^electron/converter/' },
    ),
    forbid(
      'gray-matter-in-one-file',
      { pathNot: '^electron/core/skills/front-matter' },
      { path: '^node_modules/gray-matter/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
