; The installer, for one user. setup_exe.py defines NAME, TITLE, VERSION, NUMBERS, COPYRIGHT, KILOBYTES, APP and OUT.

; A 64-bit installer also runs under a Wine with no 32-bit half. Only Debian's NSIS can make one.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${TITLE}"
OutFile "${OUT}"
BrandingText "${TITLE} ${VERSION}"
; Not $LOCALAPPDATA\${NAME}, which holds the family's games and decks.
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${APP}\_internal\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${APP}\_internal\banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses, and the first stands in for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_ENGLISH} "This installs ${TITLE} for you, with no need for an administrator.$\r$\n$\r$\n\
  If you have an older copy, your saved games, journals and decks stay."
LangString Welcome ${LANG_SPANISH} "Esto instala ${TITLE} para ti, sin necesidad de un administrador.$\r$\n$\r$\n\
  Si tienes una copia anterior, se conservan tus partidas, álbumes y mazos."
LangString Installed ${LANG_ENGLISH} "${TITLE} is in the Start menu."
LangString Installed ${LANG_SPANISH} "${TITLE} ya está en el menú Inicio."
LangString DataStays ${LANG_ENGLISH} "This removes the game. Your saved games, journals and decks stay in \
  $LOCALAPPDATA\${NAME}."
LangString DataStays ${LANG_SPANISH} "Esto quita el juego. Tus partidas, álbumes y mazos se quedan en \
  $LOCALAPPDATA\${NAME}."
LangString StillOpen ${LANG_ENGLISH} "${TITLE} is open. Close it, and then choose Retry. Every move is saved."
LangString StillOpen ${LANG_SPANISH} "${TITLE} está abierto. Ciérralo y elige Reintentar. Cada jugada está guardada."
LangString TooOld ${LANG_ENGLISH} "${TITLE} needs Windows 10 or later."
LangString TooOld ${LANG_SPANISH} "${TITLE} necesita Windows 10 o posterior."

; Windows lets nobody write to a program that is running. Its workers take a moment to end after its window.
!macro WaitUntilClosed
  StrCpy $1 0
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    IntOp $1 $1 + 1
    ${If} $1 < 10
      Sleep 300
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      StrCpy $1 0
    ${Else}
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D may have chosen a folder that holds other things. The program goes first, so that nobody starts it.
!macro RemoveApp
  Delete "${PROGRAM}"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\kiosk\start-at-sign-in.ps1"
  RMDir "$INSTDIR\kiosk"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; An older copy's libraries must not mix with these. One that was cut short has no program.
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\game\*.*"
    !insertmacro RemoveApp
  ${EndIf}

  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "The ${TITLE} developers"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  ; The program comes last, so that it is never there without its libraries.
  File /r /x "${NAME}.exe" "${APP}\*"
  File "${APP}\${NAME}.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro RemoveApp
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd
