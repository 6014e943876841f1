appId: app.scree.desktop
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
files:
  - dist/**
  - '!dist/{samples,licences}'
  - assets/icon.png
extraResources:
  # The engine opens a sample like any other file, which it cannot do inside the asar archive.
  - from: dist/samples
    to: samples
  - from: dist/licences
    to: licences
npmRebuild: false
# Scree never looks for updates, so no package gets an address for them.
publish: null

# scripts/package.mjs adds the fuses that only a release can have.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: scree
    name: Scree project
    description: Scree project
    mimeType: application/x-scree-project
    rank: Owner

linux:
  target: [tar.gz, AppImage, deb]
  executableName: scree
  # One path, where the default would be a list of URLs.
  executableArgs: ['%f']
  syncDesktopName: true
  category: Science
  maintainer: Scree
  mimeTypes:
    - text/csv
    - text/tab-separated-values
    - application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
    - application/vnd.ms-excel
    - application/vnd.oasis.opendocument.spreadsheet
    - application/vnd.apache.parquet
    - application/x-spss-sav
deb:
  # The default list lacks the last two, without which Electron does not start.
  depends: [libgtk-3-0, libnss3, libgbm1, libasound2t64 | libasound2]
  recommends: [fonts-noto-cjk]

mac:
  target: [dmg]
  category: public.app-category.productivity
  # Apple silicon runs no unsigned code. This signature names nobody, and rules out the hardened runtime.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - ext: [csv, tsv, xlsx, xls, ods, parquet, sav, zsav, dta, npy, arff]
      name: Table
      role: Viewer
      rank: Alternate
  extraResources:
    - from: assets/launchers/scree
      to: bin/scree

win:
  target: [nsis, portable]
nsis:
  artifactName: ${name}-${version}-${os}-${arch}-setup.${ext}
  include: assets/installer.nsh
  differentialPackage: false
portable:
  artifactName: ${name}-${version}-${os}-${arch}-portable.${ext}
