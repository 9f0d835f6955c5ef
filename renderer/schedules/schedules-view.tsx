export function SchedulesView(_props: { profile: string }) {
  return null
}
