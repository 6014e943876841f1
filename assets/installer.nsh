; This folder is on every user's path already, so the installer need not edit the path.
!define COMMAND_FOLDER "$LOCALAPPDATA\Microsoft\WindowsApps"
!define TABLE_CLASS "Scree.Table"

; Adds Scree to Open With. electron-builder's own associations would take these files from Excel.
!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${TABLE_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.csv\OpenWithProgids" "${TABLE_CLASS}" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\.tsv\OpenWithProgids" "${TABLE_CLASS}" ""

  CreateDirectory "${COMMAND_FOLDER}"
  File "/oname=${COMMAND_FOLDER}\scree.exe" "${PROJECT_DIR}\.cache\scree.exe"
  File "/oname=${COMMAND_FOLDER}\scree.cmd" "${BUILD_RESOURCES_DIR}\launchers\scree.cmd"
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.csv\OpenWithProgids" "${TABLE_CLASS}"
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.tsv\OpenWithProgids" "${TABLE_CLASS}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${TABLE_CLASS}"

  Delete "${COMMAND_FOLDER}\scree.exe"
  Delete "${COMMAND_FOLDER}\scree.cmd"
!macroend
