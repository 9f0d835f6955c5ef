// Reads what the window shows first, while Chromium is still starting, and ends.
import { parentPort, workerData } from 'node:worker_threads'
import { createHost } from '#core/create-host.ts'
import { startLog } from '#core/platform'
import { attempt } from '#shared/problems'
import { readFirstScreen, type WantedProfile } from './home-screen.ts'

const wanted: WantedProfile = workerData
startLog('worker')
void attempt(() => readFirstScreen(createHost(), wanted)).then((result) => parentPort?.postMessage(result))
