; This folder is on every user's path already, so the installer need not edit the path.
!define COMMAND_FOLDER "$LOCALAPPDATA\Microsoft\WindowsApps"
!define TABLE_CLASS "Scree.Table"

!macro forEachTableExtension ACTION
  !insertmacro ${ACTION} csv
  !insertmacro ${ACTION} tsv
  !insertmacro ${ACTION} xlsx
  !insertmacro ${ACTION} xls
  !insertmacro ${ACTION} ods
  !insertmacro ${ACTION} parquet
  !insertmacro ${ACTION} sav
  !insertmacro ${ACTION} zsav
  !insertmacro ${ACTION} dta
  !insertmacro ${ACTION} npy
  !insertmacro ${ACTION} arff
!macroend

!macro offerToOpen EXTENSION
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${TABLE_CLASS}" ""
!macroend

!macro withdrawOffer EXTENSION
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${TABLE_CLASS}"
!macroend

; Adds Scree to Open With. electron-builder's own associations would take these files from Excel.
!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${TABLE_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachTableExtension offerToOpen

  CreateDirectory "${COMMAND_FOLDER}"
  File "/oname=${COMMAND_FOLDER}\scree.exe" "${PROJECT_DIR}\.cache\scree.exe"
  File "/oname=${COMMAND_FOLDER}\scree.cmd" "${BUILD_RESOURCES_DIR}\launchers\scree.cmd"
!macroend

!macro customUnInstall
  !insertmacro forEachTableExtension withdrawOffer
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${TABLE_CLASS}"

  Delete "${COMMAND_FOLDER}\scree.exe"
  Delete "${COMMAND_FOLDER}\scree.cmd"
!macroend
