@echo off
rem The packaged command: bin/talaria.js, on the app's own runtime in Node mode.
setlocal
set ELECTRON_RUN_AS_NODE=1
set "TALARIA_EXTRA_CA_CERTS=%NODE_EXTRA_CA_CERTS%"
"%~dp0..\..\Talaria.exe" "%~dp0..\app.asar\bin\talaria.js" %*
exit /b %errorlevel%
