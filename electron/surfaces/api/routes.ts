import type { ServerResponse } from 'node:http'
import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { cors } from 'hono/cors'
import { version } from '../../../package.json'
import { loadSettings } from '#core/config'
import { problem } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'
import { checkHost, checkKey, checkOrigin } from './access.ts'
import { readBody } from './body.ts'
import { modelNameOf, runLimitOf, type ApiConfig } from './config.ts'
import { ApiError, refusalOf } from './errors.ts'
import { Repeats } from './repeats.ts'
import { replyInChunks, replyWhole } from './reply.ts'
import { readRequest, SESSION_HEADER, sessionIdOf } from './request.ts'
import type { Runs } from './runs.ts'

type Env = { Bindings: HttpBindings }

function hangUpOf(response: ServerResponse): AbortSignal {
  const hungUp = new AbortController()
  response.once('close', () => response.writableFinished || hungUp.abort())
  return hungUp.signal
}

const refuse = (c: Context, { body, status, headers }: ApiError) => c.json(body, status, headers)

export function createRoutes(context: ServiceContext, config: ApiConfig, runs: Runs, isExposed: boolean) {
  const { profile, signal } = context
  const repeats = new Repeats(profile.host.now)
  const model = {
    id: modelNameOf(config.modelName, profile.id),
    object: 'model',
    created: Math.floor(profile.host.now() / 1000),
    owned_by: 'talaria',
  }

  async function complete(c: Context<Env>): Promise<Response> {
    const hungUp = hangUpOf(c.env.outgoing)
    const sessionId = sessionIdOf(c.req.header(SESSION_HEADER))
    const body = await readBody(c.env, signal)
    const { asked, stream, includeUsage, model: name = model.id } = await readRequest(body)
    // Read on each call, since restarting the service to change it would stop the running turns.
    const limit = runLimitOf(await loadSettings(profile))
    const key = c.req.header('Idempotency-Key')
    const isRetry = Number(c.req.header('X-Stainless-Retry-Count')) > 0
    const run = repeats.runFor({ body, sessionId, key, isRetry, hungUp }, () =>
      runs.start(asked, sessionId, limit),
    )
    run.follow(hungUp)
    return stream ? replyInChunks(c, run, name, includeUsage) : replyWhole(c, run, name)
  }

  const app = new Hono<Env>({ strict: false })
  app.use(checkHost(config, isExposed), checkOrigin(config))
  if (config.origins.length > 0) {
    app.use(
      cors({
        origin: config.origins.includes('*') ? '*' : config.origins,
        allowMethods: ['GET', 'POST'],
        exposeHeaders: [SESSION_HEADER, 'Retry-After', 'x-should-retry'],
        maxAge: 600,
      }),
    )
  }
  for (const path of ['/health', '/v1/health'])
    app.get(path, (c) => c.json({ status: 'ok', platform: 'talaria', version }))
  app.use(checkKey(config))
  app.get('/v1/models', (c) => c.json({ object: 'list', data: [model] }))
  app.get('/v1/models/:id{.+}', (c) => {
    if (c.req.param('id') === model.id) return c.json(model)
    throw new ApiError(404, problem('apiModelUnknown', { name: model.id }))
  })
  app.post('/v1/chat/completions', (c) => complete(c))
  app.notFound((c) =>
    refuse(c, new ApiError(404, problem('apiRouteUnknown', { route: `${c.req.method} ${c.req.path}` }))),
  )
  app.onError((error, c) => refuse(c, refusalOf(error)))
  return app
}
