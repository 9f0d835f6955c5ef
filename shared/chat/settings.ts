import { z } from 'zod'
import { amountOf, isRecord, textOf } from '#shared/lib'
import { count, group, like, section, setting, text, toggle } from '#shared/setting'
import { OTHER_MODEL } from '#shared/tools'

const shareOf = (written: unknown) => [amountOf(written) ?? 0].find((share) => share > 0 && share <= 1)

/** Text, or a list of texts. */
const proseOf = (written: unknown) =>
  isRecord(written) ? undefined : [written].flat().map(textOf).filter(Boolean).join('\n')

function personalityOf(written: unknown): string | undefined {
  if (!isRecord(written)) return proseOf(written)
  const [prompt, tone, style] = [written.system_prompt, written.tone, written.style].map(textOf)
  return [prompt, tone && `Tone: ${tone}`, style && `Style: ${style}`].filter(Boolean).join('\n')
}

const personalities = () => section(z.record(z.string(), setting(personalityOf, '')))
const quickCommand = group({ type: text(), command: text(), target: text(), description: text() })

/** Under `agent`. */
export const AGENT_CHAT_SETTINGS = {
  system_prompt: setting(proseOf, '', like('Answer briefly.')),
  /** For a working folder that holds code. */
  coding_instructions: setting(proseOf, '', like('Run the tests before you finish.')),
  personalities: personalities(),
  max_turns: count(),
  /** Seconds that a question from the `clarify` tool waits. */
  clarify_timeout: count(3600),
}

export const CHAT_SETTINGS = {
  compression: group({
    enabled: toggle(true),
    /** The share of the window at which a session is compressed. */
    threshold: setting(shareOf, 0.75, { shown: undefined, ...like('0.75') }),
    threshold_tokens: count(256_000),
  }),
  auxiliary: group({
    compression: group(OTHER_MODEL),
    vision: group({ ...OTHER_MODEL, timeout: count(120) }),
  }),
  personalities: personalities(),
  display: group({ personality: text() }),
  quick_commands: section(z.record(z.string(), quickCommand)),
  context_file_max_chars: count(undefined, like('20000')),
}

export const DEFAULT_STEPS = 60

/** Unset, `agent.max_turns` decides. */
export const OWN_CHAT_SETTINGS = { max_turns: count(undefined, { shown: DEFAULT_STEPS }) }
