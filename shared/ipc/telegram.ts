export const TELEGRAM_CALLS = {}
