; Installs for the current user, so that it needs no administrator.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Bondesjakk"
OutFile "installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Bondesjakk"
BrandingText "Bondesjakk ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "bondesjakk.ico"
!define MUI_UNICON "bondesjakk.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bondesjakk.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Norwegian"
!insertmacro MUI_LANGUAGE "NorwegianNynorsk"

LangString FileKind ${LANG_ENGLISH} "Saved Bondesjakk game"
LangString FileKind ${LANG_NORWEGIAN} "Lagret Bondesjakk-parti"
LangString FileKind ${LANG_NORWEGIANNYNORSK} "Lagra Bondesjakk-parti"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Bondesjakk"
VIAddVersionKey /LANG=0 "FileDescription" "Bondesjakk"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Bondesjakk"
!define ASSOCIATIONS_CHANGED "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

!macro EachFile do folder
    ${do} "${folder}bondesjakk.exe"
    ${do} "${folder}bondesjakk-cli.exe"
    ${do} "${folder}pbrain-bondesjakk.exe"
    ${do} "${folder}LICENSE.txt"
    ${do} "${folder}third-party-licences.txt"
!macroend

Section
    SetOutPath "$INSTDIR"
    !insertmacro EachFile File ""
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Bondesjakk.lnk" "$INSTDIR\bondesjakk.exe"

    WriteRegStr HKCU "${CLASSES}\.bondesjakk" "" "Bondesjakk.Game"
    WriteRegStr HKCU "${CLASSES}\Bondesjakk.Game" "" "$(FileKind)"
    WriteRegStr HKCU "${CLASSES}\Bondesjakk.Game\DefaultIcon" "" "$INSTDIR\bondesjakk.exe,0"
    WriteRegStr HKCU "${CLASSES}\Bondesjakk.Game\shell\open\command" "" '"$INSTDIR\bondesjakk.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\bondesjakk" "" "URL:Bondesjakk"
    WriteRegStr HKCU "${CLASSES}\bondesjakk" "URL Protocol" ""
    ; After --, nothing in a link can be taken for a flag.
    WriteRegStr HKCU "${CLASSES}\bondesjakk\shell\open\command" "" '"$INSTDIR\bondesjakk.exe" -- "%1"'
    System::Call "${ASSOCIATIONS_CHANGED}"

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Bondesjakk"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\bondesjakk.exe"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; Games and settings stay.
Section "Uninstall"
    !insertmacro EachFile Delete "$INSTDIR\"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Bondesjakk.lnk"
    DeleteRegKey HKCU "${CLASSES}\.bondesjakk"
    DeleteRegKey HKCU "${CLASSES}\Bondesjakk.Game"
    DeleteRegKey HKCU "${CLASSES}\bondesjakk"
    DeleteRegKey HKCU "${UNINSTALL}"
    System::Call "${ASSOCIATIONS_CHANGED}"
SectionEnd
