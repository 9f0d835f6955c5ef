export { ApiSettings } from './api-settings.tsx'
export { ServiceMarks } from './service-marks.tsx'
export { ServiceSwitch, StateMark, useGateway } from './service.tsx'
export { TelegramSettings } from './telegram-settings.tsx'
