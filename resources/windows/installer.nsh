; NSIS cuts a long string short, so PowerShell edits the PATH.
!macro editUserPath ACTION
  nsExec::ExecToLog '"$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "$INSTDIR\resources\user-path.ps1" ${ACTION}'
  Pop $0
  ; WM_SETTINGCHANGE to every window, so that a new terminal sees it.
  SendMessage 0xFFFF 0x001A 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro customInstall
  !insertmacro editUserPath add
!macroend

!macro customUnInstall
  !insertmacro editUserPath remove
!macroend
