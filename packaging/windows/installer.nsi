; The Windows installer, for one user. scripts/package defines:
;   VERSION, OUTPUT
;   FILES, the folder to install
;   REMOVALS, a script that deletes each of those files and folders

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32  ; The three programs share most of their code.
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Linefall"
!define LINK_KEY "Software\Classes\linefall"
!define EXTENSION_KEY "Software\Classes\.lfr"
!define REPLAY_TYPE "Linefall.Replay"
!define REPLAY_KEY "Software\Classes\${REPLAY_TYPE}"
!define GAME "$INSTDIR\linefall.exe"
; After "--", nothing that a web page puts in a link can be taken for a flag.
!define LINK_COMMAND '"${GAME}" -- "%1"'
!define REPLAY_COMMAND '"${GAME}" --replay "%1"'

Name "Linefall"
OutFile "${OUTPUT}"
BrandingText "Linefall ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Linefall"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Linefall"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Linefall Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON ../linefall.ico
!define MUI_UNICON ../linefall.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP sidebar.bmp
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(keeps_profile)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
LangString is_running ${LANG_ENGLISH} "Linefall is running. Close the game and its server, and try again."
LangString is_running ${LANG_JAPANESE} "Linefall が実行中です。ゲームとサーバーを終了してから、もう一度お試しください。"
LangString cannot_write ${LANG_ENGLISH} "You cannot write to $INSTDIR. Choose a folder of your own."
LangString cannot_write ${LANG_JAPANESE} "$INSTDIR には書き込めません。自分のフォルダーを選んでください。"
LangString keeps_profile ${LANG_ENGLISH} "Linefall will be removed from this folder. Your settings, key and replays stay in $APPDATA\Linefall."
LangString keeps_profile ${LANG_JAPANESE} "このフォルダーから Linefall を削除します。設定、鍵、リプレイは $APPDATA\Linefall に残ります。"
LangString replay_name ${LANG_ENGLISH} "Linefall replay"
LangString replay_name ${LANG_JAPANESE} "Linefall のリプレイ"

; A running program's file cannot be opened for writing, replaced or deleted.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(is_running)" /SD IDCANCEL IDCANCEL`
      Abort "$(is_running)"
    ${EndIf}
  ${Loop}
!macroend

!macro RequireAllClosed folder
  !insertmacro RequireClosed "${folder}\linefall.exe"
  !insertmacro RequireClosed "${folder}\linefall-server.exe"
  !insertmacro RequireClosed "${folder}\linefall-cli.exe"
!macroend

Function RequireWritableFolder
  ClearErrors
  CreateDirectory "$INSTDIR"
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(cannot_write)" /SD IDOK
    Abort "$(cannot_write)"
  ${EndIf}
  Delete $0
FunctionEnd

; Only its own uninstaller knows which files an older version had.
Function RemoveOlderVersion
  ReadRegStr $1 HKCU "${APP_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro RequireAllClosed $1
    ; With _?= it runs in place, so that this can wait for it, and cannot delete itself.
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}
FunctionEnd

Function RegisterLinksAndReplays
  WriteRegStr HKCU "${LINK_KEY}" "" "URL:Linefall"
  WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" `${LINK_COMMAND}`

  WriteRegStr HKCU "${REPLAY_KEY}" "" "$(replay_name)"
  WriteRegStr HKCU "${REPLAY_KEY}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "${REPLAY_KEY}\shell\open\command" "" `${REPLAY_COMMAND}`
  WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${REPLAY_TYPE}" ""
  ; If another program has the extension, the game is only under "Open with".
  ReadRegStr $0 HKCR ".lfr" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${REPLAY_TYPE}"
  ${EndIf}
  ${NotifyShell_AssocChanged}
FunctionEnd

Function un.UnregisterLinksAndReplays
  DeleteRegKey HKCU "${LINK_KEY}"
  DeleteRegKey HKCU "${REPLAY_KEY}"
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${REPLAY_TYPE}"
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
  ${EndIf}
  DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${REPLAY_TYPE}"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  ${NotifyShell_AssocChanged}
FunctionEnd

Section
  Call RequireWritableFolder
  !insertmacro RequireAllClosed $INSTDIR
  Call RemoveOlderVersion

  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${FILES}/*"
  CreateShortcut "$SMPROGRAMS\Linefall.lnk" "${GAME}"
  Call RegisterLinksAndReplays

  WriteRegStr HKCU "${APP_KEY}" DisplayName "Linefall"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon '"${GAME}",0'
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RequireAllClosed $INSTDIR
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; The uninstaller of a folder that was copied must leave the installed game's entries alone.
  ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
  ${OrIfNot} ${FileExists} "$0\linefall.exe"
    Delete "$SMPROGRAMS\Linefall.lnk"
    Call un.UnregisterLinksAndReplays
    DeleteRegKey HKCU "${APP_KEY}"
  ${EndIf}
SectionEnd
