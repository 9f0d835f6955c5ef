export { API_CALLS, type ApiSettings } from './api-calls.ts'
export { GATEWAY_CALLS } from './calls.ts'
export { TELEGRAM_CALLS, type AllowedPerson, type Stranger, type TelegramSetup } from './telegram-calls.ts'
export { SERVICE_NAMES, type ServiceName, type ServiceState } from './types.ts'
