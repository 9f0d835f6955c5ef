/** `openai` is Chat Completions, and `azure` is Responses as Azure serves it. */
export type Protocol =
  'openai' | 'responses' | 'azure' | 'anthropic' | 'gemini' | 'vertex' | 'bedrock' | 'mistral' | 'builtin'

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
  /** It refuses a history whose tool calls come without `reasoning_content`. */
  wantsReasoning?: boolean
  /** It speaks Anthropic's protocol, but takes its key as a bearer token. */
  wantsBearer?: boolean
  /** It offers a sign-in to open-source apps. */
  hasSignIn?: boolean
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

/** Talaria's own, and no server: its models are GGUF files. Hermes does not know it. */
export const BUILT_IN: Provider = {
  id: 'builtin',
  name: 'This computer',
  protocol: 'builtin',
  baseUrl: '',
  keyNames: [],
  local: true,
}

/** A ChatGPT plan, which has no key but its sign-in. Hermes does not know it. */
export const CHATGPT: Provider = {
  id: 'chatgpt',
  name: 'ChatGPT',
  protocol: 'responses',
  baseUrl: 'https://api.openai.com/v1',
  keyNames: [],
  hasSignIn: true,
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
    aliases: ['or'],
    hasSignIn: true,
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
    aliases: ['claude', 'claude-code'],
  },
  {
    id: 'gemini',
    name: 'Google Gemini',
    protocol: 'gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    keyNames: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
    urlName: 'GEMINI_BASE_URL',
    aliases: ['google', 'google-gemini', 'google-ai-studio'],
  },
  {
    id: 'zai',
    name: 'Z.AI',
    protocol: 'openai',
    baseUrl: 'https://api.z.ai/api/paas/v4',
    keyNames: ['GLM_API_KEY', 'ZAI_API_KEY', 'Z_AI_API_KEY'],
    urlName: 'GLM_BASE_URL',
    aliases: ['glm', 'z-ai', 'z.ai', 'zhipu'],
  },
  {
    id: 'kimi-coding',
    name: 'Kimi',
    protocol: 'openai',
    baseUrl: 'https://api.moonshot.ai/v1',
    keyNames: ['KIMI_API_KEY', 'KIMI_CODING_API_KEY'],
    urlName: 'KIMI_BASE_URL',
    aliases: ['kimi', 'moonshot', 'kimi-for-coding'],
    wantsReasoning: true,
  },
  {
    id: 'kimi-coding-cn',
    name: 'Kimi CN',
    protocol: 'openai',
    baseUrl: 'https://api.moonshot.cn/v1',
    keyNames: ['KIMI_CN_API_KEY'],
    aliases: ['kimi-cn', 'moonshot-cn'],
    wantsReasoning: true,
  },
  {
    id: 'stepfun',
    name: 'StepFun',
    protocol: 'openai',
    baseUrl: 'https://api.stepfun.ai/step_plan/v1',
    keyNames: ['STEPFUN_API_KEY'],
    urlName: 'STEPFUN_BASE_URL',
    aliases: ['step', 'stepfun-coding-plan'],
  },
  {
    id: 'arcee',
    name: 'Arcee AI',
    protocol: 'openai',
    baseUrl: 'https://api.arcee.ai/api/v1',
    keyNames: ['ARCEEAI_API_KEY'],
    urlName: 'ARCEE_BASE_URL',
    aliases: ['arcee-ai', 'arceeai'],
  },
  {
    id: 'gmi',
    name: 'GMI Cloud',
    protocol: 'openai',
    baseUrl: 'https://api.gmi-serving.com/v1',
    keyNames: ['GMI_API_KEY'],
    urlName: 'GMI_BASE_URL',
    aliases: ['gmi-cloud', 'gmicloud'],
  },
  {
    id: 'minimax',
    name: 'MiniMax',
    protocol: 'anthropic',
    baseUrl: 'https://api.minimax.io/anthropic',
    keyNames: ['MINIMAX_API_KEY'],
    urlName: 'MINIMAX_BASE_URL',
    aliases: ['mini-max'],
    wantsBearer: true,
  },
  {
    id: 'alibaba',
    name: 'Qwen Cloud',
    protocol: 'openai',
    baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    keyNames: ['DASHSCOPE_API_KEY'],
    urlName: 'DASHSCOPE_BASE_URL',
    aliases: ['dashscope', 'alibaba-cloud', 'qwen-dashscope'],
  },
  {
    id: 'alibaba-coding-plan',
    name: 'Alibaba Coding Plan',
    protocol: 'openai',
    baseUrl: 'https://coding-intl.dashscope.aliyuncs.com/v1',
    keyNames: ['ALIBABA_CODING_PLAN_API_KEY', 'DASHSCOPE_API_KEY'],
    urlName: 'ALIBABA_CODING_PLAN_BASE_URL',
    aliases: ['alibaba_coding', 'alibaba-coding', 'alibaba_coding_plan', 'dashscope-coding'],
  },
  {
    id: 'minimax-cn',
    name: 'MiniMax CN',
    protocol: 'anthropic',
    baseUrl: 'https://api.minimaxi.com/anthropic',
    keyNames: ['MINIMAX_CN_API_KEY'],
    urlName: 'MINIMAX_CN_BASE_URL',
    aliases: ['minimax-china', 'minimax_cn'],
    wantsBearer: true,
  },
  {
    id: 'deepseek',
    name: 'DeepSeek',
    protocol: 'openai',
    baseUrl: 'https://api.deepseek.com/v1',
    keyNames: ['DEEPSEEK_API_KEY'],
    urlName: 'DEEPSEEK_BASE_URL',
    aliases: ['deepseek-chat'],
    wantsReasoning: true,
  },
  {
    id: 'xai',
    name: 'xAI',
    protocol: 'openai',
    baseUrl: 'https://api.x.ai/v1',
    keyNames: ['XAI_API_KEY'],
    urlName: 'XAI_BASE_URL',
    aliases: ['grok', 'x-ai', 'x.ai'],
  },
  {
    id: 'nvidia',
    name: 'NVIDIA NIM',
    protocol: 'openai',
    baseUrl: 'https://integrate.api.nvidia.com/v1',
    keyNames: ['NVIDIA_API_KEY'],
    urlName: 'NVIDIA_BASE_URL',
    aliases: ['nvidia-nim'],
  },
  {
    id: 'opencode-zen',
    name: 'OpenCode Zen',
    protocol: 'openai',
    baseUrl: 'https://opencode.ai/zen/v1',
    keyNames: ['OPENCODE_ZEN_API_KEY'],
    urlName: 'OPENCODE_ZEN_BASE_URL',
    aliases: ['opencode', 'opencode_zen', 'zen'],
  },
  {
    id: 'opencode-go',
    name: 'OpenCode Go',
    protocol: 'openai',
    baseUrl: 'https://opencode.ai/zen/go/v1',
    keyNames: ['OPENCODE_GO_API_KEY'],
    urlName: 'OPENCODE_GO_BASE_URL',
    aliases: ['opencode_go', 'go', 'opencode-go-sub'],
  },
  {
    id: 'kilocode',
    name: 'Kilo Code',
    protocol: 'openai',
    baseUrl: 'https://api.kilo.ai/api/gateway',
    keyNames: ['KILOCODE_API_KEY'],
    urlName: 'KILOCODE_BASE_URL',
    aliases: ['kilo', 'kilo-code', 'kilo-gateway'],
  },
  {
    id: 'huggingface',
    name: 'Hugging Face',
    protocol: 'openai',
    baseUrl: 'https://router.huggingface.co/v1',
    keyNames: ['HF_TOKEN'],
    urlName: 'HF_BASE_URL',
    aliases: ['hf', 'hugging-face', 'huggingface-hub'],
  },
  {
    id: 'xiaomi',
    name: 'Xiaomi MiMo',
    protocol: 'openai',
    baseUrl: 'https://api.xiaomimimo.com/v1',
    keyNames: ['XIAOMI_API_KEY'],
    urlName: 'XIAOMI_BASE_URL',
    aliases: ['mimo', 'xiaomi-mimo'],
    wantsReasoning: true,
  },
  {
    id: 'tencent-tokenhub',
    name: 'Tencent TokenHub',
    protocol: 'openai',
    baseUrl: 'https://tokenhub.tencentmaas.com/v1',
    keyNames: ['TOKENHUB_API_KEY'],
    urlName: 'TOKENHUB_BASE_URL',
    aliases: ['tencent', 'tokenhub', 'tencent-cloud', 'tencentmaas'],
  },
  {
    id: 'ollama-cloud',
    name: 'Ollama Cloud',
    protocol: 'openai',
    baseUrl: 'https://ollama.com/v1',
    keyNames: ['OLLAMA_API_KEY'],
    urlName: 'OLLAMA_BASE_URL',
    aliases: ['ollama_cloud'],
  },
  {
    id: 'azure-foundry',
    name: 'Azure Foundry',
    protocol: 'openai',
    baseUrl: '',
    keyNames: ['AZURE_FOUNDRY_API_KEY'],
    urlName: 'AZURE_FOUNDRY_BASE_URL',
    aliases: ['azure', 'azure-ai', 'azure-ai-foundry'],
  },
  {
    id: 'deepinfra',
    name: 'DeepInfra',
    protocol: 'openai',
    baseUrl: 'https://api.deepinfra.com/v1/openai',
    keyNames: ['DEEPINFRA_API_KEY'],
    urlName: 'DEEPINFRA_BASE_URL',
    aliases: ['deep-infra', 'deepinfra-ai'],
  },
  {
    id: 'fireworks',
    name: 'Fireworks AI',
    protocol: 'openai',
    baseUrl: 'https://api.fireworks.ai/inference/v1',
    keyNames: ['FIREWORKS_API_KEY'],
    aliases: ['fireworks-ai', 'fw'],
  },
  {
    id: 'novita',
    name: 'NovitaAI',
    protocol: 'openai',
    baseUrl: 'https://api.novita.ai/openai/v1',
    keyNames: ['NOVITA_API_KEY'],
    urlName: 'NOVITA_BASE_URL',
    aliases: ['novita-ai', 'novitaai'],
  },
  {
    id: 'upstage',
    name: 'Upstage Solar',
    protocol: 'openai',
    baseUrl: 'https://api.upstage.ai/v1',
    keyNames: ['UPSTAGE_API_KEY'],
    urlName: 'UPSTAGE_BASE_URL',
    aliases: ['solar'],
  },
  {
    id: 'bedrock',
    name: 'AWS Bedrock',
    protocol: 'bedrock',
    baseUrl: '',
    keyNames: ['AWS_BEARER_TOKEN_BEDROCK'],
    urlName: 'BEDROCK_BASE_URL',
    aliases: ['aws', 'aws-bedrock', 'amazon-bedrock', 'amazon'],
  },
  {
    id: 'vertex',
    name: 'Google Vertex AI',
    protocol: 'vertex',
    baseUrl: '',
    keyNames: ['GOOGLE_CLOUD_API_KEY'],
    aliases: ['google-vertex', 'vertex-ai', 'gcp-vertex'],
  },
  {
    id: 'ollama',
    name: 'Ollama',
    protocol: 'openai',
    baseUrl: 'http://127.0.0.1:11434/v1',
    keyNames: [],
    // OLLAMA_BASE_URL is Ollama Cloud's.
    urlName: 'OLLAMA_LOCAL_BASE_URL',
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
    urlName: 'LLAMACPP_BASE_URL',
    local: true,
    aliases: ['llama.cpp', 'llama-cpp'],
  },
  CUSTOM,
]

