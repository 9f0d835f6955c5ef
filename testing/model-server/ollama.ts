// Ollama tells its context only for a loaded model, and cuts a longer chat in silence.
import { tokensIn } from './rule.ts'

export interface Ollama {
  context: number
  loaded?: boolean
  /** The model that was loaded last. */
  model?: string
}

export function load(ollama: Ollama, model) {
  Object.assign(ollama, { loaded: true, model })
  return { model, response: '', done: true, done_reason: 'load' }
}

export function running({ context, loaded, model }: Ollama, firstListed) {
  const id = model ?? firstListed
  const name = id.includes(':') ? id : `${id}:latest`
  return { models: loaded ? [{ name, model: name, context_length: context }] : [] }
}

export const cuts = ({ context }: Ollama, request) => tokensIn(request) > context
