// Reads what the window shows first, while Chromium is still starting, and ends.
import { parentPort, workerData } from 'node:worker_threads'
import { createHost } from '#core/config'
import { attempt } from '#shared/problems'
import { readFirstScreen, type WantedProfile } from './home-screen.ts'

const wanted: WantedProfile = workerData
void attempt(() => readFirstScreen(createHost(), wanted)).then((result) => parentPort?.postMessage(result))
