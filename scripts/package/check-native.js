import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Arch } from 'electron-builder'

/**
 * npm installs only this machine's native modules, so an app built for another would start and then fail.
 * @param {import('electron-builder').AfterPackContext} context
 */
export function checkNative({ packager, appOutDir, electronPlatformName, arch }) {
  const modules = join(packager.getResourcesDir(appOutDir), 'app.asar.unpacked', 'node_modules')
  const wanted = {
    '@koromix': `koffi-${electronPlatformName}-${Arch[arch]}`,
    '@napi-rs': `image-${electronPlatformName}-${Arch[arch]}`,
    '@vscode': `ripgrep-${electronPlatformName}-${Arch[arch]}`,
    '@node-llama-cpp': `${packager.platform.buildConfigurationKey}-${Arch[arch]}`,
  }
  for (const [scope, build] of Object.entries(wanted)) {
    const shipped = existsSync(join(modules, scope)) ? readdirSync(join(modules, scope)) : []
    if (!['', '-metal', '-gnu', '-msvc'].some((kind) => shipped.includes(build + kind)))
      throw new Error(`${scope}/${build} is not installed. Build on the system and processor that it is for.`)
  }
}
