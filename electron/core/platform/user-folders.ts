// One rule serves the core and the scripts that start it.
export { userFolder } from '../../../scripts/setup/user-folders.js'
