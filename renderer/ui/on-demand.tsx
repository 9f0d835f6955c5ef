import { useEffect, type ComponentType } from 'react'
import { create } from 'zustand'
import { firstFrame } from '#renderer/lib'
import { report } from './toasts.tsx'

/** A component whose code loads when it is first shown. `lazy` would hold a blank for 300 ms, however quick that is. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const useLoaded = create<{ Loaded?: ComponentType<Props> }>(() => ({}))
  const preload = () => report(load().then((Loaded) => useLoaded.setState({ Loaded })))

  function OnDemand(props: Props) {
    const { Loaded } = useLoaded()
    useEffect(preload, [])
    return Loaded && <Loaded {...props} />
  }
  return Object.assign(OnDemand, { preload })
}

/** Preloads after the first paint, so that keys typed right after a shortcut are not lost to loading. */
export function afterFirstFrame<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Component = onDemand(load)
  void firstFrame.then(Component.preload)
  return Component
}
