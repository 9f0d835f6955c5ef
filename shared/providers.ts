export type Protocol = 'openai' | 'anthropic'

export interface Provider {
  /** Hermes's id, where it has one. */
  id: string
  name: string
  protocol: Protocol
  baseUrl: string
  /** The variables that may hold its key; a new key is saved under the first. */
  keyNames: string[]
  /** The variable that moves it to another address. */
  urlName?: string
  /** It runs on the user's own machine or network, and needs no key. */
  local?: boolean
  aliases?: string[]
}

export const CUSTOM: Provider = {
  id: 'custom',
  name: 'OpenAI-compatible',
  protocol: 'openai',
  baseUrl: '',
  keyNames: [],
  urlName: 'CUSTOM_BASE_URL',
  local: true,
  aliases: ['vllm', 'local'],
}

/** `provider: auto` takes the first hosted one that has a key. */
export const PROVIDERS: Provider[] = [
  {
    id: 'openrouter',
    name: 'OpenRouter',
    protocol: 'openai',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyNames: ['OPENROUTER_API_KEY'],
    urlName: 'OPENROUTER_BASE_URL',
  },
  {
    id: 'openai-api',
    name: 'OpenAI',
    protocol: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    keyNames: ['OPENAI_API_KEY'],
    urlName: 'OPENAI_BASE_URL',
    aliases: ['openai'],
  },
  {
    id: 'anthropic',
    name: 'Anthropic',
    protocol: 'anthropic',
    baseUrl: 'https://api.anthropic.com',
    keyNames: ['ANTHROPIC_API_KEY', 'ANTHROPIC_TOKEN'],
    urlName: 'ANTHROPIC_BASE_URL',
    aliases: ['claude'],
  },
  {
    id: 'ollama',
    name: 'Ollama',
    protocol: 'openai',
    baseUrl: 'http://127.0.0.1:11434/v1',
    keyNames: [],
    local: true,
  },
  {
    id: 'lmstudio',
    name: 'LM Studio',
    protocol: 'openai',
    baseUrl: 'http://127.0.0.1:1234/v1',
    keyNames: ['LM_API_KEY'],
    urlName: 'LM_BASE_URL',
    local: true,
    aliases: ['lm-studio', 'lm_studio'],
  },
  {
    id: 'llamacpp',
    name: 'llama.cpp',
    protocol: 'openai',
    baseUrl: 'http://127.0.0.1:8080/v1',
    keyNames: [],
    local: true,
    aliases: ['llama.cpp', 'llama-cpp'],
  },
  CUSTOM,
]

export function findProvider(name: string): Provider | undefined {
  const wanted = name.trim().toLowerCase()
  return PROVIDERS.find(({ id, aliases }) => id === wanted || aliases?.includes(wanted))
}

/** A model as the user enters it. An empty key means the one already stored for that address. */
export interface ModelDraft {
  provider: string
  baseUrl: string
  model: string
  key: string
}

export interface ModelChoice {
  provider: string
  model: string
}
