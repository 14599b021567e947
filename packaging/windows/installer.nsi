; Installs Parlour for one user, so it needs no administrator. packaging/build-windows defines the names.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define SAVE_KEY "Software\Classes\Parlour.Save"
!define EXTENSION_KEY "Software\Classes\.parlour"

Name "Parlour"
OutFile "${OUT}"
BrandingText "Parlour ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "parlour.ico"
!define MUI_UNICON "parlour.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "finish.bmp"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Parlour holds four table games and a home energy audit. It is installed \
  for you alone, in this folder."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Parlour is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. Saved games open with a double click."
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlour.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, statistics and settings are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Parlour"
VIAddVersionKey "FileDescription" "Parlour's installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Parlour developers; MIT or Apache-2.0"

; A running program can be neither replaced nor removed, and half of either would be worse than none.
!macro RemoveOnceClosed PROGRAM
  ${Do}
    Delete "$INSTDIR\${PROGRAM}"
    ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Parlour is running. Close it, then try again." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro RemoveOnceClosed "parlour.exe"
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "Parlour.Save"
  WriteRegStr HKCU "${SAVE_KEY}" "" "Parlour save"
  WriteRegStr HKCU "${SAVE_KEY}\DefaultIcon" "" "$INSTDIR\parlour.exe,0"
  WriteRegStr HKCU "${SAVE_KEY}\shell\open\command" "" '"$INSTDIR\parlour.exe" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Parlour"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\parlour.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Parlour developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; The user's data is in %APPDATA%\Parlour, which this never touches.
Section "Uninstall"
  !insertmacro RemoveOnceClosed "parlour.exe"
  !insertmacro RemoveOnceClosed "parlour-cli.exe"
  !include "${REMOVE}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlour.lnk"
  DeleteRegKey HKCU "${EXTENSION_KEY}"
  DeleteRegKey HKCU "${SAVE_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
