@echo off
cd /d "%~dp0"
where node >nul 2>nul
if errorlevel 1 (
  echo Waybread needs Node.js. Install it from https://nodejs.org, then open this file again.
  pause
  exit /b 1
)
node run.js start %*
if errorlevel 1 pause
