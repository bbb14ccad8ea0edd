; The Windows installer. It installs for one person, and so needs no administrator.
; scripts/package-windows gives it VERSION, OUT, and FILES, a folder of all that is to be installed.

Unicode true
; Debian's NSIS can make it a 64-bit program, which is all that its Wine runs by default.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
; A model's weights hardly shrink, so the quickest method will do.
SetCompressor zlib

Name "Tagalong"
OutFile "${OUT}"
; Apart from the backups and the cache, which are in $LOCALAPPDATA\tagalong and outlive the program.
InstallDir "$LOCALAPPDATA\Programs\Tagalong"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tagalong"
!define KIND "Software\Classes\Tagalong.Project"

!include MUI2.nsh
!define MUI_ICON "..\icons\icon.ico"
!define MUI_UNICON "..\icons\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tagalong.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not delete a program that is running.
!macro RemoveProgram FILE
  retry_${FILE}:
  ClearErrors
  Delete "$INSTDIR\${FILE}.exe"
  IfErrors 0 removed_${FILE}
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Tagalong is open. Close it, then choose Retry." /SD IDCANCEL IDRETRY retry_${FILE}
  Abort
  removed_${FILE}:
!macroend

Section Install
  !insertmacro RemoveProgram tagalong
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tagalong.lnk" "$INSTDIR\tagalong.exe"

  WriteRegStr HKCU "Software\Classes\.tagalong" "" "Tagalong.Project"
  WriteRegStr HKCU "${KIND}" "" "Tagalong project"
  WriteRegStr HKCU "${KIND}\DefaultIcon" "" '"$INSTDIR\tagalong.exe",0'
  WriteRegStr HKCU "${KIND}\shell\open\command" "" '"$INSTDIR\tagalong.exe" "%1"'
  ; SHCNE_ASSOCCHANGED, so that Explorer shows the icon at once.
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"

  WriteRegStr HKCU "${LISTING}" DisplayName "Tagalong"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon '"$INSTDIR\tagalong.exe",0'
  WriteRegStr HKCU "${LISTING}" Publisher "The Tagalong authors"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Only what was installed goes, since /D may have named a folder that holds other things.
Section Uninstall
  !insertmacro RemoveProgram tagalong
  Delete "$INSTDIR\tagalong-cli.exe"
  Delete "$INSTDIR\WebView2Loader.dll"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\tagalong-models"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tagalong.lnk"
  DeleteRegKey HKCU "Software\Classes\.tagalong"
  DeleteRegKey HKCU "${KIND}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
