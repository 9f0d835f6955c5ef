export function ModelPicker(_: { profile: string; sessionId?: string; onClose(this: void): void }) {
  return null
}
