// The core and the launcher scripts share one definition of these folders.
export { userFolder } from '../../../scripts/setup/user-folders.cjs'
