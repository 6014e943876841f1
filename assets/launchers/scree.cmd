@echo off
rem The `scree` command on Windows. A shell waits for a batch file, but not for a windowed program.
rem Without "--", Electron refuses a line in which anything follows a word with a colon.
"%LOCALAPPDATA%\Programs\scree\Scree.exe" -- %*
exit /b %ERRORLEVEL%
