appId: app.greenwave.editor
productName: Greenwave
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: assets/icon/icon.png
directories:
  output: dist
  buildResources: assets/icon
# The build bundles every dependency.
files:
  - out/**
  - '!out/cli/**'
  - '!out/library/**'
  - assets/samples/**
  - assets/NOTICES.md
afterExtract: scripts/drop-default-app.mjs
npmRebuild: false
electronLanguages: [en-US, en]
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon needs, even on an unsigned build.
  resetAdHocDarwinSignature: true
win:
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  category: public.app-category.developer-tools
  darkModeSupport: true
  target:
    - target: dmg
      arch: [arm64, x64]
  # Systems match only the last extension, so the editor is offered for JSON files without becoming their owner.
  fileAssociations:
    - { ext: json, name: Greenwave scene, role: Editor, rank: Alternate }
linux:
  executableName: greenwave
  category: Development
  target: [AppImage, tar.gz]
