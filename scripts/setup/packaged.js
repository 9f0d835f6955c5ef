// What differs when the command runs on the packaged app's runtime, in Node mode.
import { readFileSync } from 'node:fs'
import { handOver, requireDisplay, say } from './shell.js'

/** Leaves the environment as the user had it, for the window and for every program that is started. */
export async function takeOverFromLauncher() {
  const certificates = process.env.TALARIA_EXTRA_CA_CERTS
  delete process.env.ELECTRON_RUN_AS_NODE
  delete process.env.TALARIA_EXTRA_CA_CERTS
  if (!certificates) return

  // The fuse against NODE_OPTIONS also drops this variable, which a company's proxy makes necessary.
  process.env.NODE_EXTRA_CA_CERTS = certificates
  const { default: tls } = await import('node:tls')
  try {
    const extra = readFileSync(certificates, 'utf8').match(/-+BEGIN CERTIFICATE-+[^-]+-+END CERTIFICATE-+/g)
    if (!extra) throw new Error(`${certificates} holds no PEM certificate`)
    tls.setDefaultCACertificates([...tls.getCACertificates(), ...extra])
  } catch (error) {
    say(`NODE_EXTRA_CA_CERTS is ignored: ${error instanceof Error ? error.message : String(error)}`)
  }
}

/**
 * Opens the window and returns its exit code.
 * @param {string[]} args
 */
export async function openWindow(args) {
  requireDisplay()
  return handOver(process.execPath, [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args])
}
