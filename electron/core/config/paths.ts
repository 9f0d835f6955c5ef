import { join } from 'node:path'
import { MEMORY_FILE_NAMES, type MemoryTarget } from '#shared/memory'

type Home = { dir: string }

export const SIGN_INS_FILE = 'talaria/sign-ins.json'

/** A profile's files of keys. config.yaml may hold some too, among its settings. */
export const SECRET_NAMES = ['.env', 'auth.json', 'mem0.json', 'honcho.json', SIGN_INS_FILE]

export const configPath = ({ dir }: Home) => join(dir, 'config.yaml')
export const envPath = ({ dir }: Home) => join(dir, '.env')
export const soulPath = ({ dir }: Home) => join(dir, 'SOUL.md')
export const workspaceDir = ({ dir }: Home) => join(dir, 'workspace')
export const skillsDir = ({ dir }: Home) => join(dir, 'skills')
export const memoryPath = ({ dir }: Home, target: MemoryTarget) =>
  join(dir, 'memories', MEMORY_FILE_NAMES[target])

/** Talaria's own data, which Hermes does not read. */
export const ownPath = ({ dir }: Home, ...names: string[]) => join(dir, 'talaria', ...names)

/** Honcho's own settings, which every profile falls back on. */
export const userHonchoPath = ({ userHome }: { userHome: string }) => join(userHome, '.honcho', 'config.json')

export const configLockPath = (home: Home) => ownPath(home, 'config.lock')
export const jobsPath = ({ dir }: Home) => join(dir, 'cron', 'jobs.json')
export const jobsLockPath = ({ dir }: Home) => join(dir, 'cron', '.jobs.lock')
/** The hooks that the user has agreed to, in Hermes or here. */
export const hookConsentsPath = ({ dir }: Home) => join(dir, 'shell-hooks-allowlist.json')
/** The MCP servers and tools that the user has agreed to. */
export const mcpConsentsPath = (home: Home) => ownPath(home, 'mcp.json')
/** The whole text of each result that was cut for the model, in a folder for each session. */
export const outputDir = (home: Home, sessionId = '') => ownPath(home, 'output', sessionId)
export const notesDir = (home: Home) => ownPath(home, 'notes')
