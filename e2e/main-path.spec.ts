import { test } from './support/app.ts'
import { walkMainPath } from './support/main-path.ts'

test('pin, chat, approve from the notification, and keep the prefix frozen', ({ home, model, launch }) =>
  walkMainPath({ home, model, launch }))
