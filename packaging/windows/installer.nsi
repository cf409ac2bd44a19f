; Installs for one user, without administrator rights. scripts/package.py defines VERSION, NUMBER,
; STAGE and INSTALLER, and writes the macros EachFile, EachKind and EachExtension.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh
!include FileFunc.nsh
!include "${STAGE}/lists.nsh"

!define GAME "$INSTDIR\minesweeper.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\rs.minesweeper"

Name "$(Title)"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Minesweeper"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "$(Title) ${VERSION}"

!define MUI_ICON minesweeper.ico
!define MUI_UNICON minesweeper.ico
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language picks one.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString Title ${LANG_ENGLISH} "Minesweeper"
LangString Title ${LANG_SIMPCHINESE} "扫雷"
LangString GamesStay ${LANG_ENGLISH} "Minesweeper will be removed. Your games, hero list and settings stay in $APPDATA\minesweeper."
LangString GamesStay ${LANG_SIMPCHINESE} "即将卸载扫雷。你的对局、英雄榜和设置会保留在 $APPDATA\minesweeper 中。"
LangString StillRunning ${LANG_ENGLISH} "Minesweeper is still running. Close it, then try again."
LangString StillRunning ${LANG_SIMPCHINESE} "扫雷仍在运行。请先关闭游戏，再重试。"

VIProductVersion "${NUMBER}.0"
VIAddVersionKey /LANG=0 ProductName "Minesweeper"
VIAddVersionKey /LANG=0 FileDescription "Minesweeper setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Minesweeper maintainers, under the MIT licence"

; A running program cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${GAME}"
        ClearErrors
        FileOpen $0 "${GAME}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFile NAME
    File "${STAGE}/Minesweeper/${NAME}"
!macroend

!macro RemoveFile NAME
    Delete "$INSTDIR\${NAME}"
!macroend

!macro AddKind KIND ENGLISH CHINESE
    ${If} $LANGUAGE = ${LANG_SIMPCHINESE}
        WriteRegStr HKCU "${CLASSES}\rs.minesweeper.${KIND}" "" "${CHINESE}"
    ${Else}
        WriteRegStr HKCU "${CLASSES}\rs.minesweeper.${KIND}" "" "${ENGLISH}"
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\rs.minesweeper.${KIND}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\rs.minesweeper.${KIND}\shell\open\command" "" '"${GAME}" "%1"'
!macroend

!macro RemoveKind KIND ENGLISH CHINESE
    DeleteRegKey HKCU "${CLASSES}\rs.minesweeper.${KIND}"
!macroend

; A type that another program opens stays with it, and the game is offered under "Open with".
!macro AddExtension KIND EXTENSION
    ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
    ReadRegStr $1 HKLM "${CLASSES}\.${EXTENSION}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "rs.minesweeper.${KIND}"
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "rs.minesweeper.${KIND}" ""
!macroend

!macro RemoveExtension KIND EXTENSION
    ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
    ${If} $0 == "rs.minesweeper.${KIND}"
        DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "rs.minesweeper.${KIND}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}"
!macroend

; The entry is named in the language of its installation, which may not be today's.
!macro RemoveStartMenuEntry
    ReadRegStr $0 HKCU "${LISTING}" DisplayName
    ${If} $0 != ""
        Delete "$SMPROGRAMS\$0.lnk"
    ${EndIf}
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath $INSTDIR
    !insertmacro EachFile AddFile
    WriteUninstaller "$INSTDIR\uninstall.exe"
    !insertmacro RemoveStartMenuEntry
    CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${GAME}"
    !insertmacro EachKind AddKind
    !insertmacro EachExtension AddExtension
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName "$(Title)"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME},0"
    WriteRegStr HKCU "${LISTING}" Publisher "The Minesweeper maintainers"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Removes only what was installed: the folder may hold the player's own files.
Section Uninstall
    !insertmacro WaitUntilClosed
    !insertmacro EachFile RemoveFile
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    !insertmacro RemoveStartMenuEntry
    !insertmacro EachExtension RemoveExtension
    !insertmacro EachKind RemoveKind
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
SectionEnd
