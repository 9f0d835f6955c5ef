// Reads what the window shows first, while Chromium is still starting, and ends.
import { parentPort, workerData } from 'node:worker_threads'
import { createHost } from '#core/home/host.ts'
import { readFirstScreen, type WantedProfile } from '#core/upkeep/first-screen.ts'
import { attempt } from '#shared/problem.ts'

const wanted: WantedProfile = workerData
void attempt(() => readFirstScreen(createHost(), wanted)).then((result) => parentPort?.postMessage(result))
