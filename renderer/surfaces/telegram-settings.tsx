export function TelegramSettings(_props: { profile: string }) {
  return null
}
