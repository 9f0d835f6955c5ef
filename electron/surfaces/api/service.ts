import type { Service } from '../gateway/service.ts'

export const service: Service<null> = {
  configure: () => null,
  async run() {},
}
