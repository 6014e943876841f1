appId: app.scree.desktop
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
files:
  - dist/**
  - '!dist/cli.cjs'
  - '!dist/samples'
  - assets/icon.png
# The engine opens a sample like any other file, which it cannot do inside the asar archive.
extraResources:
  - from: dist/samples
    to: samples
npmRebuild: false
linux:
  executableName: scree
  category: Science
  target: [dir, tar.gz, AppImage]
mac:
  category: public.app-category.productivity
  target: [dmg]
win:
  target: [nsis]
