// `chat -q`, from launch to its first request for a reply, against Hermes on the same home.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { startModelServer } from '#testing/model-server.ts'
import { projectDir } from '#testing/scratch.ts'
import { benchHome } from './homes.ts'
import { medians, pssMb, row } from './measure.ts'

const QUIET = 'security: {tirith_enabled: false, allow_lazy_installs: false}\n'

export async function firstRequest() {
  let onRequest
  const model = await startModelServer()
  model.reply(...Array(1000).fill((request) => onRequest(request) ?? { text: 'OK' }))
  const home = await benchHome({
    config: `${model.config}  api_key: none\n  context_length: 1000000\n${QUIET}`,
    skills: 2000,
  })
  // Whatever Hermes would fetch from elsewhere is refused at once, by the model's own server.
  const proxy = new URL(model.url).origin
  const env = { ...home.env, HTTPS_PROXY: proxy, NO_PROXY: '127.0.0.1' }

  const run =
    (program, ...args) =>
    async () => {
      const began = performance.now()
      const child = spawn(program, [...args, 'chat', '-Q', '-q', 'Hello'], {
        cwd: home.userHome,
        env,
        stdio: 'ignore',
      })
      let result
      onRequest = ({ body }) => {
        if (body.tools) result ??= { ms: performance.now() - began, mb: pssMb(child.pid) }
      }
      await once(child, 'exit')
      return result
    }
  const [ours, hermes] = await medians(
    [
      run(process.execPath, join(projectDir, 'bin', 'talaria.js')),
      run(join(process.env.TALARIA_TEST_HERMES, 'hermes')),
    ],
    { warmUps: 2 },
  )
  await model.close()
  home.remove()
  return [
    row('chat -q to its first request, against Hermes', 'ms', ours.ms, hermes.ms, 0.125),
    row('Its memory then, against Hermes', 'MB', ours.mb, hermes.mb, 1),
  ]
}
