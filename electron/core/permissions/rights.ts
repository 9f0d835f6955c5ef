import {
  isDisabled,
  otherBackend,
  surfaceAllows,
  withUserConfig,
  type Profile,
  type Settings,
} from '#core/config'
import { failure, Failure } from '#shared/problems'
import type { Effect, ToolFacts } from '#shared/tools'

const ON_THIS_MACHINE: Effect[] = ['read', 'write', 'run']

/** Throws unless the tool may be called now, whatever the session's frozen list of tools says. */
export async function permitTool(profile: Profile, settings: Settings, tool: ToolFacts): Promise<void> {
  const { name } = tool
  const written = await withUserConfig(profile, settings)
  const usesMachine = tool.effects.some((effect) => ON_THIS_MACHINE.includes(effect))
  // Whether it is meant for this machine is in the file that cannot be read.
  if (usesMachine && written.broken) throw new Failure(written.broken)
  if (isDisabled(tool.toolset, written)) throw failure('toolDisabled', { name })
  const elsewhere = usesMachine && otherBackend(written)
  if (elsewhere) throw failure('toolOtherBackend', { name, ...elsewhere })
  if (!surfaceAllows(settings.surface, tool))
    throw failure(tool.effects.includes('ask') ? 'toolNeedsUser' : 'toolNotHere', { name })
}
