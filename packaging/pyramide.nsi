; The Windows installer, for the current user alone. build_installer.py defines the values.

; The makers' NSIS has only 32-bit installers. Debian's can make one that 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pyramide"

Name "Pyramide"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Pyramide"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Pyramide ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Pyramide"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Pyramide Setup"
VIAddVersionKey /LANG=0 "CompanyName" "${PUBLISHER}"
VIAddVersionKey /LANG=0 "LegalCopyright" "© ${PUBLISHER}"

!define MUI_ICON "${ICONS}\pyramide.ico"
!define MUI_UNICON "${ICONS}\pyramide.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\installer.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(Welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(Introduction)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pyramide.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
; The page's second box, which is meant for a read-me.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' language chooses. The first is for all others, and Nynorsk gets Bokmål.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Norwegian

!macro Text name english norwegian
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_NORWEGIAN} "${norwegian}"
!macroend
!insertmacro Text Welcome "Welcome to Pyramide" "Velkommen til Pyramide"
!insertmacro Text Introduction \
  "This installs Pyramide ${VERSION} for you. It needs no administrator.$\n$\nIf you have played before, your games, statistics and options are kept." \
  "Dette installerer Pyramide ${VERSION} for deg. Du trenger ikke være administrator.$\n$\nHar du spilt før, beholder du spillene, statistikken og valgene dine."
!insertmacro Text Ready "Pyramide is ready" "Pyramide er klar"
!insertmacro Text WhereToFind "You will find it in the Start menu." "Du finner spillet på Start-menyen."
!insertmacro Text Play "&Play now" "&Spill nå"
!insertmacro Text OnDesktop "Put a shortcut on the &desktop" "&Legg en snarvei på skrivebordet"
!insertmacro Text DataStays \
  "Pyramide will be removed. Your games, statistics and options are kept, in case you install it again." \
  "Pyramide blir fjernet. Spillene, statistikken og valgene dine blir liggende, i tilfelle du installerer det igjen."
!insertmacro Text StillOpen "Pyramide is open. Close it, and try again." "Pyramide er åpent. Lukk det, og prøv igjen."
!insertmacro Text TooOld \
  "Pyramide needs 64-bit Windows 10, version 1809 or later." \
  "Pyramide trenger 64-biters Windows 10, versjon 1809 eller nyere."

; A program that runs can't be opened for writing. Nothing is touched until none does.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D= may have put the game in a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed pyramide.exe
  !insertmacro WaitUntilClosed pyramide-cli.exe
  !insertmacro WaitUntilClosed pyramide-solver.exe
  ${If} ${FileExists} "$INSTDIR\pyramide.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\pyramide.exe"
  Delete "$INSTDIR\pyramide-cli.exe"
  Delete "$INSTDIR\pyramide-solver.exe"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${AndIfNot} ${IsNativeARM64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function PutOnDesktop
  CreateShortcut "$DESKTOP\Pyramide.lnk" "$INSTDIR\pyramide.exe"
FunctionEnd

Section
  !insertmacro RemoveProgram ; an upgrade must not mix its libraries with the old version's
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pyramide.lnk" "$INSTDIR\pyramide.exe"
  WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Pyramide"
  WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "$INSTDIR\pyramide.exe"
  WriteRegStr HKCU "${APP_KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pyramide.lnk"
  Delete "$DESKTOP\Pyramide.lnk"
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
