appId: app.talaria.desktop
productName: Talaria
copyright: Copyright © 2026 Talaria maintainers
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
# There is no updater, so no update feed is written.
publish: null

files:
  - out/**
  - resources/icon*.png
  - resources/tray/**
  - bin/**
  - scripts/setup/{node,shell,packaged}.js
  - scripts/setup/*.cjs
  - '!node_modules/koffi/{doc,lib,vendor}/**'
  - '!node_modules/@koromix/!(*-${arch})/**'
  # The CPU, Vulkan and Metal builds of this target, and nothing to compile with.
  - '!node_modules/@node-llama-cpp/!(${os}-${arch}|${os}-${arch}-vulkan|${os}-${arch}-metal)/**'
  - '!node_modules/node-llama-cpp/llama/{addon,cmake,patches,profiles,toolchains,xpack,llama.cpp,localBuilds}/**'
  - '!node_modules/node-llama-cpp/llama/{gitRelease.bundle,CMakeLists.txt,.clang-format}'
  - '!node_modules/node-llama-cpp/templates/**'
  - '!node_modules/node-addon-api/**'
  - '!node_modules/**/*.map'
asarUnpack:
  - node_modules/{koffi,@koromix,@vscode,@napi-rs,node-llama-cpp,@node-llama-cpp}/**
  - node_modules/trash/lib/{macos-trash,windows-trash.exe}
# All of them are prebuilt for Node-API, so nothing is compiled.
npmRebuild: false
afterPack: scripts/package/after-pack.js
extraResources:
  # Git Bash runs it on Windows.
  - { from: resources/command/talaria, to: bin/talaria }
  - { from: examples, to: examples }
  - { from: LICENSE, to: licenses/talaria.txt }
  - { from: resources/licenses, to: licenses }
  - { from: out/main/licenses.md, to: licenses/core.md }
  - { from: out/renderer/licenses.md, to: licenses/window.md }

electronFuses:
  # The command is this runtime in Node mode, and so is the inference process outside Linux. docs/install.md has the cost.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableCookieEncryption: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Playwright drives the packaged app through the inspector.
  enableNodeCliInspectArguments: true
  # Flipping a fuse breaks the signature, and Apple silicon starts nothing without one.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  icon: resources/icon.png
  category: Utility
  executableName: talaria
  syncDesktopName: true
  maintainer: Talaria maintainers
  synopsis: A desktop agent for a Hermes home
  # The built-in model runs on a plain Node here, which cannot read the archive.
  asarUnpack: node_modules/**
  extraResources:
    - { from: out/main, to: app.asar.unpacked/out/main }
appImage:
  # The default turns Chromium's sandbox off, even where it works.
  executableArgs: []
deb:
  afterInstall: resources/linux/after-install.sh
  afterRemove: resources/linux/after-remove.sh
  depends: [libgtk-3-0, libnss3, libasound2, libgbm1, libxss1, libxtst6, libnotify4, xdg-utils, bubblewrap]

mac:
  target: dmg
  icon: resources/icon.png
  category: public.app-category.productivity

win:
  target: nsis
  icon: resources/icon.png
  extraResources:
    - { from: resources/command/talaria.cmd, to: bin/talaria.cmd }
    - { from: resources/windows/user-path.ps1, to: user-path.ps1 }
nsis:
  # For one user, so it needs no administrator.
  oneClick: true
  perMachine: false
  include: resources/windows/installer.nsh