export function findProvider(name: string): Provider | undefined {
  const wanted = name.trim().toLowerCase()
  return [...PROVIDERS, CHATGPT, BUILT_IN].find(
    ({ id, aliases }) => id === wanted || aliases?.includes(wanted),
  )
}

/** Hermes signs in to these in ways that are not open to other apps. The first of `ids` is Hermes's own. */
export const UNUSABLE_PROVIDERS = [
  { name: 'Nous Portal', ids: ['nous', 'nous-portal', 'nousresearch'] },
  { name: 'OpenAI Codex', ids: ['openai-codex', 'codex', 'openai_codex'] },
  { name: 'GitHub Copilot', ids: ['copilot', 'github', 'github-copilot', 'github-models', 'github-model'] },
  { name: 'GitHub Copilot ACP', ids: ['copilot-acp', 'github-copilot-acp', 'copilot-acp-agent'] },
  { name: 'SuperGrok', ids: ['xai-oauth', 'x-ai-oauth', 'grok-oauth', 'xai-grok-oauth'] },
  { name: 'Qwen Portal', ids: ['qwen-oauth', 'qwen', 'qwen-portal', 'qwen-cli'] },
  { name: 'MiniMax Portal', ids: ['minimax-oauth', 'minimax_oauth', 'minimax-portal', 'minimax-global'] },
]
