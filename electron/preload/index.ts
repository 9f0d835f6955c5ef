import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '#shared/ipc'

const bridge: Bridge = {
  firstScreen: ipcRenderer.invoke('first-screen'),
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  on(name, listener) {
    ipcRenderer.on(`event:${name}`, (_, event) => listener(event))
  },
}

contextBridge.exposeInMainWorld('talaria', bridge)
