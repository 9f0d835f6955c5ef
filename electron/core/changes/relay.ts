// Inside the fence the home is read-only, so `talaria memory add` hands its write to the process that ran the command.
import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadSettings, openProfile, type Profile } from '#core/config'
import { cannotWrite, InFlight } from '#core/platform'
import type { Cause } from '#shared/changes'
import { isRecord, LIMITS, parseJson, recordOf, textOf } from '#shared/lib'
import { attempt, failure, logged, unwrap, type Result } from '#shared/problems'
import type { MemoryStep } from './change.ts'
import { writeAsAgent, type AgentOutcome } from './gate.ts'
import { memoryStepOf, payloadOf } from './payload.ts'

export const RELAY_VARIABLE = 'TALARIA_GATE'

/** Unlike reading it as a stream, this leaves the socket open for an answer. */
async function readToEnd(socket: Socket): Promise<unknown> {
  let text = ''
  socket
    .setEncoding('utf8')
    .on('data', (chunk: string) => (text.length < LIMITS.fileBytes ? (text += chunk) : socket.destroy()))
  await once(socket, 'end')
  return parseJson(text)
}

/** It takes only what the agent could send with its memory tool, through the same gate. */
export async function openRelay(profile: Profile, cause: Cause) {
  async function answer(request: unknown): Promise<AgentOutcome> {
    const asked = await openProfile(profile.host, textOf(recordOf(request).profile))
    const write = {
      actor: 'agent',
      settings: await loadSettings(asked),
      cause: asked.id === profile.id ? cause : undefined,
    } as const
    return writeAsAgent(asked, [memoryStepOf(recordOf(request).payload)], write)
  }
  const dir = await mkdtemp(join(tmpdir(), 'talaria-gate-')).catch(cannotWrite(tmpdir()))
  const path = join(dir, 'socket')
  const writes = new InFlight()
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', logged('relaying a write'))
    void readToEnd(socket)
      .then((request) => writes.add(attempt(() => answer(request))))
      .then((result) => socket.end(JSON.stringify(result)), logged('relaying a write'))
  })
  await once(server.listen(path), 'listening').catch(cannotWrite(path))
  return {
    path,
    async [Symbol.asyncDispose]() {
      server.close()
      await writes.settled()
      await rm(dir, { recursive: true, force: true })
    },
  }
}

export async function relayWrite(path: string, profile: Profile, step: MemoryStep): Promise<AgentOutcome> {
  const socket = connect(path).end(JSON.stringify({ profile: profile.id, payload: payloadOf(step) }))
  const result = await readToEnd(socket).catch(logged('handing over a write'))
  if (!isRecord(result)) throw failure('relayGone')
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the function above wrote it
  return unwrap(result as Result<AgentOutcome>)
}
