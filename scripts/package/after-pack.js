import { checkNative } from './check-native.js'
import { shipNode } from './ship-node.js'

/** @param {import('electron-builder').AfterPackContext} context */
export default function afterPack(context) {
  checkNative(context)
  if (context.electronPlatformName === 'linux') shipNode(context.packager.getResourcesDir(context.appOutDir))
}
