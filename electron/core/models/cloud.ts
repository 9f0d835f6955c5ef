// Bedrock and Vertex AI, which have regions and can sign requests with the cloud's own credentials.
import type { Settings } from '#core/config'
import type { Env } from '#core/platform'
import { textOf } from '#shared/lib'
import type { Provider } from '#shared/models'

export interface Cloud {
  /** The variables that the cloud's SDK reads, as this profile has them. */
  env: Record<string, string>
  /** Bedrock's `guardrailConfig`. */
  guardrail?: Record<string, string>
}

const BEDROCK_HOST =
  /^https:\/\/(?:vpce-[\w-]+\.)?bedrock-runtime(?:-fips)?\.([a-z]+(?:-[a-z]+)+-\d)(?:\.vpce)?\.amazonaws\.com(?:\/|$)/
const VERTEX_HOST = /^https:\/\/(?:([\w-]+)-)?aiplatform\.googleapis\.com(?:\/|$)/

export const isCloud = ({ protocol }: Provider) => protocol === 'bedrock' || protocol === 'vertex'

export const isCloudsOwn = ({ protocol }: Provider, url: string) =>
  (protocol === 'bedrock' ? BEDROCK_HOST : VERTEX_HOST).test(url)

const firstOf = (...values: (string | undefined)[]) => values.map(textOf).find(Boolean)

const bedrockRegion = ({ config, env }: Settings) =>
  firstOf(config.bedrock.region, env.AWS_REGION, env.AWS_DEFAULT_REGION) ?? 'us-east-1'

const vertexRegion = ({ config, env }: Settings) =>
  firstOf(env.VERTEX_REGION, config.vertex.region, env.GOOGLE_CLOUD_LOCATION) ?? 'global'

/** Empty for any other provider. */
export function cloudAddress({ protocol }: Provider, settings: Settings): string {
  if (protocol === 'bedrock') return `https://bedrock-runtime.${bedrockRegion(settings)}.amazonaws.com`
  if (protocol !== 'vertex') return ''
  const region = vertexRegion(settings)
  return `https://${region === 'global' ? '' : `${region}-`}aiplatform.googleapis.com`
}

const whereSet = (values: Env) =>
  Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])))

function bedrockOf(settings: Settings, baseUrl: string): Cloud {
  const own = Object.entries(settings.env).filter(
    // As in Hermes, access keys go before a named AWS profile.
    ([name]) => name.startsWith('AWS_') && !(name === 'AWS_PROFILE' && settings.env.AWS_ACCESS_KEY_ID),
  )
  const written = settings.config.bedrock.guardrail
  const guardrail = whereSet({
    guardrailIdentifier: written.guardrail_identifier,
    guardrailVersion: written.guardrail_version,
    streamProcessingMode: written.stream_processing_mode,
    trace: written.trace,
  })
  return {
    env: whereSet({
      ...Object.fromEntries(own),
      AWS_REGION: BEDROCK_HOST.exec(baseUrl)?.[1] ?? bedrockRegion(settings),
    }),
    guardrail: guardrail.guardrailIdentifier ? guardrail : undefined,
  }
}

function vertexOf(settings: Settings, baseUrl: string): Cloud {
  const { config, env } = settings
  const variables = {
    GOOGLE_CLOUD_PROJECT: firstOf(env.VERTEX_PROJECT_ID, config.vertex.project_id, env.GOOGLE_CLOUD_PROJECT),
    GOOGLE_CLOUD_LOCATION: VERTEX_HOST.exec(baseUrl)?.[1] ?? vertexRegion(settings),
    GOOGLE_APPLICATION_CREDENTIALS: firstOf(env.VERTEX_CREDENTIALS_PATH, env.GOOGLE_APPLICATION_CREDENTIALS),
  }
  return { env: whereSet(variables) }
}

export function cloudOf(provider: Provider, settings: Settings, baseUrl: string): Cloud | undefined {
  if (!isCloud(provider)) return undefined
  return provider.protocol === 'bedrock' ? bedrockOf(settings, baseUrl) : vertexOf(settings, baseUrl)
}
