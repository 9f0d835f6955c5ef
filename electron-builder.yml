appId: app.talaria.desktop
productName: Talaria
directories:
  buildResources: resources
files:
  - out/**
  - resources/**
  - '!node_modules/koffi/{doc,lib,vendor}/**'
asarUnpack:
  - node_modules/koffi/**
  - node_modules/@koromix/**
# koffi ships prebuilt for Node-API, so nothing is compiled.
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableCookieEncryption: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Playwright drives the packaged app through the inspector.
  enableNodeCliInspectArguments: true
linux:
  target: dir
  category: Utility
  executableName: talaria
