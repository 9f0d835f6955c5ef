export const INSTALL_CALLS = {}
